#include "client/ui/hud.h"
#include "client/ui/ranking.h"
#include "client/ui/targets.h"
#include "tests/support/flying.h"
#include "tests/support/scenes.h"

static void assert_told(const Scene *scene, const char *title, const char *detail)
{
    const Notice notice = notices_choose(scene, NO_SEAT);
    assert_string_equal(notice.title, title);
    assert_contains(notice.detail, detail);
}

TEST(a_pilot_in_clear_air_is_told_nothing)
{
    const Scene scene = scene_in_play();
    assert_told(&scene, "", "");
}

TEST(the_boundary_is_announced_then_counted_down_then_hurts)
{
    Scene scene = scene_in_play();
    OwnJet *self = &scene.view.self;
    self->flight.position_m.x = scene.view.arena.half_width_m - 500;
    assert_told(&scene, "BOUNDARY AHEAD", "Turn back");

    self->flight.position_m.x += 1000;
    self->outside_s = ARENA_GRACE_S - 2.5F;
    assert_told(&scene, "RETURN TO THE ARENA", "Damage in 3 s");

    self->outside_s = ARENA_GRACE_S + 1;
    assert_told(&scene, "RETURN TO THE ARENA", "taking damage");
}

TEST(a_vertical_dive_is_warned_of_in_time_for_a_slow_pilot_to_pull_out)
{
    Scene scene = scene_in_play();
    FlightState *jet = &scene.view.self.flight;
    jet->attitude = glms_quatv(GLM_PI_2f, vec3_of(0, 1, 0));
    jet->velocity_mps = vec3_of(0, 0, -230);

    const Controls idle_hands = controls_quantise(0, 0, 0, THROTTLE_FULL_DRY);
    while (notices_choose(&scene, NO_SEAT).title[0] == '\0' && jet->position_m.z > 0) {
        *jet = jet_after(*jet, idle_hands, TICK_S);
    }
    assert_told(&scene, "PULL UP", "sea");

    *jet = jet_after(*jet, idle_hands, 0.5F);
    while (jet->velocity_mps.z < 0) {
        *jet = jet_after(*jet, controls_quantise(1, 0, 0, THROTTLE_FULL_DRY), TICK_S);
    }
    ASSERT_BETWEEN(jet->position_m.z, 0, 1000);
}

TEST(a_stall_is_named)
{
    Scene scene = scene_in_play();
    scene.view.self.flight = jet_level_at(3000, 40);
    assert_told(&scene, "STALL", "nose drop");
}

TEST(the_fallen_learn_who_did_it_and_when_they_fly_again)
{
    Scene scene = scene_in_play();
    scene.view.self.status = JET_WRECKED;
    scene.respawn_in_s = 1.2F;
    scene.feed[0] = (FeedEntry){.kill = {0, 3, DEATH_GUNS}, .killer = {"100%s Ace"}};
    scene.feed_count = 1;
    assert_told(&scene, "SHOT DOWN", "by 100%s Ace");
    assert_told(&scene, "SHOT DOWN", "Back in 2 s");

    scene.feed[0].kill = (Kill){0, NO_SEAT, DEATH_CRASH, NO_SEAT};
    scene.standings[0].eliminated = true;
    assert_told(&scene, "CRASHED", "next match");
}

TEST(the_results_name_the_winner)
{
    Scene scene = scene_in_play();
    scene_add_foe(&scene, 4, vec3_of(900, 0, 0));
    scene.match.phase = PHASE_RESULTS;
    assert_told(&scene, "DRAW", "Next match");
    scene.match.winner = 4;
    assert_told(&scene, "MATCH OVER", "Foe 4 wins");
    scene.match.winner = 0;
    assert_told(&scene, "VICTORY", "Next match");
}

TEST(a_quiet_server_outranks_all_other_news)
{
    Scene scene = scene_in_play();
    scene.match.phase = PHASE_WARM_UP;
    scene.phase_left_s = 3;
    assert_told(&scene, "WARM-UP", "3 s");
    scene.network.silence_s = 1;
    assert_told(&scene, "CONNECTION TROUBLE", "quiet");
}

TEST(the_target_is_the_foe_ahead_and_not_a_nearer_one_behind_or_a_wreck)
{
    Scene scene = scene_in_play();
    assert_int_equal(targets_choose(&scene.view, NO_SEAT), NO_SEAT);

    scene_add_foe(&scene, 1, vec3_of(-300, 0, 0));
    scene_add_foe(&scene, 2, vec3_of(1500, 100, 0));
    scene_add_foe(&scene, 3, vec3_of(400, 0, 0))->status = JET_WRECKED;
    assert_int_equal(targets_choose(&scene.view, 1), 2);
}

TEST(the_target_does_not_flit_between_two_alike)
{
    Scene scene = scene_in_play();
    scene_add_foe(&scene, 1, vec3_of(800, 50, 0));
    scene_add_foe(&scene, 2, vec3_of(850, -55, 0));
    assert_int_equal(targets_choose(&scene.view, 1), 1);
    assert_int_equal(targets_choose(&scene.view, 2), 2);
}

TEST(the_keys_are_shown_from_the_first_spawn_for_a_while_and_again_on_request)
{
    Scene scene = scene_in_play();
    Hud hud = hud_create();
    scene.view.self.status = JET_ABSENT;
    hud_update(&hud, &scene, 600);
    assert_true(hud.keycard_left_s > 10);

    scene.view.self.status = JET_FLYING;
    hud_update(&hud, &scene, 60);
    assert_true(hud.keycard_left_s == 0);

    hud_toggle_keycard(&hud);
    hud_update(&hud, &scene, 600);
    assert_true(hud.keycard_left_s > 0);
}

TEST(the_pilot_has_a_row_even_as_the_last_of_a_full_server)
{
    Scene scene = scene_in_play();
    for (int seat = 1; seat < SEATS_MAX; seat++) {
        scene.standings[seat] = (Standing){.occupant = OCCUPANT_BOT, .kills = (uint16_t)seat};
    }

    const Ranking ranking = ranking_of(&scene);
    assert_int_equal(ranking.count, SEATS_MAX);
    assert_int_equal(ranking.seats[ranking_place_on_row(&ranking, 0, 10)], SEATS_MAX - 1);
    assert_int_equal(ranking.seats[ranking_place_on_row(&ranking, 8, 10)], SEATS_MAX - 9);
    assert_int_equal(ranking.seats[ranking_place_on_row(&ranking, 9, 10)], 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pilot_in_clear_air_is_told_nothing),
        cmocka_unit_test(the_boundary_is_announced_then_counted_down_then_hurts),
        cmocka_unit_test(a_vertical_dive_is_warned_of_in_time_for_a_slow_pilot_to_pull_out),
        cmocka_unit_test(a_stall_is_named),
        cmocka_unit_test(the_fallen_learn_who_did_it_and_when_they_fly_again),
        cmocka_unit_test(the_results_name_the_winner),
        cmocka_unit_test(a_quiet_server_outranks_all_other_news),
        cmocka_unit_test(the_target_is_the_foe_ahead_and_not_a_nearer_one_behind_or_a_wreck),
        cmocka_unit_test(the_target_does_not_flit_between_two_alike),
        cmocka_unit_test(the_keys_are_shown_from_the_first_spawn_for_a_while_and_again_on_request),
        cmocka_unit_test(the_pilot_has_a_row_even_as_the_last_of_a_full_server),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
