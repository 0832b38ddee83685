/* What a host hands to the leaderboard, and what it makes of ratings. */
#include "server/sim/damage.h"
#include "tests/harness/rig.h"
#include "tests/harness/stand_ins.h"
#include "tests/support/flying.h"
#include "tests/support/matches.h"

static Rig *rig_that_saves(ModeId mode, int slots, int fill)
{
    HostSettings settings = {{.name = {"Rig"}}, rig_empty_match(slots, 1), .awaits_saving = true};
    settings.match.modes.ids[0] = mode;
    settings.match.fill = fill;
    settings.match.skill = SKILL_ROOKIE;
    return rig_create_with(settings);
}

static void end_the_match(Rig *rig)
{
    rig_match(rig)->status.phase_end = rig_match(rig)->world.tick;
    rig_run(rig, 0.25);
}

TEST(a_record_agrees_with_the_scoreboard_and_with_what_the_client_counted)
{
    Rig *rig = rig_that_saves(MODE_FFA, 4, 4);
    Chaser chaser = chaser_create(FLAWS_NONE, 1);
    const Client *client = rig_connect(rig, WEATHER_PERFECT, stand_in_chasing(&chaser));
    rig_run(rig, 120);
    rig_connect(rig, WEATHER_PERFECT, stand_in_cruising());
    rig_run(rig, 1);
    assert_null(host_take_record(rig->host));
    end_the_match(rig);

    const Record *record = host_take_record(rig->host);
    const Entry *entry = &record->entries[0];
    const Standing *standing = &rig_match(rig)->seats[client_seat(client)].standing;
    const SessionTotals totals = session_totals(client->session);
    assert_true(record->has_result && record->entry_count == 2 && entry->kills > 0);
    assert_true(entry->kills == standing->kills && entry->deaths == standing->deaths);
    assert_true(entry->rounds == totals.rounds && entry->hits == totals.hits);
    assert_int_equal(entry->has_won, rig_match(rig)->status.winner == client_seat(client));
    assert_in_range(record->bout_count, entry->kills, entry->kills + entry->deaths);

    assert_true(entry->has_finished);
    assert_false(record->entries[1].has_finished);
    rig_destroy(rig);
}

TEST(what_a_bot_does_for_an_absent_pilot_is_not_recorded)
{
    Rig *rig = rig_that_saves(MODE_FFA, 4, 4);
    Client *client = rig_connect(rig, WEATHER_PERFECT, stand_in_cruising());
    rig_run(rig, WARM_UP_S + 1);
    OwnJet *jet = &client_true_jet(client)->own;
    client->is_frozen = true;
    host_disconnect(rig->host, 0);
    jet->rounds_fired += 50;
    rig_run(rig, ABSENCE_S + 1);

    const Record *record = host_take_record(rig->host);
    assert_true(!record->has_result && record->entry_count == 1 && record->entries[0].rounds == 0);
    rig_destroy(rig);
}

TEST(nobody_sees_a_result_until_it_is_saved_or_half_a_second_has_passed)
{
    for (int is_saved = 0; is_saved < 2; is_saved++) {
        Rig *rig = rig_that_saves(MODE_FFA, 2, 2);
        const Client *client = rig_connect(rig, WEATHER_PERFECT, stand_in_cruising());
        rig_run(rig, WARM_UP_S + 1);
        end_the_match(rig);
        assert_int_equal(session_scene(client->session)->match.phase, PHASE_PLAY);

        if (is_saved) {
            host_confirm_result(rig->host);
        }
        rig_run(rig, is_saved ? 0.1 : 0.35);
        assert_int_equal(session_scene(client->session)->match.phase, PHASE_RESULTS);
        rig_destroy(rig);
    }
}

TEST(a_stored_rating_sets_the_level_that_the_client_sees_and_that_the_bout_is_rated_by)
{
    Rig *rig = rig_that_saves(MODE_FFA, 2, 2);
    Match *match = rig_match(rig);
    seats_set_skill(match, SKILL_ADAPTIVE);
    const Client *client = rig_connect(rig, WEATHER_PERFECT, stand_in_cruising());
    rig_run(rig, 1);
    const SeatId bot = (SeatId)(1 - client_seat(client));
    ASSERT_NEAR(session_scene(client->session)->standings[bot].level, LEVEL_LOWEST, 0);

    const Leaderboard board = {.own = {.rating = {1490, RATING_DEVIATION_MIN}, .kills = 90}};
    host_set_leaderboard(rig->host, 0, &board);
    rig_run(rig, WARM_UP_S);
    ASSERT_NEAR(session_scene(client->session)->standings[bot].level, 1.4F, 0.001F);
    ASSERT_NEAR(match->seats[bot].rating, 1490, 1);

    match->world.jets[bot].own.shield_s = 0;
    const Blow blow = {.attacker = client_seat(client), .cause = DEATH_GUNS, .points = 1};
    damage_strike(&match->world, bot, blow, test_catalog());
    put_at(match, bot, vec3_of(0, 0, -1));
    rig_run(rig, 1);
    end_the_match(rig);
    const Record *record = host_take_record(rig->host);
    assert_true(record->bout_count == 1 && record->bouts[0].loser == NO_ENTRY);
    ASSERT_NEAR(record->bouts[0].bot, 1.4F, 0.001F);

    /* The career that comes after a match is older news than the match itself. */
    host_set_leaderboard(rig->host, 0, &board);
    rig_run(rig, 0.5);
    ASSERT_BETWEEN(session_scene(client->session)->standings[bot].level, 1.45F, 2);
    rig_destroy(rig);
}

TEST(the_next_match_has_sides_of_equal_strength)
{
    const float ratings[] = {2000, 1000, 1900, 1100, 1500, 1500};
    Rig *rig = rig_that_saves(MODE_TEAMS, 6, 0);
    for (PeerId peer = 0; peer < 6; peer++) {
        rig_connect(rig, WEATHER_PERFECT, stand_in_cruising());
        rig_run(rig, 0.2);
    }
    for (PeerId peer = 0; peer < 6; peer++) {
        host_set_leaderboard(rig->host, peer, &(Leaderboard){.own.rating = {ratings[peer], 50}});
    }

    float leads[2] = {0};
    for (int match = 0; match < 2; match++) {
        for (int peer = 0; peer < 6; peer++) {
            const Team team = rig_match(rig)->seats[client_seat(rig->clients[peer])].standing.team;
            leads[match] += team == TEAM_BLUE ? ratings[peer] : -ratings[peer];
        }
        match_open_next(rig_match(rig), test_catalog());
    }
    assert_true(fabsf(leads[0]) > 500);
    assert_true(fabsf(leads[1]) <= 200);
    rig_destroy(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_record_agrees_with_the_scoreboard_and_with_what_the_client_counted),
        cmocka_unit_test(what_a_bot_does_for_an_absent_pilot_is_not_recorded),
        cmocka_unit_test(nobody_sees_a_result_until_it_is_saved_or_half_a_second_has_passed),
        cmocka_unit_test(
            a_stored_rating_sets_the_level_that_the_client_sees_and_that_the_bout_is_rated_by),
        cmocka_unit_test(the_next_match_has_sides_of_equal_strength),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
