/* Pausing and restarting, and who may. */
#include "tests/harness/rig.h"
#include "tests/harness/stand_ins.h"
#include "tests/support/flying.h"
#include "tests/support/matches.h"

/* Longer than anybody's patience. */
#define LONG_PAUSE_S 30.0

static const Scene *scene_of(const Client *client)
{
    assert_int_equal(session_state(client->session), SESSION_PLAYING);
    return session_scene(client->session);
}

static Client *owner_in_play(Weather weather, Pilot pilot)
{
    Rig *rig = rig_create_for_spectators(settings_for(MODE_FFA, 4, 2), 1, false);
    Client *owner = rig_connect_owner(rig, weather, pilot);
    rig_run(rig, WARM_UP_S + 1);
    assert_int_equal(rig_match(rig)->status.phase, PHASE_PLAY);
    return owner;
}

static Client *paused_owner(void)
{
    Client *owner = owner_in_play(WEATHER_PERFECT, stand_in_cruising());
    session_pause(owner->session);
    rig_run(owner->rig, 0.5);
    assert_true(scene_of(owner)->match.is_paused);
    return owner;
}

TEST(in_a_pause_nothing_moves_or_is_sent_and_nobody_times_out)
{
    Client *owner = paused_owner();
    Rig *rig = owner->rig;
    const Tick tick = rig_match(rig)->world.tick;
    const size_t bytes = owner->up.bytes_sent + owner->down.bytes_sent;
    const double time_s = scene_of(owner)->time_s;
    const float left_s = scene_of(owner)->phase_left_s;
    const vec3s position_m = scene_of(owner)->view.self.flight.position_m;

    rig_run(rig, LONG_PAUSE_S);
    const Scene *scene = scene_of(owner);
    assert_true(host_is_asleep(rig->host) && session_is_resting(owner->session));
    assert_int_equal(rig_match(rig)->world.tick, tick);
    assert_int_equal(owner->up.bytes_sent + owner->down.bytes_sent, bytes);
    assert_true(scene->time_s == time_s && scene->phase_left_s == left_s);
    assert_true(glms_vec3_distance(scene->view.self.flight.position_m, position_m) == 0);

    session_resume(owner->session);
    assert_false(session_is_resting(owner->session));
    rig_run(rig, 1);
    assert_int_equal(rig_match(rig)->world.tick, tick + TICKS_PER_S);
    assert_false(scene_of(owner)->match.is_paused);
    rig_destroy(rig);
}

typedef struct Smoothness {
    int frames;
    vec3s last_m[2]; /* the own jet, and the other */
    float longest_step_s;
    float worst_correction_m;
} Smoothness;

static void note_step(Smoothness *seen, int jet, vec3s position_m, vec3s velocity_mps)
{
    const float step_m = glms_vec3_distance(position_m, seen->last_m[jet]);
    if (seen->frames > 0) {
        seen->longest_step_s = greater(seen->longest_step_s, step_m / glms_vec3_norm(velocity_mps));
    }
    seen->last_m[jet] = position_m;
}

static void note_frame(void *context, Client *client __attribute__((unused)), const Scene *scene)
{
    Smoothness *seen = context;
    const View *view = &scene->view;
    assert_int_equal(view->contact_count, 1);
    note_step(seen, 0, view->self.flight.position_m, view->self.flight.velocity_mps);
    note_step(seen, 1, view->contacts[0].position_m, view->contacts[0].velocity_mps);
    seen->worst_correction_m = greater(seen->worst_correction_m, scene->network.correction_m);
    seen->frames++;
}

TEST(no_jet_jumps_and_no_input_is_lost_across_pauses)
{
    const Weather weathers[] = {WEATHER_PERFECT, {.round_trip_s = 0.15F}};
    for (int i = 0; i < 2; i++) {
        Jinker jinker = {0};
        Client *owner = owner_in_play(weathers[i], stand_in_jinking(&jinker));
        const float before_m = scene_of(owner)->network.correction_m;
        Smoothness seen = {0};
        owner->hooks = (Hooks){&seen, .on_frame = note_frame};

        for (int pause = 0; pause < 4; pause++) {
            session_pause(owner->session);
            rig_run(owner->rig, 0.4 + 3.7 * pause);
            assert_true(scene_of(owner)->match.is_paused);
            session_resume(owner->session);
            rig_run(owner->rig, 0.5);
        }
        ASSERT_BETWEEN(seen.longest_step_s, 0.9F * TICK_S, 1.2F * TICK_S);
        ASSERT_BETWEEN(seen.worst_correction_m, 0, before_m + 0.001F);
        rig_destroy(owner->rig);
    }
}

TEST(a_slow_frame_at_the_end_of_a_pause_does_not_cost_the_match)
{
    for (int late_ticks = 2; late_ticks <= 20; late_ticks += 3) {
        Client *owner = paused_owner();
        session_resume(owner->session);
        owner->is_frozen = true;
        rig_run(owner->rig, late_ticks * (double)TICK_S);
        owner->is_frozen = false;
        rig_run(owner->rig, 1);

        const size_t bytes = owner->up.bytes_sent;
        rig_run(owner->rig, 0.1);
        assert_true(owner->up.bytes_sent > bytes);
        rig_destroy(owner->rig);
    }
}

TEST(a_newcomer_ends_a_pause_and_prevents_the_next)
{
    for (int spectates = 0; spectates < 2; spectates++) {
        Client *owner = paused_owner();
        Rig *rig = owner->rig;
        const Client *guest = spectates ? rig_connect_spectator(rig, WEATHER_ROUGH)
                                        : rig_connect(rig, WEATHER_ROUGH, stand_in_cruising());
        rig_run(rig, 1);
        assert_false(scene_of(owner)->match.is_paused || scene_of(guest)->match.is_paused);

        session_pause(owner->session);
        rig_run(rig, 1);
        assert_false(rig_match(rig)->status.is_paused || scene_of(owner)->match.is_paused);
        rig_destroy(rig);
    }
}

TEST(a_connection_that_never_joins_is_dropped_and_the_pause_holds)
{
    Client *owner = paused_owner();
    Rig *rig = owner->rig;
    const Tick tick = rig_match(rig)->world.tick;
    Client *mute = rig_connect(rig, WEATHER_PERFECT, stand_in_cruising());
    mute->up.count = 0;

    rig_run(rig, LONG_PAUSE_S);
    assert_true(mute->is_closed && !owner->is_closed && host_is_asleep(rig->host));
    assert_int_equal(rig_match(rig)->world.tick, tick);
    rig_destroy(rig);
}

TEST(a_server_that_died_in_a_pause_is_given_up_soon_after_resuming)
{
    Client *owner = paused_owner();
    owner->rig->is_frozen = true;
    rig_run(owner->rig, LONG_PAUSE_S);
    session_resume(owner->session);
    rig_run(owner->rig, 3);
    assert_int_equal(session_state(owner->session), SESSION_PLAYING);
    rig_run(owner->rig, 2);
    assert_contains(session_end_reason(owner->session), "fell silent");
    rig_destroy(owner->rig);
}

TEST(a_restart_clears_the_scores_keeps_the_land_and_ends_the_pause)
{
    Client *owner = owner_in_play(WEATHER_PERFECT, stand_in_cruising());
    Rig *rig = owner->rig;
    Match *match = rig_match(rig);
    const TerrainRecipe land = match->status.terrain;
    client_place(owner, jet_level_at(-10, 200));
    rig_run(rig, 0.5);
    session_pause(owner->session);
    rig_run(rig, 0.5);
    assert_int_equal(scene_own_standing(scene_of(owner)).deaths, 1);
    assert_int_equal(scene_of(owner)->feed_count, 1);

    session_restart(owner->session);
    rig_run(rig, 0.5);
    const Scene *scene = scene_of(owner);
    assert_true(scene->match.phase == PHASE_WARM_UP && !scene->match.is_paused);
    assert_true(terrain_recipes_match(scene->match.terrain, land));
    assert_int_equal(scene->view.self.status, JET_FLYING);
    assert_int_equal(scene_own_standing(scene).deaths + scene->feed_count, 0);
    ASSERT_NEAR(scene->phase_left_s, WARM_UP_S - 0.5F, 0.1F);
    rig_destroy(rig);
}

TEST(a_command_with_any_bit_of_the_secret_wrong_does_nothing)
{
    Rig *rig = rig_create(settings_for(MODE_FFA, 4, 2));
    Client *stranger = rig_connect(rig, WEATHER_PERFECT, stand_in_cruising());
    rig_run(rig, 0.5);

    for (int bit = 0; bit < 8 * SECRET_BYTES; bit++) {
        Message pause = {.kind = MESSAGE_COMMAND, .command = {OWNER_PAUSE, .secret = RIG_SECRET}};
        pause.command.secret.bytes[bit / 8] ^= (uint8_t)(1 << bit % 8);
        client_send(stranger, &pause);
    }
    rig_run(rig, 0.5);
    assert_false(scene_of(stranger)->match.is_paused);
    assert_false(scene_own_standing(scene_of(stranger)).is_owner);
    rig_destroy(rig);
}

TEST(a_malformed_command_does_nothing_even_with_the_secret)
{
    Client *owner = owner_in_play(WEATHER_PERFECT, stand_in_cruising());
    Rig *rig = owner->rig;
    Encoded pause = {0};
    message_encode(
        &(Message){.kind = MESSAGE_COMMAND, .command = {OWNER_PAUSE, .secret = RIG_SECRET}},
        &pause);

    for (size_t size = 0; size < pause.size + 4; size++) {
        if (size != pause.size) {
            host_receive(rig->host, 0, (Packet){CHANNEL_RELIABLE, pause.bytes, size});
        }
    }
    host_receive(rig->host, 0, (Packet){CHANNEL_FAST, pause.bytes, pause.size});
    Encoded unknown = pause;
    unknown.bytes[unknown.size - 1] = OWNER_COMMAND_COUNT;
    assert_false(message_decode(encoded_packet(&unknown), &(Message){0}));
    assert_false(rig_match(rig)->status.is_paused);

    host_receive(rig->host, 0, encoded_packet(&pause));
    assert_true(rig_match(rig)->status.is_paused);
    rig_destroy(rig);
}

static void discard(void *context __attribute__((unused)), PeerId peer __attribute__((unused)),
                    Packet packet __attribute__((unused)))
{
}

TEST(a_server_with_no_secret_has_no_owner)
{
    const HostSettings settings = {
        .house.name = {"Public"}, .match = settings_for(MODE_FFA, 4, 2), .academy = test_academy()};
    Host *host = host_create(&settings, test_catalog(), (Transport){.send = discard});
    Message said[] = {
        {.kind = MESSAGE_HELLO, .hello = {.name = {"Stranger"}}},
        {.kind = MESSAGE_COMMAND, .command.kind = OWNER_PAUSE},
    };

    host_connect(host, 0, &(PublicKey){0});
    for (int i = 0; i < 2; i++) {
        Encoded encoded;
        message_encode(&said[i], &encoded);
        host_receive(host, 0, encoded_packet(&encoded));
    }
    assert_int_equal(host_status(host).humans, 1);
    assert_false(host_match(host)->status.is_paused);
    host_destroy(host);
}

TEST(a_secret_is_read_back_from_its_text_and_from_no_other)
{
    Secret secret = {0};
    SecretText spelled = secret_text(&RIG_SECRET);
    assert_true(secret_parse(spelled.text, &secret) && secrets_match(&secret, &RIG_SECRET));

    spelled.text[SECRET_DIGITS - 1] = 'g';
    assert_false(secret_parse(spelled.text, &secret));
    assert_false(secret_parse("", &secret));
    assert_false(secret_parse("0123456789abcdef0123456789abcdef0", &secret));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(in_a_pause_nothing_moves_or_is_sent_and_nobody_times_out),
        cmocka_unit_test(no_jet_jumps_and_no_input_is_lost_across_pauses),
        cmocka_unit_test(a_slow_frame_at_the_end_of_a_pause_does_not_cost_the_match),
        cmocka_unit_test(a_newcomer_ends_a_pause_and_prevents_the_next),
        cmocka_unit_test(a_connection_that_never_joins_is_dropped_and_the_pause_holds),
        cmocka_unit_test(a_server_that_died_in_a_pause_is_given_up_soon_after_resuming),
        cmocka_unit_test(a_restart_clears_the_scores_keeps_the_land_and_ends_the_pause),
        cmocka_unit_test(a_command_with_any_bit_of_the_secret_wrong_does_nothing),
        cmocka_unit_test(a_malformed_command_does_nothing_even_with_the_secret),
        cmocka_unit_test(a_server_with_no_secret_has_no_owner),
        cmocka_unit_test(a_secret_is_read_back_from_its_text_and_from_no_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
