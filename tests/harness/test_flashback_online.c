/* The kill camera of a pilot whom aces hunt, at 150 ms and 5% loss. */
#include <stdlib.h>

#include "client/scene/flashback.h"
#include "tests/harness/rig.h"
#include "tests/harness/stand_ins.h"
#include "tests/support/flying.h"

#define SAME_PLACE_M 12.0F /* a fast missile's way in one frame */

enum {
    SEATS = 8,
    FRAMES_KEPT = 12 * TICKS_PER_S,
    BODIES = SEATS * (1 + MISSILES_PER_SEAT),
};

/* What one live frame showed. It is kept apart from the flashback's own footage. */
typedef struct Glimpse {
    double time_s;
    bool shows[BODIES];
    vec3s places_m[BODIES];
} Glimpse;

typedef struct Witness {
    Flashback flashback;
    Glimpse glimpses[FRAMES_KEPT];
    int glimpse_count;
    bool was_playing;

    int flashbacks[DEATH_CAUSE_COUNT];
    int bodies_checked;
    int hidden_foes;
    float nearest_round_m; /* to the victim, in the flashback that is playing */
    float widest_miss_m;   /* the greatest of those, over deaths by guns */
} Witness;

static Glimpse glimpse_of(const Scene *scene)
{
    const View *view = &scene->view;
    Glimpse glimpse = {.time_s = scene->time_s};
    for (int i = 0; i < view->contact_count; i++) {
        glimpse.shows[view->contacts[i].seat] = true;
        glimpse.places_m[view->contacts[i].seat] = view->contacts[i].position_m;
    }
    for (int i = 0; i < view->missile_count; i++) {
        const MissileContact *missile = &view->missiles[i];
        const int body = SEATS * (1 + missile->rail) + missile->shooter;
        glimpse.shows[body] = true;
        glimpse.places_m[body] = missile->motion.position_m;
    }
    return glimpse;
}

static bool was_shown(const Witness *witness, const Glimpse *past, int body)
{
    for (int i = 0; i < FRAMES_KEPT && i < witness->glimpse_count; i++) {
        const Glimpse *live = &witness->glimpses[i];
        if (fabs(live->time_s - past->time_s) < 2 * FOOTAGE_STEP_S && live->shows[body] &&
            glms_vec3_distance(live->places_m[body], past->places_m[body]) < SAME_PLACE_M) {
            return true;
        }
    }
    return false;
}

static void follow_rounds(Witness *witness, const Scene *past, const Contact *victim)
{
    for (int i = 0; i < past->effects.tracer_count && victim->status == JET_FLYING; i++) {
        const Tracer *tracer = &past->effects.tracers[i];
        const vec3s then_m = vec3_along(victim->position_m, victim->velocity_mps, -TICK_S);
        const vec3s miss_m = ballistics_nearest_m(
            glms_vec3_sub(ballistics_position_m(&tracer->trajectory, tracer->age_s - TICK_S),
                          then_m),
            glms_vec3_sub(ballistics_position_m(&tracer->trajectory, tracer->age_s),
                          victim->position_m));
        if (tracer->from_foe) {
            witness->nearest_round_m = lesser(witness->nearest_round_m, glms_vec3_norm(miss_m));
        }
    }
}

static void inspect(Witness *witness, const Scene *past, SeatId own)
{
    const Glimpse glimpse = glimpse_of(past);
    for (int body = 0; body < BODIES; body++) {
        if (glimpse.shows[body] && body != own) {
            if (!was_shown(witness, &glimpse, body)) {
                fail_msg("body %d was not shown there at %.2f s", body, past->time_s);
            }
            witness->bodies_checked++;
        }
        witness->hidden_foes += body < SEATS && !glimpse.shows[body];
    }
    follow_rounds(witness, past, view_contact(&past->view, own));
}

static void watch(void *context, Client *client, const Scene *live)
{
    Witness *witness = context;
    if (!witness->was_playing) {
        witness->glimpses[witness->glimpse_count++ % FRAMES_KEPT] = glimpse_of(live);
        witness->nearest_round_m = INFINITY;
    }

    flashback_update(&witness->flashback, live);
    const Scene *past = flashback_scene(&witness->flashback);
    const DeathCause cause = witness->flashback.autopsy.kill.cause;
    if (past != NULL) {
        assert_int_equal(live->view.self.status, JET_WRECKED);
        inspect(witness, past, client_seat(client));
    } else if (witness->was_playing) {
        witness->flashbacks[cause]++;
        if (cause == DEATH_GUNS) {
            witness->widest_miss_m = greater(witness->widest_miss_m, witness->nearest_round_m);
        }
    }
    witness->was_playing = past != NULL;
}

static bool has_seen_enough(const Witness *witness)
{
    return witness->flashbacks[DEATH_GUNS] >= 4 && witness->flashbacks[DEATH_MISSILE] >= 1 &&
           witness->hidden_foes > 0;
}

TEST(it_holds_only_what_the_pilot_was_shown_and_its_rounds_meet_the_victim)
{
    MatchSettings settings = rig_empty_match(SEATS, 5);
    settings.fill = SEATS;
    settings.skill = SKILL_ACE;
    settings.maps.ids[0] = (Name){"canyons"};
    Rig *rig = rig_create(settings);
    Witness *witness = calloc(1, sizeof *witness);
    Chaser chaser = chaser_create(FLAWS_NONE, 1);
    rig_connect(rig, WEATHER_ROUGH, stand_in_chasing(&chaser))->hooks =
        (Hooks){.context = witness, .on_frame = watch};

    while (!has_seen_enough(witness)) {
        assert_true(rig->now_s < 1200);
        rig_run(rig, 5);
    }
    print_message("%.0f s: %d places checked; in %d deaths by guns a round came within %.1f m\n",
                  rig->now_s, witness->bodies_checked, witness->flashbacks[DEATH_GUNS],
                  (double)witness->widest_miss_m);
    assert_true(witness->widest_miss_m < 10);
    free(witness);
    rig_destroy(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_holds_only_what_the_pilot_was_shown_and_its_rounds_meet_the_victim),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
