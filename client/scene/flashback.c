#include "client/scene/flashback.h"

#include <string.h>

/* The pilot sees the end live for this long, and the flashback shows as much of it again. */
#define AFTERMATH_S 0.4
#define UNHURRIED_AFTERMATH_S 1.2

#define LENGTH_MIN_S 1.0
#define LENGTH_MAX_S 8.0
#define AUTOPSY_OUTLASTS_S 3.5 /* its flashback; a new jet's shield gives the time to read it */
#define MS_PER_S 1000.0F

void flashback_reset(Flashback *flashback)
{
    flashback->state = FLASHBACK_FLYING;
    flashback->has_autopsy = false;
    flashback->footage.count = 0;
}

/* The time that there is until the next jet. */
static double wait_s(const Scene *live)
{
    return scene_own_standing(live).eliminated ? HUGE_VAL : (double)live->respawn_in_s;
}

/* A view has the own jet ahead of the rest by the network's delays, and a person who fires at it
 * sees it later still. A missile, though, is drawn where it meets the own jet. */
static void align_clocks(Flashback *flashback, const Scene *live, Kill kill)
{
    const NetworkFigures *network = &live->network;
    flashback->lead_s = 0;
    flashback->news_lag_s = 0;
    if (kill.cause == DEATH_MISSILE) {
        return;
    }

    flashback->lead_s = network->contacts_age_ticks * TICK_S;
    flashback->news_lag_s = network->interpolation_delay_s;
    if (kill.cause == DEATH_GUNS && kill.killer != NO_SEAT &&
        live->standings[kill.killer].occupant == OCCUPANT_PERSON) {
        const float rewound_s =
            (float)live->standings[kill.killer].ping_ms / MS_PER_S + flashback->news_lag_s;
        flashback->lead_s += lesser(rewound_s, REWIND_MAX_TICKS * TICK_S);
    }
}

static void set_stage(Flashback *flashback, const Scene *live)
{
    Stage *stage = &flashback->stage;
    memset(stage, 0, sizeof *stage);
    stage_start(stage, flashback->from_s);
    stage->scene.view.terrain = live->view.terrain;
    stage->scene.match = live->match;
    memcpy(stage->scene.standings, live->standings, sizeof live->standings);
}

static void begin(Flashback *flashback, const Scene *live, const FeedEntry *demise)
{
    const Footage *footage = &flashback->footage;
    align_clocks(flashback, live, demise->kill);
    flashback->began_s = live->time_s;
    flashback->to_s = footage_newest(footage)->time_s;
    flashback->from_s = fmax(flashback->to_s - fmin(wait_s(live), LENGTH_MAX_S),
                             footage_still(footage, 0)->time_s + (double)flashback->lead_s);
    if (flashback->death_s - flashback->from_s < LENGTH_MIN_S) {
        flashback->state = FLASHBACK_OVER;
        return;
    }

    flashback->state = FLASHBACK_PLAYING;
    flashback->has_autopsy = true;
    flashback->autopsy = autopsy_of(footage, demise->kill);
    flashback->killer = demise->killer;
    set_stage(flashback, live);
}

vec3s flashback_victim_m(const Flashback *flashback, double time_s)
{
    return footage_own_jet(&flashback->footage, time_s - (double)flashback->lead_s)
        .flight.position_m;
}

static Contact victim_at(const Flashback *flashback, double time_s)
{
    const Footage *footage = &flashback->footage;
    OwnJet jet = footage_own_jet(footage, time_s - (double)flashback->news_lag_s);
    if (jet.status != JET_FLYING) {
        return jet_contact(&jet, flashback->autopsy.kill.victim);
    }

    const double flown_s = time_s - (double)flashback->lead_s;
    const OwnJet flown = footage_own_jet(footage, flown_s);
    const vec3s before_mps = footage_own_jet(footage, flown_s - FOOTAGE_STEP_S).flight.velocity_mps;
    jet.flight = flown.flight;
    jet.cannon = flown.cannon;

    Contact victim = jet_contact(&jet, flashback->autopsy.kill.victim);
    victim.acceleration_mps2 =
        glms_vec3_divs(glms_vec3_sub(victim.velocity_mps, before_mps), (float)FOOTAGE_STEP_S);
    return victim;
}

static void add_contact(View *view, Contact jet)
{
    int place = view->contact_count++;
    for (; place > 0 && view->contacts[place - 1].seat > jet.seat; place--) {
        view->contacts[place] = view->contacts[place - 1];
    }
    view->contacts[place] = jet;
}

static void play(Flashback *flashback, const Scene *live)
{
    const double time_s = flashback->from_s + live->time_s - flashback->began_s;
    if (time_s > flashback->to_s) {
        flashback->state = FLASHBACK_OVER;
        return;
    }

    Stage *stage = &flashback->stage;
    View *view = &stage->scene.view;
    const float elapsed_s = (float)(time_s - stage->scene.time_s);
    stage->scene.match.is_paused = live->match.is_paused;
    stage_advance(stage, time_s, &live->view.catalog->cannon);

    footage_view(&flashback->footage, time_s, view);
    view->seat = NO_SEAT;
    view->self = (OwnJet){.team = view->self.team, .lock.target = NO_SEAT};
    add_contact(view, victim_at(flashback, time_s));
    stage_react(stage, elapsed_s);
}

static void keep_flight(Flashback *flashback, const Scene *live)
{
    Footage *footage = &flashback->footage;
    if (flashback->state != FLASHBACK_FLYING) {
        flashback->state = FLASHBACK_FLYING;
        footage->count = 0;
    }
    footage_shoot(footage, &live->view, live->time_s);
}

static void follow_wreck(Flashback *flashback, const Scene *live)
{
    if (flashback->state == FLASHBACK_FLYING) {
        flashback->state = flashback->footage.count > 0 ? FLASHBACK_DUE : FLASHBACK_OVER;
        flashback->death_s = live->time_s;
        flashback->has_autopsy = false;
    }

    if (flashback->state == FLASHBACK_DUE) {
        footage_shoot(&flashback->footage, &live->view, live->time_s);
        const double aftermath_s =
            wait_s(live) > LENGTH_MAX_S ? UNHURRIED_AFTERMATH_S : AFTERMATH_S;
        const FeedEntry *demise = scene_demise(live);
        if (demise != NULL && live->time_s - flashback->death_s >= aftermath_s) {
            begin(flashback, live, demise);
        }
    }

    if (flashback->state == FLASHBACK_PLAYING) {
        play(flashback, live);
    }
}

static bool is_another_flight(const Footage *footage, const View *view)
{
    return footage->count > 0 && footage_newest(footage)->view.self.life != view->self.life;
}

void flashback_update(Flashback *flashback, const Scene *live)
{
    const JetStatus status = live->view.self.status;
    if (status == JET_ABSENT || live->match.phase != PHASE_PLAY || live->is_rejoining) {
        flashback_reset(flashback);
        return;
    }

    /* A rewind, too, begins another flight, which may already have ended. */
    if (is_another_flight(&flashback->footage, &live->view)) {
        flashback->state = FLASHBACK_OVER;
    }
    if (status == JET_FLYING) {
        keep_flight(flashback, live);
    } else {
        follow_wreck(flashback, live);
    }

    const double end_s = flashback->began_s + flashback->to_s - flashback->from_s;
    flashback->has_autopsy &= live->time_s < end_s + AUTOPSY_OUTLASTS_S;
}

bool flashback_skip(Flashback *flashback)
{
    if (flashback->state != FLASHBACK_PLAYING) {
        return false;
    }
    flashback->state = FLASHBACK_OVER;
    flashback->has_autopsy = false;
    return true;
}

const Scene *flashback_scene(const Flashback *flashback)
{
    return flashback->state == FLASHBACK_PLAYING ? &flashback->stage.scene : NULL;
}

float flashback_progress(const Flashback *flashback)
{
    const double played_s = flashback->stage.scene.time_s - flashback->from_s;
    return (float)(played_s / (flashback->to_s - flashback->from_s));
}
