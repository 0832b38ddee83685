#include <stdlib.h>

#include "server/match/mode.h"
#include "tests/support/flying.h"
#include "tests/support/matches.h"

static vec3s position_m(const Match *match, SeatId seat)
{
    return match->world.jets[seat].own.flight.position_m;
}

TEST(ffa_ends_at_the_kill_limit_and_a_fresh_match_follows)
{
    MatchSettings settings = settings_for(MODE_FFA, 12, 12);
    settings.score_limit = 3;
    Match *match = match_of(settings);
    const vec3s first_start_m = position_m(match, 0);

    match_run_until(match, PHASE_RESULTS);
    assert_int_equal(match->seats[match->status.winner].standing.kills, 3);

    match_run_until(match, PHASE_WARM_UP);
    for (SeatId seat = 0; seat < 12; seat++) {
        assert_int_equal(match->seats[seat].standing.kills, 0);
        assert_int_equal(match->world.jets[seat].own.status, JET_FLYING);
    }
    ASSERT_BETWEEN(glms_vec3_distance(first_start_m, position_m(match, 0)), 1, INFINITY);
    free(match);
}

TEST(ffa_ends_at_the_time_limit_and_equal_scores_are_a_draw)
{
    MatchSettings settings = settings_for(MODE_FFA, 12, 0);
    settings.time_limit_s = 10;
    Match *match = match_of(settings);
    join_somebody(match);
    join_somebody(match);

    match_run_until(match, PHASE_RESULTS);
    assert_int_equal(match->world.tick, (WARM_UP_S + 10) * TICKS_PER_S);
    assert_int_equal(match->status.winner, NO_SEAT);
    free(match);
}

TEST(the_fallen_respawn_shielded_and_out_of_gun_range)
{
    Match *match = match_of(settings_for(MODE_FFA, 12, 12));
    match_run_until(match, PHASE_PLAY);
    ditch(match, 3);
    assert_int_equal(match->seats[3].standing.deaths, 1);

    match_run(match, RESPAWN_S);
    assert_int_equal(match->world.jets[3].own.status, JET_FLYING);
    assert_true(match->world.jets[3].own.shield_s > 0);
    for (SeatId other = 4; other < 12; other++) {
        const float range_m = glms_vec3_distance(position_m(match, 3), position_m(match, other));
        ASSERT_BETWEEN(range_m, test_catalog()->cannon.effective_range_m, INFINITY);
    }
    free(match);
}

TEST(the_same_seed_gives_the_same_match)
{
    Match *matches[2];
    for (int i = 0; i < 2; i++) {
        matches[i] = match_of(settings_for(MODE_FFA, 8, 8));
        match_run(matches[i], 60);
    }
    for (SeatId seat = 0; seat < 8; seat++) {
        assert_true(glms_vec3_eqv(position_m(matches[0], seat), position_m(matches[1], seat)));
    }
    free(matches[0]);
    free(matches[1]);
}

TEST(elimination_starts_in_opposite_corners_and_the_last_jet_wins)
{
    Match *match = match_of(settings_for(MODE_ELIMINATION, 2, 2));
    const vec3s start_m = position_m(match, 0);
    assert_true(fabsf(start_m.x) == fabsf(start_m.y));
    assert_true(position_m(match, 1).x == -start_m.x && position_m(match, 1).y == -start_m.y);

    match_run_until(match, PHASE_PLAY);
    ditch(match, 0);
    assert_int_equal(match->status.phase, PHASE_RESULTS);
    assert_int_equal(match->status.winner, 1);
    free(match);
}

TEST(the_eliminated_stay_down_and_see_everybody)
{
    Match *match = match_of(settings_for(MODE_ELIMINATION, 40, 40));
    match_run_until(match, PHASE_PLAY);
    ditch(match, 0);
    match_run(match, RESPAWN_S + 1);

    View view;
    match_view(match, 0, test_catalog(), &view);
    assert_int_equal(view.self.status, JET_WRECKED);
    assert_int_equal(view.contact_count, 39);
    match_view(match, 1, test_catalog(), &view);
    assert_in_range(view.contact_count, 1, 38);
    free(match);
}

TEST(the_elimination_arena_closes_in)
{
    Match *match = match_of(settings_for(MODE_ELIMINATION, 12, 0));
    const SeatId seat = join_somebody(match);
    const float whole_m = match->world.arena.half_width_m;
    for (int second = 0; second < 150; second++) {
        match->world.jets[seat].own.flight = jet_level_at(3000, 200);
        match_run(match, 1);
    }
    ASSERT_BETWEEN(match->world.arena.half_width_m / whole_m, 0.4F, 0.7F);
    free(match);
}

TEST(a_latecomer_to_elimination_takes_a_living_bots_jet_or_waits)
{
    Match *match = match_of(settings_for(MODE_ELIMINATION, 4, 3));
    match_run_until(match, PHASE_PLAY);
    ditch(match, 0);

    for (int i = 0; i < 4; i++) {
        const SeatId seat = join_somebody(match);
        assert_int_equal(match->seats[seat].standing.eliminated, i >= 2);
        assert_int_equal(match->world.jets[seat].own.status == JET_FLYING, i < 2);
    }
    assert_int_equal(join_somebody(match), NO_SEAT);
    free(match);
}

TEST(bots_fly_only_until_the_fill_is_reached)
{
    Match *match = match_of(settings_for(MODE_FFA, 8, 2));
    SeatId people[3];
    for (int i = 0; i < 3; i++) {
        assert_int_equal(match_count(match, OCCUPANT_BOT), 2 - i);
        people[i] = join_somebody(match);
    }
    for (int i = 0; i < 3; i++) {
        seats_leave(match, people[i], test_catalog());
        assert_int_equal(match_count(match, OCCUPANT_BOT), i);
    }
    assert_int_equal(match->world.jets[people[0]].own.status, JET_ABSENT);
    free(match);
}

TEST(modes_and_maps_take_turns_and_each_match_has_new_terrain)
{
    MatchSettings settings = settings_for(MODE_FFA, 2, 0);
    settings.modes = (ModeRotation){3, {MODE_CTF, MODE_DUEL, MODE_FFA}};
    settings.maps = (MapRotation){2, {{"open"}, {"islands"}}};
    settings.time_limit_s = TIME_LIMIT_MIN_S;
    Match *match = match_of(settings);

    for (int number = 0; number < 4; number++) {
        const TerrainRecipe recipe = match->status.terrain;
        assert_int_equal(match->status.mode, settings.modes.ids[number % 3]);
        assert_string_equal(test_catalog()->maps[recipe.map].id.text,
                            settings.maps.ids[number % 2].text);
        assert_int_equal(match->world.terrain.highest_m > 0, number % 2 == 1);

        match_run_until(match, PHASE_RESULTS);
        match_run_until(match, PHASE_WARM_UP);
        assert_int_not_equal(match->status.terrain.seed, recipe.seed);
    }
    free(match);
}

TEST(a_choice_holds_at_once_while_shielded_and_else_from_the_next_spawn)
{
    Match *match = match_of(settings_for(MODE_FFA, 2, 0));
    match_run_until(match, PHASE_PLAY);
    const SeatId seat = join_somebody(match);
    const OwnJet *jet = &match->world.jets[seat].own;

    match_run(match, 1);
    seats_choose(match, seat, (Choice){.aircraft = 2}, test_catalog());
    assert_int_equal(jet->aircraft, 2);
    ASSERT_NEAR(jet->shield_s, SHIELD_S - 1, 0.05F);

    match_run(match, SHIELD_S);
    seats_choose(match, seat, (Choice){.aircraft = 3}, test_catalog());
    assert_int_equal(jet->aircraft, 2);
    ditch(match, seat);
    match_run(match, RESPAWN_S);
    assert_int_equal(jet->aircraft, 3);
    free(match);
}

TEST(bots_fly_every_aircraft)
{
    Match *match = match_of(settings_for(MODE_FFA, 40, 40));
    unsigned flown = 0;
    for (SeatId seat = 0; seat < 40; seat++) {
        flown |= 1U << match->world.jets[seat].own.aircraft;
    }
    assert_int_equal(flown, (1U << test_catalog()->aircraft_count) - 1);
    free(match);
}

static void assert_safe_and_facing_a_foe(const Match *match, SeatId seat)
{
    OwnJet jet = match->world.jets[seat].own;
    float best_facing = -1;
    for (SeatId other = 0; other < match->settings.slots; other++) {
        if (other != seat && teams_are_foes(jet.team, match->seats[other].standing.team)) {
            const vec3s way_m = glms_vec3_sub(position_m(match, other), jet.flight.position_m);
            ASSERT_BETWEEN(glms_vec3_norm(way_m), test_catalog()->cannon.effective_range_m,
                           INFINITY);
            best_facing =
                greater(best_facing, glms_vec3_dot(vec3_unit(vec3_of(way_m.x, way_m.y, 0)),
                                                   vec3_unit(jet.flight.velocity_mps)));
        }
    }
    ASSERT_BETWEEN(best_facing, 0.99F, 1.01F);

    for (int tick = 0; tick < 10 * TICKS_PER_S; tick++) {
        jet_step(&jet, controls_quantise(0, 0, 0, 1), true, test_catalog());
        assert_false(terrain_contains(&match->world.terrain, jet.flight.position_m));
    }
}

TEST(a_new_jet_is_on_its_own_side_faces_a_foe_and_is_safe_from_guns_and_land)
{
    const ModeId modes[] = {MODE_FFA, MODE_TEAMS, MODE_CTF};
    for (int i = 0; i < 3 * test_catalog()->map_count; i++) {
        MatchSettings settings = settings_for(modes[i % 3], 12, 12);
        settings.maps.ids[0] = test_catalog()->maps[i / 3].id;
        settings.seed = (uint64_t)i;
        Match *match = match_of(settings);

        for (int spawn = 0; spawn < 100; spawn++) {
            const SeatId seat = (SeatId)(spawn % 12);
            mode_of(match)->respawn(match, seat, test_catalog());
            assert_safe_and_facing_a_foe(match, seat);

            const Team team = match->seats[seat].standing.team;
            assert_true(team == TEAM_NONE ||
                        (position_m(match, seat).x < 0) == (team == TEAM_BLUE));
        }
        free(match);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ffa_ends_at_the_kill_limit_and_a_fresh_match_follows),
        cmocka_unit_test(ffa_ends_at_the_time_limit_and_equal_scores_are_a_draw),
        cmocka_unit_test(the_fallen_respawn_shielded_and_out_of_gun_range),
        cmocka_unit_test(the_same_seed_gives_the_same_match),
        cmocka_unit_test(elimination_starts_in_opposite_corners_and_the_last_jet_wins),
        cmocka_unit_test(the_eliminated_stay_down_and_see_everybody),
        cmocka_unit_test(the_elimination_arena_closes_in),
        cmocka_unit_test(a_latecomer_to_elimination_takes_a_living_bots_jet_or_waits),
        cmocka_unit_test(bots_fly_only_until_the_fill_is_reached),
        cmocka_unit_test(modes_and_maps_take_turns_and_each_match_has_new_terrain),
        cmocka_unit_test(a_choice_holds_at_once_while_shielded_and_else_from_the_next_spawn),
        cmocka_unit_test(bots_fly_every_aircraft),
        cmocka_unit_test(a_new_jet_is_on_its_own_side_faces_a_foe_and_is_safe_from_guns_and_land),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
