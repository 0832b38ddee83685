/* Connections with no seat, and who is told what bots think. */
#include "tests/harness/rig.h"
#include "tests/harness/stand_ins.h"
#include "tests/support/flying.h"
#include "tests/support/matches.h"

typedef struct Tap {
    int explanations;
    int weighings;
    Encoded weighed; /* the last explanation that had a weighing */
} Tap;

static void tap_packet(void *context, Client *client __attribute__((unused)), Packet packet)
{
    Tap *tap = context;
    Message message;
    assert_true(message_decode(packet, &message));
    if (message.kind != MESSAGE_EXPLANATION) {
        return;
    }
    tap->explanations++;
    if (message.explanation.thought.has_weighing) {
        tap->weighings++;
        message_encode(&message, &tap->weighed);
    }
}

static Client *watch(Client *client, SeatId seat, Tap *tap)
{
    client->hooks = (Hooks){tap, .on_packet = tap_packet};
    session_watch(client->session, seat);
    return client;
}

static void assert_refused(const Client *client, const char *reason)
{
    assert_int_equal(session_state(client->session), SESSION_ENDED);
    assert_contains(session_end_reason(client->session), reason);
    assert_true(client->is_closed);
}

static void receive(const Client *client, Message *message)
{
    Encoded encoded;
    message_encode(message, &encoded);
    session_receive(client->session, encoded_packet(&encoded), client->rig->now_s);
}

TEST(a_spectator_wakes_the_server_takes_no_seat_and_sees_every_jet)
{
    MatchSettings settings = settings_for(MODE_FFA, 12, 12);
    settings.maps.ids[0] = (Name){"canyons"};
    Rig *rig = rig_create_for_spectators(settings, 1, false);
    assert_true(host_is_asleep(rig->host));

    const Client *spectator = rig_connect_spectator(rig, WEATHER_ROUGH);
    rig_run(rig, 3);
    const HostStatus status = host_status(rig->host);
    assert_true(status.humans == 0 && status.bots == 12 && status.spectators == 1);
    assert_int_equal(client_seat(spectator), NO_SEAT);

    const Scene *scene = session_scene(spectator->session);
    assert_int_equal(scene->view.contact_count, 12);
    for (SeatId seat = 0; seat < 12; seat++) {
        const vec3s true_m = rig_match(rig)->world.jets[seat].own.flight.position_m;
        const vec3s shown_m = view_contact(&scene->view, seat)->position_m;
        ASSERT_BETWEEN(glms_vec3_distance(shown_m, true_m), 1, 100);
    }

    rig_run(rig, 12);
    assert_int_equal(session_state(spectator->session), SESSION_PLAYING);
    host_disconnect(rig->host, 0);
    assert_true(host_is_asleep(rig->host));
    rig_destroy(rig);
}

TEST(spectators_join_a_full_match_up_to_their_limit_and_one_who_leaves_makes_room)
{
    Rig *rig = rig_create_for_spectators(rig_empty_match(2, 1), 2, false);
    for (int i = 0; i < 2; i++) {
        rig_connect(rig, WEATHER_PERFECT, stand_in_cruising());
        rig_connect_spectator(rig, WEATHER_PERFECT);
    }
    const Client *late = rig_connect_spectator(rig, WEATHER_PERFECT);
    rig_run(rig, 1);
    assert_true(host_status(rig->host).humans == 2 && host_status(rig->host).spectators == 2);
    assert_refused(late, "all the spectators that it allows");

    rig->clients[1]->is_frozen = true;
    rig_run(rig, 11);
    const Client *patient = rig_connect_spectator(rig, WEATHER_PERFECT);
    rig_run(rig, 1);
    assert_int_equal(client_seat(patient), NO_SEAT);
    rig_destroy(rig);
}

TEST(a_host_can_forbid_spectators)
{
    Rig *rig = rig_create_for_spectators(rig_empty_match(2, 1), 0, true);
    const Client *spectator = rig_connect_spectator(rig, WEATHER_PERFECT);
    rig_run(rig, 1);
    assert_refused(spectator, "allows no spectators");
    assert_int_equal(session_totals(spectator->session).snapshots, 0);
    rig_destroy(rig);
}

TEST(a_second_hello_makes_no_pilot_a_spectator_and_no_spectator_a_pilot)
{
    Rig *rig = rig_create_for_spectators(settings_for(MODE_FFA, 4, 4), 2, true);
    Tap tap = {0};
    Client *pilot = rig_connect(rig, WEATHER_PERFECT, stand_in_cruising());
    Client *spectator = rig_connect_spectator(rig, WEATHER_PERFECT);
    rig_run(rig, 1);
    watch(pilot, (SeatId)(client_seat(pilot) ^ 1), &tap);

    Message hello = {.kind = MESSAGE_HELLO, .hello = {.name = {"Twice"}}};
    client_send(spectator, &hello);
    client_send(spectator, &(Message){.kind = MESSAGE_CHOICE, .choice = {1, .team = TEAM_RED}});
    hello.hello.spectates = true;
    client_send(pilot, &hello);
    rig_run(rig, 1);
    assert_true(host_status(rig->host).humans == 1 && host_status(rig->host).spectators == 1);
    assert_int_equal(tap.explanations, 0);
    rig_destroy(rig);
}

TEST(a_spectator_is_told_the_followed_bots_thoughts_five_times_a_second_in_every_mode)
{
    for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
        Rig *rig = rig_create_for_spectators(settings_for(mode, 2, 2), 1, true);
        Tap tap = {0};
        const Client *spectator = watch(rig_connect_spectator(rig, WEATHER_ROUGH), 1, &tap);
        rig_run(rig, 1);
        tap = (Tap){0};
        rig_run(rig, 2);
        assert_int_equal(tap.explanations, 10);

        const Scene *scene = session_scene(spectator->session);
        assert_null(scene_thought(scene, 0));
        assert_non_null(scene_thought(scene, 1));
        assert_int_equal(scene_thought(scene, 1)->agenda.goal,
                         rig_match(rig)->seats[1].bot.sortie.agenda.goal);
        assert_int_equal(scene->view.self.team, scene->standings[1].team);

        session_watch(spectator->session, NO_SEAT);
        rig_run(rig, 2);
        assert_null(scene_thought(session_scene(spectator->session), 1));
        rig_destroy(rig);
    }
}

TEST(a_pilot_is_never_sent_a_thought_even_while_eliminated_and_watching)
{
    Rig *rig = rig_create_for_spectators(settings_for(MODE_ELIMINATION, 4, 4), 1, true);
    Client *pilot = rig_connect(rig, WEATHER_PERFECT, stand_in_cruising());
    rig_run(rig, 1);
    const SeatId bot = (SeatId)(client_seat(pilot) ^ 1);
    Tap of_pilot = {0};
    Tap of_spectator = {0};
    watch(pilot, bot, &of_pilot);
    watch(rig_connect_spectator(rig, WEATHER_PERFECT), bot, &of_spectator);

    rig_run(rig, WARM_UP_S);
    ditch(rig_match(rig), client_seat(pilot));
    rig_run(rig, 1);
    assert_true(scene_own_standing(session_scene(pilot->session)).eliminated);

    of_spectator = (Tap){0};
    rig_run(rig, 2);
    assert_int_equal(of_spectator.explanations, 10);
    assert_int_equal(of_pilot.explanations, 0);
    rig_destroy(rig);
}

TEST(no_thought_is_sent_where_the_host_does_not_allow_it)
{
    Rig *rig = rig_create_for_spectators(settings_for(MODE_FFA, 4, 4), 1, false);
    Tap tap = {0};
    const Client *spectator = watch(rig_connect_spectator(rig, WEATHER_PERFECT), 1, &tap);
    rig_run(rig, 3);
    assert_int_equal(client_seat(spectator), NO_SEAT);
    assert_false(session_scene(spectator->session)->insight.is_offered);
    assert_int_equal(tap.explanations, 0);
    rig_destroy(rig);
}

TEST(a_person_an_empty_seat_and_one_beyond_the_match_have_no_thoughts)
{
    Rig *rig = rig_create_for_spectators(rig_empty_match(4, 1), 1, true);
    const Client *pilot = rig_connect(rig, WEATHER_PERFECT, stand_in_cruising());
    Client *spectator = rig_connect_spectator(rig, WEATHER_PERFECT);
    rig_run(rig, 1);

    Tap tap = {0};
    const SeatId seats[] = {client_seat(pilot), (SeatId)(client_seat(pilot) ^ 1), SEATS_MAX - 1};
    for (int i = 0; i < 3; i++) {
        watch(spectator, seats[i], &tap);
        rig_run(rig, 1);
    }
    assert_int_equal(tap.explanations, 0);
    rig_destroy(rig);
}

static Rig *rig_with_a_dogfight_watched(Tap *tap)
{
    Rig *rig = rig_create_for_spectators(settings_for(MODE_FFA, 4, 4), 1, true);
    watch(rig_connect_spectator(rig, WEATHER_PERFECT), 1, tap);
    for (int tick = 0; tick < 90 * TICKS_PER_S && tap->weighings == 0; tick++) {
        rig_run(rig, 1.0 / TICKS_PER_S);
    }
    assert_int_equal(tap->weighings, 1);
    return rig;
}

TEST(the_weighed_paths_arrive_as_the_bot_flew_them)
{
    Tap tap = {0};
    Rig *rig = rig_with_a_dogfight_watched(&tap);
    const Match *match = rig_match(rig);
    View view;
    Thought thought;
    match_view(match, 1, test_catalog(), &view);
    bot_explain(&match->seats[1].bot, &view, academy_wisdom(&match->academy), &thought);

    rig_run(rig, 0.05);
    const Weighing *told = &scene_thought(session_scene(rig->clients[0]->session), 1)->weighing;
    assert_int_equal(told->chosen, thought.weighing.chosen);
    assert_int_equal(told->decisive, thought.weighing.decisive);
    for (Manoeuvre manoeuvre = 0; manoeuvre < MANOEUVRE_COUNT; manoeuvre++) {
        const WeighedPath *flown = &thought.weighing.paths[manoeuvre];
        const WeighedPath *path = &told->paths[manoeuvre];
        ASSERT_BETWEEN(path->score - flown->score, -0.001F, 0.001F);
        for (int i = 0; i < WEIGHED_PATH_POINTS; i++) {
            ASSERT_BETWEEN(glms_vec3_distance(path->points_m[i], flown->points_m[i]), 0, 0.25F);
        }
    }
    rig_destroy(rig);
}

TEST(an_overtaken_thought_does_not_replace_a_newer)
{
    Tap tap = {0};
    Rig *rig = rig_with_a_dogfight_watched(&tap);
    const Client *spectator = rig->clients[0];
    const Encoded old = tap.weighed;
    rig_run(rig, 0.5);

    const Tick newest = session_scene(spectator->session)->insight.tick;
    session_receive(spectator->session, encoded_packet(&old), rig->now_s);
    assert_int_equal(session_scene(spectator->session)->insight.tick, newest);
    rig_destroy(rig);
}

TEST(a_client_takes_no_seat_jet_or_thought_that_it_did_not_ask_for)
{
    Rig *rig = rig_create_for_spectators(settings_for(MODE_FFA, 4, 4), 2, true);
    const Client *pilot = rig_connect(rig, WEATHER_PERFECT, stand_in_cruising());
    const Client *spectator = rig_connect_spectator(rig, WEATHER_PERFECT);
    rig_run(rig, 1);

    receive(pilot, &(Message){.kind = MESSAGE_EXPLANATION, .explanation.seat = 1});
    assert_null(scene_thought(session_scene(pilot->session), 1));

    Message snapshot = {.kind = MESSAGE_SNAPSHOT};
    snapshot.snapshot.tick = (rig_match(rig)->world.tick + 4) & ~1U;
    snapshot.snapshot.self = client_true_jet(pilot)->own;
    receive(spectator, &snapshot);
    assert_int_equal(session_scene(spectator->session)->view.self.status, JET_ABSENT);

    const Client *seated = rig_connect_spectator(rig, WEATHER_PERFECT);
    const Client *unseated = rig_connect(rig, WEATHER_PERFECT, stand_in_cruising());
    receive(seated, &(Message){.kind = MESSAGE_WELCOME, .welcome = {{"Odd"}, {"You"}, .seat = 0}});
    receive(unseated,
            &(Message){.kind = MESSAGE_WELCOME, .welcome = {{"Odd"}, {"You"}, .seat = NO_SEAT}});
    assert_int_equal(session_state(seated->session), SESSION_ENDED);
    assert_int_equal(session_state(unseated->session), SESSION_ENDED);
    rig_destroy(rig);
}

static void assert_seat_or_none(SeatId seat)
{
    assert_true(seat >= NO_SEAT && seat < SEATS_MAX);
}

/* Everything that the overlay takes as an index, a count or a place. */
static void assert_sound(const Thought *thought)
{
    const Agenda *agenda = &thought->agenda;
    assert_true(agenda->goal < GOAL_COUNT && thought->action < BOT_ACTION_COUNT &&
                thought->reflex < REFLEX_COUNT && thought->weighing.chosen < MANOEUVRE_COUNT &&
                thought->weighing.decisive < EVALUATOR_COUNT);
    assert_seat_or_none(thought->subject.seat);
    assert_in_range(agenda->plan_count, 0, PLANS_MAX);
    assert_in_range(agenda->errand_count, 0, ERRANDS_MAX);
    assert_in_range(thought->threat_count, 0, THREATS_MAX);

    for (int i = 0; i < agenda->plan_count; i++) {
        assert_true(agenda->plans[i] < PLAN_COUNT);
    }
    for (int i = 0; i < agenda->errand_count; i++) {
        assert_true(agenda->errands[i].strategy < STRATEGY_COUNT);
        assert_seat_or_none(agenda->errands[i].subject.seat);
    }
    for (int i = 0; i < thought->threat_count; i++) {
        const Threat *threat = &thought->threats[i];
        assert_true(threat->kind < THREAT_KIND_COUNT && threat->sector.range < RANGE_BAND_COUNT &&
                    threat->sector.pointing < POINTING_COUNT);
        assert_seat_or_none(threat->seat);
        ASSERT_BETWEEN(threat->level, 0, 1);
    }
    for (Manoeuvre manoeuvre = 0; manoeuvre < MANOEUVRE_COUNT; manoeuvre++) {
        const WeighedPath *path = &thought->weighing.paths[manoeuvre];
        assert_true(isfinite(path->score));
        for (int i = 0; i < WEIGHED_PATH_POINTS; i++) {
            ASSERT_BETWEEN(glms_vec3_norm(path->points_m[i]), 0, 2 * WORLD_REACH_M);
        }
    }
}

TEST(a_mangled_thought_is_dropped_or_is_in_range_and_true_ones_soon_return)
{
    Tap tap = {0};
    Rig *rig = rig_with_a_dogfight_watched(&tap);
    Session *session = rig->clients[0]->session;

    int accepted = 0;
    const int tries = 5000;
    for (int i = 0; i < tries; i++) {
        Encoded mangled = tap.weighed;
        const int reach = i % 2 == 0 ? 24 : (int)mangled.size - 1; /* the indices come first */
        for (int flips = 1 + rng_below(&rig->rng, 4); flips > 0; flips--) {
            mangled.bytes[1 + rng_below(&rig->rng, reach)] = (uint8_t)rng_next(&rig->rng);
        }

        Message message;
        if (message_decode(encoded_packet(&mangled), &message)) {
            assert_sound(&message.explanation.thought);
            accepted++;
        }
        session_receive(session, encoded_packet(&mangled), rig->now_s);
    }
    assert_in_range(accepted, 100, tries - 100);

    for (int frame = 0; frame < 15; frame++) {
        rig_run(rig, 0.1);
        session_scene(session);
    }
    const Insight *insight = &session_scene(session)->insight;
    assert_in_range(ticks_between(insight->tick, rig_match(rig)->world.tick), 0, TICKS_PER_S);
    rig_destroy(rig);
}

TEST(the_fullest_thought_fits_one_packet)
{
    const Subject everything = {.has_place = true};
    Message message = {.kind = MESSAGE_EXPLANATION};
    Thought *thought = &message.explanation.thought;
    *thought = (Thought){
        .agenda = {.plan_count = PLANS_MAX, .errand_count = ERRANDS_MAX},
        .subject = everything,
        .threat_count = THREATS_MAX,
        .has_weighing = true,
    };
    for (int i = 0; i < ERRANDS_MAX; i++) {
        thought->agenda.errands[i].subject = everything;
    }

    Encoded encoded;
    message_encode(&message, &encoded);
    assert_int_equal(encoded.channel, CHANNEL_FAST);
    assert_true(message_decode(encoded_packet(&encoded), &message));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_spectator_wakes_the_server_takes_no_seat_and_sees_every_jet),
        cmocka_unit_test(
            spectators_join_a_full_match_up_to_their_limit_and_one_who_leaves_makes_room),
        cmocka_unit_test(a_host_can_forbid_spectators),
        cmocka_unit_test(a_second_hello_makes_no_pilot_a_spectator_and_no_spectator_a_pilot),
        cmocka_unit_test(
            a_spectator_is_told_the_followed_bots_thoughts_five_times_a_second_in_every_mode),
        cmocka_unit_test(a_pilot_is_never_sent_a_thought_even_while_eliminated_and_watching),
        cmocka_unit_test(no_thought_is_sent_where_the_host_does_not_allow_it),
        cmocka_unit_test(a_person_an_empty_seat_and_one_beyond_the_match_have_no_thoughts),
        cmocka_unit_test(the_weighed_paths_arrive_as_the_bot_flew_them),
        cmocka_unit_test(an_overtaken_thought_does_not_replace_a_newer),
        cmocka_unit_test(a_client_takes_no_seat_jet_or_thought_that_it_did_not_ask_for),
        cmocka_unit_test(a_mangled_thought_is_dropped_or_is_in_range_and_true_ones_soon_return),
        cmocka_unit_test(the_fullest_thought_fits_one_packet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
