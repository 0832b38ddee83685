/* Joining, leaving, and living through a connection's bad moments. */
#include "tests/harness/rig.h"
#include "tests/harness/stand_ins.h"
#include "tests/support/flying.h"

static Rig *rig_with_bots(int slots)
{
    MatchSettings settings = rig_empty_match(slots, 1);
    settings.fill = slots;
    return rig_create(settings);
}

static void assert_seats(const Rig *rig, int humans, int bots)
{
    assert_int_equal(host_status(rig->host).humans, humans);
    assert_int_equal(host_status(rig->host).bots, bots);
}

TEST(a_person_takes_a_bots_seat_and_hands_it_back)
{
    Rig *rig = rig_with_bots(40);
    const Client *first = rig_connect(rig, WEATHER_ROUGH, stand_in_cruising());
    rig_run(rig, 1);
    const Client *second = rig_connect(rig, WEATHER_ROUGH, stand_in_cruising());
    rig_run(rig, 1);
    assert_seats(rig, 2, 38);

    const SeatId seat = client_seat(second);
    const Standing *board = session_scene(first->session)->standings;
    assert_string_equal(board[seat].name.text, "Stand-in 1");
    assert_int_equal(session_scene(second->session)->standings[39].occupant, OCCUPANT_BOT);

    client_leave(rig->clients[1]);
    rig_run(rig, 1);
    assert_seats(rig, 1, 39);
    assert_int_equal(board[seat].occupant, OCCUPANT_BOT);
    rig_destroy(rig);
}

TEST(a_full_server_says_so)
{
    Rig *rig = rig_with_bots(2);
    for (int i = 0; i < 3; i++) {
        rig_connect(rig, WEATHER_PERFECT, stand_in_cruising());
    }
    rig_run(rig, 0.5);

    assert_seats(rig, 2, 0);
    assert_true(rig->clients[2]->is_closed);
    assert_contains(session_end_reason(rig->clients[2]->session), "full");
    rig_destroy(rig);
}

TEST(a_silent_pilot_stops_firing_levels_off_and_then_counts_as_dropped)
{
    Rig *rig = rig_create(rig_empty_match(64, 1));
    Controls wild = {.pitch = STICK_MAX, .roll = 60, .throttle = THROTTLE_MAX, .fire = true};
    Client *client = rig_connect(rig, WEATHER_PERFECT, stand_in_holding(&wild));
    rig_run(rig, WARM_UP_S);
    client_place(client, jet_level_at(3000, 230));
    rig_run(rig, 2);
    const OwnJet *jet = &client_true_jet(client)->own;
    assert_true(jet->cannon.firing);

    client->is_frozen = true;
    rig_run(rig, 0.5);
    assert_false(jet->cannon.firing);

    rig_run(rig, 8);
    ASSERT_NEAR(jet->flight.velocity_mps.z, 0, 5);
    ASSERT_BETWEEN(attitude_axes(jet->flight.attitude).up.z, 0.98F, 1);
    assert_seats(rig, 1, 0);

    rig_run(rig, 2);
    assert_seats(rig, 0, 1);
    assert_true(client->is_closed);
    rig_destroy(rig);
}

TEST(a_client_notices_a_dead_server_within_five_seconds)
{
    Rig *rig = rig_with_bots(2);
    const Client *client = rig_connect(rig, WEATHER_ROUGH, stand_in_cruising());
    rig_run(rig, 2);
    rig->is_frozen = true;
    rig_run(rig, 4.5);
    assert_int_equal(session_state(client->session), SESSION_ENDED);
    assert_contains(session_end_reason(client->session), "silent");
    rig_destroy(rig);
}

static void keep_worst(void *context, Correction correction)
{
    float *worst_m = context;
    *worst_m = greater(*worst_m, correction.distance_m);
}

static void assert_settles(Client *client, double settling_s)
{
    rig_run(client->rig, settling_s);

    float worst_m = -1;
    client->hooks = (Hooks){&worst_m, .on_correction = keep_worst};
    rig_run(client->rig, 3);
    client->hooks = (Hooks){0};
    ASSERT_BETWEEN(worst_m, 0, 0.1F);

    const NetworkFigures network = session_scene(client->session)->network;
    const float round_trip_ticks = client->up.weather.round_trip_s * TICKS_PER_S;
    ASSERT_BETWEEN(network.contacts_age_ticks - round_trip_ticks, 2, 14);
}

TEST(the_clocks_recover_from_freezes_outages_and_a_change_of_route)
{
    Rig *rig = rig_create(rig_empty_match(12, 1));
    Jinker jinker = {0};
    Client *client = rig_connect(rig, WEATHER_PERFECT, stand_in_jinking(&jinker));
    assert_settles(client, 1);

    bool *const freezes[] = {&client->is_frozen, &rig->is_frozen};
    for (int i = 0; i < 2; i++) {
        *freezes[i] = true;
        rig_run(rig, 2);
        *freezes[i] = false;
        assert_settles(client, 1.5);
    }

    client_set_weather(client, (Weather){.loss = 1});
    rig_run(rig, 2);
    client_set_weather(client, WEATHER_PERFECT);
    assert_settles(client, 1);

    /* At first the server takes the longer wait for a queue, and sends fewer snapshots. */
    client_set_weather(client, (Weather){.round_trip_s = 0.25F});
    assert_settles(client, 8);
    client_set_weather(client, WEATHER_PERFECT);
    assert_settles(client, 6);
    rig_destroy(rig);
}

TEST(packets_that_come_again_up_to_a_second_late_move_no_clock)
{
    Rig *rig = rig_create(rig_empty_match(2, 1));
    Jinker jinker = {0};
    const Weather weather = {0.1F, .jitter_s = 0.02F, .loss = 0.05F, .duplication = 0.3F};
    const Client *client = rig_connect(rig, weather, stand_in_jinking(&jinker));
    rig_run(rig, 2);

    for (int tick = 0; tick < 120 * TICKS_PER_S; tick++) {
        rig_run(rig, (double)TICK_S);
        const Tick own = session_scene(client->session)->view.tick;
        assert_in_range(ticks_between(rig_match(rig)->world.tick, own), 1, 30);
    }
    rig_destroy(rig);
}

TEST(play_goes_on_while_the_tick_counter_wraps)
{
    Rig *rig = rig_create(rig_empty_match(12, 1));
    rig_match(rig)->world.tick = UINT32_MAX - 3 * TICKS_PER_S;
    Jinker jinker = {0};
    Client *client = rig_connect(rig, WEATHER_ROUGH, stand_in_jinking(&jinker));
    rig_connect(rig, WEATHER_PERFECT, stand_in_cruising());

    assert_settles(client, 2);
    assert_int_equal(session_scene(client->session)->view.contact_count, 1);
    rig_destroy(rig);
}

TEST(a_jet_that_leaves_sight_is_gone_and_leaves_a_bearing)
{
    Rig *rig = rig_create(rig_empty_match(100, 1));
    const Client *west = rig_connect(rig, WEATHER_ROUGH, stand_in_cruising());
    const Client *east = rig_connect(rig, WEATHER_PERFECT, stand_in_cruising());
    rig_run(rig, 1);

    const uint8_t aircraft = client_true_jet(west)->own.aircraft;
    const float sight_m = test_catalog()->aircraft[aircraft].sight_range_m;
    client_place(west, flight_level(vec3_of(0, 0, 3000), GLM_PIf, 200));
    client_place(east, flight_level(vec3_of(sight_m - 500, 0, 3000), 0, 200));
    rig_run(rig, 1);
    assert_non_null(view_contact(&session_scene(west->session)->view, client_seat(east)));

    rig_run(rig, 0.7);
    const View *view = &session_scene(west->session)->view;
    assert_int_equal(view->contact_count, 0);
    assert_int_equal(view->bearing, 0);
    rig_destroy(rig);
}

TEST(a_crowded_sky_fits_the_packets_and_all_of_it_is_seen)
{
    Rig *rig = rig_with_bots(SEATS_MAX);
    const Client *client = rig_connect(rig, WEATHER_ROUGH, stand_in_cruising());
    rig_run(rig, 1);
    for (SeatId seat = 0; seat < SEATS_MAX; seat++) {
        const vec3s place_m = vec3_of(10 * (float)seat, 0, 3000);
        world_spawn(&rig_match(rig)->world, seat,
                    (Spawn){.flight = flight_level(place_m, (float)seat, 200)}, test_catalog());
    }
    rig_run(rig, 2);

    assert_int_equal(session_scene(client->session)->view.contact_count, SEATS_MAX - 1);
    rig_destroy(rig);
}

typedef struct Seen {
    int tracers;
    bool bursts[BURST_KIND_COUNT];
} Seen;

static void note_effects(void *context, Client *client __attribute__((unused)), const Scene *scene)
{
    Seen *seen = context;
    seen->tracers += scene->effects.tracer_count;
    for (int i = 0; i < scene->effects.burst_count; i++) {
        seen->bursts[scene->effects.bursts[i].kind] = true;
    }
}

TEST(a_kill_shows_as_tracers_hits_an_explosion_a_feed_line_and_a_score)
{
    Rig *rig = rig_create(rig_empty_match(12, 1));
    Chaser chaser = chaser_create(FLAWS_NONE, 1);
    Client *shooter = rig_connect(rig, WEATHER_ROUGH, stand_in_chasing(&chaser));
    const Client *victim = rig_connect(rig, WEATHER_ROUGH, stand_in_cruising());
    rig_run(rig, WARM_UP_S + 1);

    Seen seen = {0};
    shooter->hooks = (Hooks){&seen, .on_frame = note_effects};
    client_place(shooter, jet_level_at(3000, 200));
    client_place(victim, flight_level(vec3_of(400, 0, 3000), 0, 200));
    rig_run(rig, 3);

    const Scene *scene = session_scene(shooter->session);
    assert_true(seen.tracers > 0 && seen.bursts[BURST_HIT] && seen.bursts[BURST_EXPLOSION]);
    assert_int_equal(scene->feed_count, 1);
    assert_string_equal(scene->feed[0].killer.text, "Stand-in 0");
    assert_string_equal(scene->feed[0].victim.text, "Stand-in 1");
    assert_int_equal(scene->standings[scene->view.seat].kills, 1);
    assert_int_equal(session_totals(victim->session).deaths, 1);
    rig_destroy(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_person_takes_a_bots_seat_and_hands_it_back),
        cmocka_unit_test(a_full_server_says_so),
        cmocka_unit_test(a_silent_pilot_stops_firing_levels_off_and_then_counts_as_dropped),
        cmocka_unit_test(a_client_notices_a_dead_server_within_five_seconds),
        cmocka_unit_test(the_clocks_recover_from_freezes_outages_and_a_change_of_route),
        cmocka_unit_test(packets_that_come_again_up_to_a_second_late_move_no_clock),
        cmocka_unit_test(play_goes_on_while_the_tick_counter_wraps),
        cmocka_unit_test(a_jet_that_leaves_sight_is_gone_and_leaves_a_bearing),
        cmocka_unit_test(a_crowded_sky_fits_the_packets_and_all_of_it_is_seen),
        cmocka_unit_test(a_kill_shows_as_tracers_hits_an_explosion_a_feed_line_and_a_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
