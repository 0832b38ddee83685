#include "client/scene/autopsy.h"

#include "client/scene/hazards.h"

#define JUDGED_S 2.0 /* before the end: what the pilot did then decided it */
#define FLARES_JUDGED_S 4.0
#define HARD_TURN_G 4.0F
#define SLOW_MPS 130.0F
#define FAST_MPS 300.0F

enum {
    CLOCK_HOURS = 12,
};

/* How the jet was flown in its last seconds. */
typedef struct Handling {
    float load_g; /* the mean */
    bool has_stalled;
    bool has_dropped_flares;
} Handling;

static int last_in_flight(const Footage *footage)
{
    int index = footage->count - 1;
    while (index > 0 && footage_still(footage, index)->view.self.status != JET_FLYING) {
        index--;
    }
    return index;
}

static Handling handling_until(const Footage *footage, int last)
{
    const Still *end = footage_still(footage, last);
    Handling handling = {0};
    float judged = 0;
    for (int i = 0; i <= last; i++) {
        const View *view = &footage_still(footage, i)->view;
        const double before_s = end->time_s - footage_still(footage, i)->time_s;
        if (before_s <= FLARES_JUDGED_S) {
            handling.has_dropped_flares |=
                view->self.flares_dropped != end->view.self.flares_dropped;
        }
        if (before_s <= JUDGED_S) {
            const FlightReadings readings = flight_read(&view->self.flight, view_airframe(view));
            handling.load_g += fabsf(flight_load_g(&readings, view_airframe(view)));
            handling.has_stalled |= hazards_is_stalling(view);
            judged++;
        }
    }
    handling.load_g /= judged;
    return handling;
}

/* As pilots call it: in the plane of the wings. */
static int clock_of(const FlightState *jet, vec3s position_m)
{
    const Axes axes = attitude_axes(jet->attitude);
    const vec3s offset_m = glms_vec3_sub(position_m, jet->position_m);
    const float turns =
        atan2f(-glms_vec3_dot(offset_m, axes.left), glms_vec3_dot(offset_m, axes.forward)) /
        (2 * GLM_PIf);
    const int hour = (int)lroundf(turns * CLOCK_HOURS);
    return hour > 0 ? hour : hour + CLOCK_HOURS;
}

/* Where the killer last fired from, or else was last seen. */
static void find_gunner(Autopsy *autopsy, const Footage *footage, int last)
{
    const double from_s = footage_still(footage, last)->time_s - JUDGED_S;
    for (int i = last; i >= 0 && footage_still(footage, i)->time_s >= from_s; i--) {
        const View *view = &footage_still(footage, i)->view;
        const Contact *gunner = view_contact(view, autopsy->kill.killer);
        if (gunner != NULL && (gunner->firing || autopsy->clock == 0)) {
            autopsy->clock = clock_of(&view->self.flight, gunner->position_m);
            autopsy->range_m = glms_vec3_distance(gunner->position_m, view->self.flight.position_m);
        }
        if (gunner != NULL && gunner->firing) {
            return;
        }
    }
}

static void find_missile(Autopsy *autopsy, const Footage *footage, int last)
{
    const double from_s = footage_still(footage, last)->time_s - JUDGED_S;
    for (int i = last; i >= 0 && footage_still(footage, i)->time_s >= from_s; i--) {
        const MissileContact *incoming = view_incoming(&footage_still(footage, i)->view);
        if (incoming != NULL && !autopsy->has_missile) {
            autopsy->has_missile = true;
            autopsy->missile = *incoming;
        }
    }

    for (int i = 0; i <= last && autopsy->has_missile && autopsy->clock == 0; i++) {
        const View *view = &footage_still(footage, i)->view;
        const MissileContact *seen = view_same_missile(view, &autopsy->missile);
        if (seen != NULL) {
            autopsy->clock = clock_of(&view->self.flight, seen->motion.position_m);
        }
    }
}

static Mistake mistake_under_guns(const Autopsy *autopsy, Handling handling)
{
    if (autopsy->clock == 0) {
        return MISTAKE_UNSEEN_FOE;
    }
    if (autopsy->clock == 1 || autopsy->clock >= CLOCK_HOURS - 1) {
        return MISTAKE_HEAD_ON;
    }
    if (autopsy->speed_mps < SLOW_MPS) {
        return MISTAKE_TOO_SLOW;
    }
    if (handling.load_g < HARD_TURN_G) {
        return MISTAKE_NO_TURN;
    }
    return autopsy->speed_mps > FAST_MPS ? MISTAKE_TOO_FAST : MISTAKE_STEADY_TURN;
}

static Mistake mistake_under_missile(const OwnJet *jet, Handling handling)
{
    if (!handling.has_dropped_flares) {
        return jet->flares.count > 0 ? MISTAKE_NO_FLARES_DROPPED : MISTAKE_NO_FLARES_LEFT;
    }
    if (jet->flight.power > THROTTLE_FULL_DRY) {
        return MISTAKE_AFTERBURNER;
    }
    return handling.load_g < HARD_TURN_G ? MISTAKE_NO_BREAK : MISTAKE_FLARES_FAILED;
}

Autopsy autopsy_of(const Footage *footage, Kill kill)
{
    const int last = last_in_flight(footage);
    const View *end = &footage_still(footage, last)->view;
    const vec3s wreck_m = footage_newest(footage)->view.self.flight.position_m;
    const Handling handling = handling_until(footage, last);
    Autopsy autopsy = {
        .kill = kill,
        .speed_mps = glms_vec3_norm(end->self.flight.velocity_mps),
        .is_over_sea = terrain_height_m(end->terrain, wreck_m.x, wreck_m.y) <= 0,
    };

    switch (kill.cause) {
    case DEATH_GUNS:
        find_gunner(&autopsy, footage, last);
        autopsy.mistake = mistake_under_guns(&autopsy, handling);
        break;
    case DEATH_MISSILE:
        find_missile(&autopsy, footage, last);
        autopsy.mistake = mistake_under_missile(&end->self, handling);
        break;
    case DEATH_CRASH:
        autopsy.mistake = handling.has_stalled ? MISTAKE_STALL : MISTAKE_LATE_PULL;
        break;
    case DEATH_BOUNDARY:
        autopsy.mistake = MISTAKE_STAYED_OUTSIDE;
        break;
    default:
        autopsy.mistake = MISTAKE_TOO_CLOSE;
        break;
    }
    return autopsy;
}
