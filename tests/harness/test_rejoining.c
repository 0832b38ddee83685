/* Dropping, coming back, leaving and idling. */
#include "server/host/management.h"
#include "tests/harness/rig.h"
#include "tests/harness/stand_ins.h"
#include "tests/support/flying.h"
#include "tests/support/matches.h"

static void assert_seats(const Rig *rig, int humans, int bots)
{
    assert_int_equal(host_status(rig->host).humans, humans);
    assert_int_equal(host_status(rig->host).bots, bots);
}

/* Its only client has seven kills for a side. */
static Rig *rig_with_a_score(int slots)
{
    MatchSettings settings = rig_empty_match(slots, 1);
    settings.modes.ids[0] = MODE_TEAMS;
    settings.fill = slots;
    settings.skill = SKILL_ROOKIE;
    Rig *rig = rig_create(settings);
    const Client *client = rig_connect(rig, WEATHER_ROUGH, stand_in_cruising());
    rig_run(rig, WARM_UP_S + 1);
    rig_match(rig)->seats[client_seat(client)].standing.kills = 7;
    return rig;
}

static void assert_is_back(const Client *client, SeatId seat, Team team)
{
    const Scene *scene = session_scene(client->session);
    assert_false(scene->is_rejoining);
    assert_int_equal(scene->view.seat, seat);

    const Standing own = scene_own_standing(scene);
    assert_true(own.occupant == OCCUPANT_PERSON && own.team == team && own.kills >= 7);
    assert_string_equal(own.name.text, "Stand-in 0");
}

TEST(a_bot_keeps_seat_side_and_score_for_a_pilot_who_is_back_within_a_minute)
{
    Rig *rig = rig_with_a_score(2);
    Client *lost = rig->clients[0];
    const SeatId seat = client_seat(lost);
    const Standing *standing = &rig_match(rig)->seats[seat].standing;
    const Team team = standing->team;

    lost->is_frozen = true;
    host_disconnect(rig->host, 0);
    const Tick dropped = rig_match(rig)->world.tick;
    rig_run(rig, ABSENCE_S - 3);
    assert_seats(rig, 0, 2);
    assert_true(standing->is_away && rig_match(rig)->world.tick > dropped);

    /* Neither of two newcomers gets that seat. */
    rig_connect(rig, WEATHER_PERFECT, stand_in_cruising());
    const Client *late = rig_connect(rig, WEATHER_PERFECT, stand_in_cruising());
    rig_run(rig, 1);
    assert_seats(rig, 1, 1);
    assert_true(late->is_closed || rig->clients[1]->is_closed);

    const Client *back = rig_reconnect(lost);
    rig_run(rig, 1.5);
    assert_is_back(back, seat, team);
    assert_seats(rig, 2, 0);
    rig_destroy(rig);
}

TEST(after_a_minute_the_seat_is_a_bots_own_and_the_server_sleeps)
{
    Rig *rig = rig_with_a_score(2);
    const Standing *standing = &rig_match(rig)->seats[client_seat(rig->clients[0])].standing;
    rig->clients[0]->is_frozen = true;
    host_disconnect(rig->host, 0);
    rig_run(rig, ABSENCE_S + 1);
    assert_true(!standing->is_away && standing->kills == 0 && host_is_asleep(rig->host));

    const Client *back = rig_reconnect(rig->clients[0]);
    rig_run(rig, 1);
    assert_int_equal(scene_own_standing(session_scene(back->session)).kills, 0);
    assert_seats(rig, 1, 1);
    rig_destroy(rig);
}

static void note_worst(void *context, Correction correction)
{
    *(float *)context = greater(*(float *)context, correction.distance_m);
}

TEST(a_pilot_whose_address_changes_is_back_before_the_server_has_noticed)
{
    Rig *rig = rig_with_a_score(4);
    const SeatId seat = client_seat(rig->clients[0]);
    const Team team = rig_match(rig)->seats[seat].standing.team;

    Client *back = rig_reconnect(rig->clients[0]);
    assert_true(session_scene(back->session)->is_rejoining);
    rig_run(rig, 2);
    assert_is_back(back, seat, team);
    assert_true(rig->clients[0]->is_closed);
    assert_seats(rig, 1, 3);

    float worst_m = -1;
    back->hooks = (Hooks){&worst_m, .on_correction = note_worst};
    rig_run(rig, 2);
    ASSERT_BETWEEN(worst_m, 0, 0.1F);
    assert_true(session_scene(back->session)->view.contact_count > 0);
    rig_destroy(rig);
}

TEST(leaving_is_acknowledged_and_frees_the_seat_at_once)
{
    Rig *rig = rig_with_a_score(2);
    Client *client = rig->clients[0];
    const Standing *standing = &rig_match(rig)->seats[client_seat(client)].standing;
    client_leave(client);
    rig_run(rig, 1);
    assert_string_equal(session_end_reason(client->session), "you have left");
    assert_true(!standing->is_away && standing->kills == 0 && host_is_asleep(rig->host));
    rig_destroy(rig);
}

TEST(a_second_game_with_one_key_gets_a_seat_of_its_own)
{
    Rig *rig = rig_with_a_score(4);
    const Client *twin =
        rig_connect_as(rig, WEATHER_PERFECT, stand_in_cruising(), (Name){"Stand-in 0"}, rig_key(0));
    rig_run(rig, 1);
    assert_seats(rig, 2, 2);
    assert_string_equal(session_scene(twin->session)->society.own_name.text, "Stand-in 0 (2)");
    rig_destroy(rig);
}

static Rig *rig_with_idle_limit(int spectators_max)
{
    const HouseRules house = {{"Rig"}, .spectators_max = spectators_max, .idle_limit_s = 20};
    return rig_create_with((HostSettings){house, .match = rig_empty_match(64, 1)});
}

TEST(an_idle_pilot_is_warned_becomes_a_spectator_and_can_fly_again)
{
    Rig *rig = rig_with_idle_limit(1);
    const Client *idler = rig_connect(rig, WEATHER_ROUGH, stand_in_cruising());
    Jinker jinker = {0};
    const Client *flier = rig_connect(rig, WEATHER_ROUGH, stand_in_jinking(&jinker));
    rig_run(rig, WARM_UP_S + 10);
    assert_contains(session_scene(idler->session)->society.lines[0].line.words.text, "in 15 s");
    assert_seats(rig, 2, 0);

    rig_run(rig, 13);
    assert_seats(rig, 1, 0);
    assert_true(scene_is_spectated(session_scene(idler->session)));
    assert_non_null(view_contact(&session_scene(idler->session)->view, client_seat(flier)));

    session_take_seat(idler->session);
    rig_run(rig, 2);
    assert_seats(rig, 2, 0);
    assert_int_equal(session_scene(idler->session)->view.self.status, JET_FLYING);
    assert_int_equal(host_status(rig->host).spectators, 0);
    rig_destroy(rig);
}

TEST(where_nobody_may_watch_an_idle_pilot_is_sent_away)
{
    Rig *rig = rig_with_idle_limit(0);
    const Client *idler = rig_connect(rig, WEATHER_PERFECT, stand_in_cruising());
    rig_run(rig, WARM_UP_S + 21);
    assert_contains(session_end_reason(idler->session), "idle");
    rig_destroy(rig);
}

TEST(a_draining_server_takes_back_its_own_admits_nobody_new_and_ends_with_the_match)
{
    Rig *rig = rig_with_a_score(4);
    host_drain(rig->host);
    const Client *newcomer = rig_connect(rig, WEATHER_PERFECT, stand_in_cruising());
    const Client *back = rig_reconnect(rig->clients[0]);
    rig_run(rig, 2);
    assert_contains(session_end_reason(newcomer->session), "about to stop");
    assert_false(session_scene(back->session)->is_rejoining);

    rig_match(rig)->status.phase_end = rig_match(rig)->world.tick;
    rig_run(rig, RESULTS_S - 1);
    assert_false(host_is_drained(rig->host));
    rig_run(rig, 2);
    assert_true(host_is_drained(rig->host));
    rig_destroy(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bot_keeps_seat_side_and_score_for_a_pilot_who_is_back_within_a_minute),
        cmocka_unit_test(after_a_minute_the_seat_is_a_bots_own_and_the_server_sleeps),
        cmocka_unit_test(a_pilot_whose_address_changes_is_back_before_the_server_has_noticed),
        cmocka_unit_test(leaving_is_acknowledged_and_frees_the_seat_at_once),
        cmocka_unit_test(a_second_game_with_one_key_gets_a_seat_of_its_own),
        cmocka_unit_test(an_idle_pilot_is_warned_becomes_a_spectator_and_can_fly_again),
        cmocka_unit_test(where_nobody_may_watch_an_idle_pilot_is_sent_away),
        cmocka_unit_test(
            a_draining_server_takes_back_its_own_admits_nobody_new_and_ends_with_the_match),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
