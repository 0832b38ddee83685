#include <stdlib.h>

#include "client/scene/stage.h"
#include "tests/support/flying.h"
#include "tests/support/scenes.h"
#include "tests/support/worlds.h"

#define FRAME_S 0.02F

static void show_for(Stage *stage, float seconds)
{
    for (long frame = 0; frame < lroundf(seconds / FRAME_S); frame++) {
        stage_advance(stage, stage->scene.time_s + (double)FRAME_S, &test_catalog()->cannon);
        stage_react(stage, FRAME_S);
    }
}

/* The pilot has seen the foe in seat 1, which is 1 km ahead. */
static Stage stage_with_a_foe(void)
{
    Stage stage = {.scene = scene_in_play()};
    scene_add_foe(&stage.scene, 1, vec3_of(1000, 0, 0));
    show_for(&stage, FRAME_S);
    return stage;
}

static int count_of(const Stage *stage, BurstKind kind)
{
    int count = 0;
    for (int i = 0; i < stage->scene.effects.burst_count; i++) {
        count += stage->scene.effects.bursts[i].kind == kind;
    }
    return count;
}

TEST(a_jet_that_slips_from_sight_flies_on_as_a_ghost_and_fades)
{
    Stage stage = stage_with_a_foe();
    const Ghost *ghost = &stage.scene.ghosts[1];
    assert_true(ghost->presence == 0);

    stage.scene.view.contact_count = 0;
    show_for(&stage, FRAME_S);
    assert_true(ghost->presence == 1);

    show_for(&stage, 1);
    ASSERT_BETWEEN(ghost->presence, 0.3F, 0.9F);
    ASSERT_NEAR(ghost->contact.position_m.x, 1000 + 230, 1);

    show_for(&stage, GHOST_LIFE_S);
    assert_true(ghost->presence == 0);
}

TEST(a_ghost_goes_at_once_when_its_jet_is_seen_again_or_reported_down)
{
    Stage stage = stage_with_a_foe();
    stage.scene.view.contact_count = 0;
    show_for(&stage, 0.5F);
    stage.scene.view.contact_count = 1;
    show_for(&stage, FRAME_S);
    assert_true(stage.scene.ghosts[1].presence == 0);

    stage.scene.view.contact_count = 0;
    show_for(&stage, 0.5F);
    assert_true(stage.scene.ghosts[1].presence > 0);
    stage_report_kill(&stage, &(Kill){1, NO_SEAT, DEATH_CRASH, NO_SEAT});
    assert_true(stage.scene.ghosts[1].presence == 0);
}

TEST(a_wreck_leaves_no_ghost)
{
    Stage stage = stage_with_a_foe();
    stage.scene.view.contacts[0].status = JET_WRECKED;
    show_for(&stage, FRAME_S);
    stage.scene.view.contact_count = 0;
    show_for(&stage, FRAME_S);
    assert_true(stage.scene.ghosts[1].presence == 0);
}

static void end_missile(Stage *stage, vec3s position_m, SeatId victim)
{
    MissileContact *missile = &stage->scene.view.missiles[0];
    stage->scene.view.missile_count = 1;
    missile->serial++;
    missile->has_ended = true;
    missile->motion.position_m = position_m;
    missile->target = victim;
    show_for(stage, 0.2F);
}

TEST(a_warhead_bursts_once_and_on_the_jet_that_the_server_names)
{
    Stage stage = stage_with_a_foe();
    end_missile(&stage, vec3_of(960, 0, 3000), 1);
    assert_int_equal(stage.scene.effects.burst_count, 1);
    assert_int_equal(count_of(&stage, BURST_WARHEAD), 1);
    ASSERT_NEAR(stage.scene.effects.bursts[0].position_m.x, 1000, 0.01F);
}

TEST(a_missile_that_hit_nobody_is_a_puff_however_near_a_jet_or_spray_in_the_sea)
{
    Stage stage = stage_with_a_foe();
    end_missile(&stage, stage.scene.view.contacts[0].position_m, NO_SEAT);
    end_missile(&stage, vec3_of(0, 0, -3), NO_SEAT);
    assert_int_equal(count_of(&stage, BURST_PUFF), 1);
    assert_int_equal(count_of(&stage, BURST_SPRAY), 1);
    assert_int_equal(count_of(&stage, BURST_WARHEAD), 0);
}

TEST(flares_are_shown_as_they_are_dropped_but_not_those_dropped_out_of_sight)
{
    Stage stage = stage_with_a_foe();
    stage.scene.view.self.flares_dropped++;
    stage.scene.view.contacts[0].flares_dropped++;
    show_for(&stage, 0.2F);
    assert_int_equal(count_of(&stage, BURST_FLARE), 2);

    stage.scene.view.contact_count = 0;
    show_for(&stage, FRAME_S);
    stage.scene.view.contacts[0].flares_dropped++;
    stage.scene.view.contact_count = 1;
    show_for(&stage, FRAME_S);
    assert_int_equal(count_of(&stage, BURST_FLARE), 2);
}

TEST(a_jet_ends_by_what_it_meets)
{
    Terrain *terrain = calloc(1, sizeof *terrain);
    raise_a_ridge(terrain);
    const vec3s places_m[] = {{{0, 0, 1000}}, {{0, 0, 1100}}, {{500, 0, 0}}};
    const BurstKind ends[] = {BURST_CRASH, BURST_EXPLOSION, BURST_SPLASH};

    for (int i = 0; i < 3; i++) {
        Stage stage = stage_with_a_foe();
        stage.scene.view.terrain = terrain;
        stage.scene.view.contacts[0].position_m = places_m[i];
        stage.scene.view.contacts[0].status = JET_WRECKED;
        show_for(&stage, FRAME_S);
        assert_int_equal(count_of(&stage, ends[i]), 1);
    }
    free(terrain);
}

TEST(a_tracer_stops_at_a_ridge_and_flies_on_above_it)
{
    Terrain *terrain = calloc(1, sizeof *terrain);
    raise_a_ridge(terrain);
    Stage stage = stage_with_a_foe();
    stage.scene.view.terrain = terrain;

    for (int height_m = 900; height_m <= 1100; height_m += 200) {
        const FlightState jet = flight_level(vec3_of(-300, 0, (float)height_m), 0, 230);
        effects_fire(&stage.scene.effects, false, &jet, &test_catalog()->cannon, 0);
    }
    show_for(&stage, 0.5F);
    assert_int_equal(stage.scene.effects.tracer_count, 1);
    assert_int_equal(count_of(&stage, BURST_STRAY), 1);
    free(terrain);
}

TEST(a_busy_feed_holds_its_lines_for_reading_and_never_misses_the_pilots_own)
{
    Stage stage = stage_with_a_foe();
    const Scene *scene = &stage.scene;
    stage_report_kill(&stage, &(Kill){.victim = 1, .killer = 0, .assistant = NO_SEAT});
    for (SeatId victim = 10; victim < 100; victim++) {
        stage_report_kill(&stage, &(Kill){victim, .killer = 2, .assistant = NO_SEAT});
    }
    assert_int_equal(scene->feed[0].kill.victim, 10 + KILL_FEED_MAX - 2);

    stage_report_kill(&stage, &(Kill){.victim = 0, .killer = 2, .assistant = NO_SEAT});
    assert_int_equal(scene->feed[0].kill.victim, 0);
    assert_int_equal(scene->feed[KILL_FEED_MAX - 1].kill.killer, 0);

    show_for(&stage, 6);
    stage_report_kill(&stage, &(Kill){.victim = 200, .killer = 2, .assistant = NO_SEAT});
    assert_int_equal(scene->feed[0].kill.victim, 200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_busy_feed_holds_its_lines_for_reading_and_never_misses_the_pilots_own),
        cmocka_unit_test(a_jet_that_slips_from_sight_flies_on_as_a_ghost_and_fades),
        cmocka_unit_test(a_ghost_goes_at_once_when_its_jet_is_seen_again_or_reported_down),
        cmocka_unit_test(a_wreck_leaves_no_ghost),
        cmocka_unit_test(a_warhead_bursts_once_and_on_the_jet_that_the_server_names),
        cmocka_unit_test(
            a_missile_that_hit_nobody_is_a_puff_however_near_a_jet_or_spray_in_the_sea),
        cmocka_unit_test(flares_are_shown_as_they_are_dropped_but_not_those_dropped_out_of_sight),
        cmocka_unit_test(a_jet_ends_by_what_it_meets),
        cmocka_unit_test(a_tracer_stops_at_a_ridge_and_flies_on_above_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
