#include <stdlib.h>

#include "client/render/all_eyes.h"
#include "client/ui/alarms.h"
#include "client/ui/crowd.h"
#include "client/ui/dossier.h"
#include "client/ui/hud.h"
#include "client/ui/objectives.h"
#include "client/ui/picker.h"
#include "client/ui/radar.h"
#include "client/ui/ranking.h"
#include "client/ui/targets.h"
#include "client/ui/units.h"
#include "tests/support/flying.h"
#include "tests/support/scenes.h"
#include "tests/support/worlds.h"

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
    scene.demise =
        (FeedEntry){.kill = {0, 3, DEATH_GUNS, NO_SEAT}, .victim = {"Me"}, .killer = {"100%s Ace"}};
    assert_told(&scene, "SHOT DOWN", "by 100%s Ace");
    assert_told(&scene, "SHOT DOWN", "Back in 2 s");

    scene.demise.kill = (Kill){0, NO_SEAT, DEATH_CRASH, NO_SEAT};
    scene.standings[0].eliminated = true;
    assert_told(&scene, "CRASHED", "Out of this match");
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

    scene.owns_server = true;
    assert_string_equal(notices_choose(&scene, NO_SEAT).detail, "You win");
    scene.match.has_lobby = true;
    assert_told(&scene, "VICTORY", "Lobby in");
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

    hud_take_action(&hud, &scene.view, ACTION_KEYS);
    hud_update(&hud, &scene, 600);
    assert_true(hud.shows_all_keys);
    hud_take_action(&hud, &scene.view, ACTION_KEYS);
    assert_false(hud.shows_all_keys);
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

TEST(land_ahead_is_warned_of_and_land_below_is_not)
{
    Terrain *terrain = calloc(1, sizeof *terrain);
    raise_a_ridge(terrain);
    Scene scene = scene_in_play();
    scene.view.terrain = terrain;

    scene.view.self.flight.position_m = vec3_of(-500, 0, 800);
    assert_told(&scene, "PULL UP", "Land");
    scene.view.self.flight.position_m.z = 1100;
    assert_told(&scene, "", "");
    free(terrain);
}

TEST(a_friend_is_never_the_target)
{
    Scene scene = scene_in_play();
    scene_add_foe(&scene, 1, vec3_of(300, 0, 0))->foe = false;
    assert_int_equal(targets_choose(&scene.view, 1), NO_SEAT);
}

TEST(a_full_lock_takes_the_target_but_not_from_the_gun)
{
    Scene scene = scene_in_play();
    Contact *nearer = scene_add_foe(&scene, 1, vec3_of(1500, 0, 0));
    scene_add_foe(&scene, 2, vec3_of(2200, 200, 0));
    scene.view.self.lock = (Lock){2, 1};
    assert_int_equal(targets_choose(&scene.view, 1), 2);

    nearer->position_m.x = 500;
    assert_int_equal(targets_choose(&scene.view, 1), 1);
}

static Alarm alarm_in(const Scene *scene)
{
    const Shot shot = {scene->view.self.flight.position_m, vec3_of(1, 0, 0), vec3_of(0, 0, 1), 20};
    const Camera camera = camera_cut(shot);
    return alarms_assess(&scene->view, &camera);
}

TEST(a_lock_on_the_pilot_is_told_as_it_grows)
{
    Scene scene = scene_in_play();
    assert_int_equal(alarm_in(&scene).level, ALARM_NONE);
    scene.view.self.lock_warning = 0.5F;
    assert_int_equal(alarm_in(&scene).level, ALARM_SEEKING);
    scene.view.self.lock_warning = 1;
    assert_int_equal(alarm_in(&scene).level, ALARM_LOCKED);
}

TEST(a_missile_is_shown_on_its_own_side_and_flares_are_advised_once_they_can_work)
{
    Scene scene = scene_in_play();
    scene.view.self.flares.count = 1;
    scene.view.missile_count = 1;
    MissileContact *missile = &scene.view.missiles[0];

    missile->motion.position_m = vec3_of(-2000, 0, 3000);
    const Alarm behind = alarm_in(&scene);
    assert_int_equal(behind.level, ALARM_MISSILE);
    ASSERT_NEAR(behind.angle_rad, GLM_PI_2f, 0.01F);
    assert_false(behind.flares_can_work);

    missile->motion.position_m = vec3_of(0, -600, 3000);
    const Alarm right = alarm_in(&scene);
    ASSERT_NEAR(right.angle_rad, 0, 0.01F);
    assert_true(right.flares_can_work && right.nearness > behind.nearness);

    missile->target = NO_SEAT;
    assert_int_equal(alarm_in(&scene).level, ALARM_NONE);
}

static Scene scene_of_ctf(Team own)
{
    Scene scene = scene_in_play();
    scene.match.mode = MODE_CTF;
    scene.view.self.team = own;
    scene.standings[0].team = own;
    scene.view.flag_count = SIDES;
    for (int side = 0; side < SIDES; side++) {
        const vec3s base_m = vec3_of(side == 0 ? -2000 : 2000, 0, 500);
        const TeamFlag flag = {
            .team = team_of_side(side), .carrier = NO_SEAT, .position_m = base_m};
        scene.view.flags[side] = (FlagSighting){flag, NO_BEARING, base_m};
    }
    return scene;
}

TEST(a_carrier_is_sent_to_its_own_base_and_told_how_long_it_has)
{
    Scene scene = scene_of_ctf(TEAM_RED);
    assert_string_equal(objectives_for(&scene.view, 0).errand, "TAKE");
    assert_string_equal(objectives_for(&scene.view, 1).errand, "DEFEND");

    scene.view.flags[0].flag =
        (TeamFlag){.team = TEAM_BLUE, .state = TEAM_FLAG_CARRIED, .returns_in_s = 61.5F};
    const Objective home = objectives_for(&scene.view, 0);
    assert_string_equal(home.errand, "SCORE");
    ASSERT_NEAR(home.position_m.x, 2000, 1);
    assert_told(&scene, "YOU HAVE THE FLAG", "your base within 62 s");
}

TEST(a_stolen_flag_is_chased_by_its_bearing_and_a_dropped_one_counts_down)
{
    Scene scene = scene_of_ctf(TEAM_BLUE);
    FlagSighting *ours = &scene.view.flags[0];
    ours->flag = (TeamFlag){.team = TEAM_BLUE, .state = TEAM_FLAG_CARRIED, .carrier = 5};
    ours->bearing = 3;
    assert_string_equal(objectives_for(&scene.view, 0).errand, "CHASE");
    assert_int_equal(objectives_for(&scene.view, 0).bearing, 3);

    ours->flag = (TeamFlag){.team = TEAM_BLUE, .state = TEAM_FLAG_DROPPED, .returns_in_s = 12};
    assert_string_equal(objectives_for(&scene.view, 0).errand, "RESCUE");
    ASSERT_NEAR(objectives_for(&scene.view, 0).returns_in_s, 12, 0.01F);
}

TEST(news_of_flags_and_results_is_told_from_the_side_of_the_pilot)
{
    Scene scene = scene_of_ctf(TEAM_RED);
    scene.headline = (Headline){{ANNOUNCE_FLAG_CAPTURED, TEAM_BLUE, 4}, {"Tern"}, 0};
    assert_told(&scene, "WE SCORE", "Tern");
    scene.headline.announcement = (Announcement){ANNOUNCE_FLAG_RETURNED, TEAM_RED, NO_SEAT};
    assert_told(&scene, "OUR FLAG IS HOME", "time ran out");
    scene.headline.age_s = 10;
    assert_told(&scene, "", "");

    scene.match.phase = PHASE_RESULTS;
    scene.match.winning_team = TEAM_BLUE;
    assert_told(&scene, "BLUE WINS", "Defeat");
    scene.match.winning_team = TEAM_RED;
    assert_told(&scene, "RED WINS", "Victory");
}

TEST(a_round_of_a_duel_is_told_with_its_score_even_to_the_fallen)
{
    Scene scene = scene_in_play();
    scene.match = (MatchStatus){
        .mode = MODE_DUEL, .phase = PHASE_PLAY, .side_scores = {1, 2}, .duellists = {0, 4}};
    scene.view.self.status = JET_WRECKED;
    scene.headline = (Headline){{ANNOUNCE_ROUND_ENDED, TEAM_NONE, 4}, {"Tern"}, 0};
    assert_told(&scene, "ROUND LOST", "Tern has 2 to 1");
    scene.headline.announcement.seat = NO_SEAT;
    assert_told(&scene, "ROUND DRAWN", "");
}

TEST(an_assist_is_told_and_a_friend_shot_down_is_no_kill)
{
    Scene scene = scene_of_ctf(TEAM_RED);
    scene.feed[0] = (FeedEntry){.kill = {2, 3, DEATH_MISSILE, 0}, .victim = {"Tern"}};
    scene.feed_count = 1;
    assert_told(&scene, "ASSIST", "Tern");

    scene.feed[0].kill = (Kill){2, 0, DEATH_GUNS, NO_SEAT};
    scene.standings[2].team = TEAM_RED;
    assert_told(&scene, "FRIENDLY FIRE", "Tern");
}

TEST(the_picker_is_offered_during_a_wait_and_on_request_in_flight)
{
    Scene scene = scene_in_play();
    Hud hud = hud_create();
    scene.view.self.status = JET_WRECKED;
    hud_update(&hud, &scene, 60);
    assert_true(hud.picker_left_s > 0);

    scene.view.self.status = JET_FLYING;
    hud_update(&hud, &scene, TICK_S);
    assert_true(hud.picker_left_s == 0);

    hud_take_action(&hud, &scene.view, ACTION_PICKER);
    hud_update(&hud, &scene, 60);
    assert_true(hud.picker_left_s > 0);
}

TEST(each_aircraft_has_the_full_bar_in_what_it_is_best_at)
{
    const Catalog *catalog = test_catalog();
    const char *const leaders[] = {[TRAIT_POWER] = "f16",
                                   [TRAIT_TURN] = "fa18",
                                   [TRAIT_ROLL] = "mirage2000",
                                   [TRAIT_HULL] = "mig29"};
    for (Trait trait = 0; trait <= TRAIT_HULL; trait++) {
        const int leader = catalog_find_aircraft(catalog, leaders[trait]);
        for (int i = 0; i < catalog->aircraft_count; i++) {
            assert_int_equal(picker_bar(catalog, i, trait) == 1, i == leader);
        }
    }
}

TEST(a_chosen_target_holds_until_it_falls)
{
    Scene scene = scene_in_play();
    scene_add_foe(&scene, 1, vec3_of(600, 0, 0));
    Contact *behind = scene_add_foe(&scene, 2, vec3_of(-2000, 0, 0));
    Hud hud = hud_create();
    hud_update(&hud, &scene, TICK_S);
    hud_take_action(&hud, &scene.view, ACTION_NEXT_TARGET);
    hud_update(&hud, &scene, 10);
    assert_int_equal(hud.target, 2);

    behind->status = JET_WRECKED;
    hud_update(&hud, &scene, TICK_S);
    assert_int_equal(hud.target, 1);
}

TEST(of_a_crowd_only_the_nearest_are_marked_and_can_be_stepped_through)
{
    Scene scene = scene_in_play();
    for (SeatId seat = 1; seat < SEATS_MAX; seat++) {
        scene_add_foe(&scene, seat, vec3_of(10.0F * (float)(SEATS_MAX - seat), 0, 0))->foe =
            seat % 2;
    }

    const View *view = &scene.view;
    const Crowd crowd = crowd_around(view, view->self.flight.position_m);
    for (int i = 0; i < view->contact_count; i++) {
        const Contact *contact = &view->contacts[i];
        const int nearer = (SEATS_MAX - 1 - contact->seat) / 2;
        assert_int_equal(crowd_marks(&crowd, contact),
                         nearer < (contact->foe ? FOES_MARKED : FRIENDS_MARKED));
    }
    assert_int_equal(targets_next(view, SEATS_MAX - 1), SEATS_MAX + 1 - 2 * FOES_MARKED);
}

TEST(closure_is_how_fast_the_range_shrinks)
{
    Scene scene = scene_in_play();
    Contact *foe = scene_add_foe(&scene, 1, vec3_of(900, 0, 0));
    foe->velocity_mps = vec3_of(-200, 80, 0);
    ASSERT_NEAR(dossier_closure_mps(&scene.view, foe), 430, 1);
    foe->velocity_mps = vec3_of(300, 0, 0);
    ASSERT_NEAR(dossier_closure_mps(&scene.view, foe), -70, 1);
}

TEST(the_radar_has_ahead_at_the_top_and_keeps_far_jets_on_its_rim)
{
    const Camera north = camera_cut((Shot){.forward = {{0, 1, 0}}, .up = {{0, 0, 1}}});
    const vec2s ahead = radar_place(&north, vec3_of(0, 1000, 500));
    const vec2s far_right = radar_place(&north, vec3_of(10 * RADAR_REACH_M, 0, 0));
    ASSERT_NEAR(atan2f(ahead.y, ahead.x), -GLM_PI_2f, 0.01F);
    ASSERT_BETWEEN(far_right.x, 0.8F * RADAR_RADIUS, RADAR_RADIUS);
}

TEST(fire_is_shown_from_a_foe_who_aims_at_the_pilot_and_fades)
{
    Scene scene = scene_in_play();
    Contact *behind = scene_add_foe(&scene, 1, vec3_of(-400, 0, 0));
    behind->firing = true;
    scene_add_foe(&scene, 2, vec3_of(400, 0, 0))->firing = true;

    Incoming incoming = {0};
    incoming_update(&incoming, &scene, TICK_S);
    ASSERT_NEAR(incoming.gunmen[1].direction.x, -1, 0.01F);
    assert_true(incoming.gunmen[1].presence == 1 && incoming.gunmen[2].presence == 0);

    behind->firing = false;
    incoming_update(&incoming, &scene, 2);
    assert_true(incoming.gunmen[1].presence == 0);
}

TEST(figures_come_in_metric_or_aviation_units)
{
    assert_int_equal(units_speed(UNITS_METRIC, 250).figure, 900);
    assert_int_equal(units_speed(UNITS_AVIATION, 250).figure, 486);
    assert_int_equal(units_height(UNITS_AVIATION, 3048).figure, 10000);
    assert_string_equal(units_range(UNITS_METRIC, 996).text, "1.0 km");
    assert_string_equal(units_range(UNITS_AVIATION, 640).text, "2100 ft");
    assert_string_equal(units_range(UNITS_AVIATION, 4630).text, "2.5 nm");
}

/* To an eye that lacks red or green cones, colours differ only from blue to yellow. */
static float blueness(Colour colour, float red_share)
{
    return colour.b - mix(colour.g, colour.r, red_share);
}

TEST(safe_colours_set_sides_and_marks_apart_for_eyes_that_confuse_red_and_green)
{
    const float red_shares[] = {0.11F, 0.29F}; /* in protanopia and deuteranopia */
    const Colour pairs[][2] = {{COLOUR_OWN, COLOUR_FOE}, {COLOUR_BLUE_SIDE, COLOUR_RED_SIDE}};
    for (int eye = 0; eye < 2; eye++) {
        for (int pair = 0; pair < 2; pair++) {
            ASSERT_BETWEEN(blueness(colour_for_all_eyes(pairs[pair][0]), red_shares[eye]), 0.1F, 1);
            ASSERT_BETWEEN(blueness(colour_for_all_eyes(pairs[pair][1]), red_shares[eye]), -1,
                           -0.4F);
        }
    }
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
        cmocka_unit_test(land_ahead_is_warned_of_and_land_below_is_not),
        cmocka_unit_test(a_friend_is_never_the_target),
        cmocka_unit_test(a_full_lock_takes_the_target_but_not_from_the_gun),
        cmocka_unit_test(a_lock_on_the_pilot_is_told_as_it_grows),
        cmocka_unit_test(
            a_missile_is_shown_on_its_own_side_and_flares_are_advised_once_they_can_work),
        cmocka_unit_test(a_carrier_is_sent_to_its_own_base_and_told_how_long_it_has),
        cmocka_unit_test(a_stolen_flag_is_chased_by_its_bearing_and_a_dropped_one_counts_down),
        cmocka_unit_test(news_of_flags_and_results_is_told_from_the_side_of_the_pilot),
        cmocka_unit_test(a_round_of_a_duel_is_told_with_its_score_even_to_the_fallen),
        cmocka_unit_test(an_assist_is_told_and_a_friend_shot_down_is_no_kill),
        cmocka_unit_test(the_picker_is_offered_during_a_wait_and_on_request_in_flight),
        cmocka_unit_test(each_aircraft_has_the_full_bar_in_what_it_is_best_at),
        cmocka_unit_test(a_chosen_target_holds_until_it_falls),
        cmocka_unit_test(of_a_crowd_only_the_nearest_are_marked_and_can_be_stepped_through),
        cmocka_unit_test(closure_is_how_fast_the_range_shrinks),
        cmocka_unit_test(the_radar_has_ahead_at_the_top_and_keeps_far_jets_on_its_rim),
        cmocka_unit_test(fire_is_shown_from_a_foe_who_aims_at_the_pilot_and_fades),
        cmocka_unit_test(figures_come_in_metric_or_aviation_units),
        cmocka_unit_test(
            safe_colours_set_sides_and_marks_apart_for_eyes_that_confuse_red_and_green),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
