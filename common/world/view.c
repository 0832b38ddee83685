#include "common/world/view.h"

#define BEARING_STEP_RAD (2 * GLM_PIf / BEARING_POINTS)

Contact jet_contact(const OwnJet *jet, SeatId seat)
{
    return (Contact){
        .attitude = jet->flight.attitude,
        .position_m = jet->flight.position_m,
        .velocity_mps = jet->flight.velocity_mps,
        .seat = seat,
        .status = jet->status,
        .team = jet->team,
        .aircraft = jet->aircraft,
        .life = jet->life,
        .hits_taken = jet->hits_taken,
        .flares_dropped = jet->flares_dropped,
        .health = jet->health,
        .power = jet->flight.power,
        .firing = jet->cannon.firing,
        .shielded = jet->shield_s > 0,
    };
}

Motion contact_motion(const Contact *contact)
{
    return (Motion){contact->position_m, contact->velocity_mps, contact->acceleration_mps2};
}

const Contact *view_contact(const View *view, SeatId seat)
{
    const Contact *first = view->contacts;
    for (int count = view->contact_count; count > 1; count -= count / 2) {
        first += first[count / 2].seat <= seat ? count / 2 : 0;
    }
    return view->contact_count > 0 && first->seat == seat ? first : NULL;
}

const Contact *view_nearest_foe(const View *view)
{
    const Contact *nearest = NULL;
    float least_m2 = INFINITY;
    for (int i = 0; i < view->contact_count; i++) {
        const Contact *contact = &view->contacts[i];
        const float range_m2 =
            glms_vec3_distance2(contact->position_m, view->self.flight.position_m);
        if (contact->foe && contact->status == JET_FLYING && range_m2 < least_m2) {
            nearest = contact;
            least_m2 = range_m2;
        }
    }
    return nearest;
}

const MissileContact *view_incoming(const View *view)
{
    const MissileContact *nearest = NULL;
    float least_m = INFINITY;
    for (int i = 0; i < view->missile_count; i++) {
        const MissileContact *missile = &view->missiles[i];
        if (missile->target != view->seat || missile->has_ended) {
            continue;
        }

        const float range_m =
            glms_vec3_distance(missile->motion.position_m, view->self.flight.position_m);
        if (range_m < least_m) {
            nearest = missile;
            least_m = range_m;
        }
    }
    return nearest;
}

const MissileContact *view_same_missile(const View *view, const MissileContact *missile)
{
    for (int i = 0; i < view->missile_count; i++) {
        const MissileContact *same = &view->missiles[i];
        if (same->shooter == missile->shooter && same->rail == missile->rail &&
            same->serial == missile->serial) {
            return same;
        }
    }
    return NULL;
}

const Airframe *view_airframe(const View *view)
{
    return &view->catalog->aircraft[view->self.aircraft].airframe;
}

GunSolution view_lead(const View *view, const Contact *contact)
{
    const Motion target = motion_advance(contact_motion(contact), view->unrewound_s);
    return gunsight_solve(&view->self.flight, target, &view->catalog->cannon);
}

vec3s view_bearing_direction(int8_t bearing)
{
    const float angle_rad = (float)bearing * BEARING_STEP_RAD;
    return vec3_of(cosf(angle_rad), sinf(angle_rad), 0);
}

int8_t view_bearing_of(vec3s direction)
{
    const long point = lroundf(atan2f(direction.y, direction.x) / BEARING_STEP_RAD);
    return (int8_t)((point + BEARING_POINTS) % BEARING_POINTS);
}
