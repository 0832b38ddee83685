/* A client that lies gains nothing, and one that sends junk harms nobody. */
#include <string.h>

#include "tests/harness/gunnery.h"
#include "tests/harness/stand_ins.h"
#include "tests/support/flying.h"

typedef void (*Tamper)(void *context, Client *client, Message *message);

/* The jet after three seconds of afterburner and gunfire. */
static OwnJet dash(Tamper tamper, double clock_rate)
{
    Rig *rig = rig_create(rig_empty_match(12, 1));
    Controls flat_out = {.throttle = THROTTLE_MAX, .fire = true};
    Client *client = rig_connect(rig, WEATHER_PERFECT, stand_in_holding(&flat_out));
    rig_run(rig, WARM_UP_S + 1);

    client->hooks.tamper = tamper;
    client->clock_rate = clock_rate;
    rig_run(rig, 1);
    client_place(client, jet_level_at(3000, 200));
    OwnJet *jet = &client_true_jet(client)->own;
    jet->rounds_fired = 0;
    rig_run(rig, 3);

    const OwnJet result = *jet;
    rig_destroy(rig);
    return result;
}

static void send_twice(void *context __attribute__((unused)), Client *client, Message *message)
{
    client_send(client, message);
    message->input.tick++;
    client_send(client, message);
}

TEST(sending_inputs_twice_as_fast_gains_no_speed_and_no_rounds)
{
    const OwnJet honest = dash(NULL, 1);
    ASSERT_BETWEEN(honest.flight.position_m.x, 600, 700);
    assert_in_range(honest.rounds_fired, 80, 100);

    const OwnJet cheats[] = {dash(send_twice, 1), dash(NULL, 2)};
    for (int i = 0; i < 2; i++) {
        ASSERT_BETWEEN(cheats[i].flight.position_m.x, 0, honest.flight.position_m.x);
        assert_in_range(cheats[i].rounds_fired, 0, honest.rounds_fired);
    }
}

static void claim_the_oldest_view(void *context __attribute__((unused)), Client *client,
                                  Message *message)
{
    message->input.rewind_ticks = 1000;
    client_send(client, message);
}

static void hide_receipts_too(void *context, Client *client, Message *message)
{
    message->input.receipt.newest -= 1000;
    claim_the_oldest_view(context, client, message);
}

static void flicker_the_view(void *context __attribute__((unused)), Client *client,
                             Message *message)
{
    message->input.rewind_ticks = message->input.tick % 4 < 2 ? 0 : REWIND_MAX_TICKS;
    message->input.count = 1;
    client_send(client, message);
}

/* The least and the most by which the server rewinds for this client's rounds. */
static void measure_rewind(Tamper tamper, float *least_ticks, float *most_ticks)
{
    Rig *rig = rig_create(rig_empty_match(12, 1));
    Controls firing = {.throttle = 200, .fire = true};
    rig_connect(rig, WEATHER_PERFECT, stand_in_holding(&firing))->hooks.tamper = tamper;
    rig_run(rig, WARM_UP_S + 2);

    const World *world = &rig_match(rig)->world;
    assert_true(world->round_count > 30);
    *least_ticks = INFINITY;
    *most_ticks = 0;
    for (int i = 0; i < world->round_count; i++) {
        *least_ticks = lesser(*least_ticks, world->rounds[i].rewind_ticks);
        *most_ticks = greater(*most_ticks, world->rounds[i].rewind_ticks);
    }
    rig_destroy(rig);
}

TEST(a_claimed_view_time_is_capped_and_must_be_steady)
{
    float least_ticks = 0;
    float most_ticks = 0;
    measure_rewind(claim_the_oldest_view, &least_ticks, &most_ticks);
    ASSERT_BETWEEN(most_ticks, INTERPOLATION_DELAY_MAX_TICKS, REWIND_MAX_TICKS - 4);

    measure_rewind(hide_receipts_too, &least_ticks, &most_ticks);
    ASSERT_BETWEEN(most_ticks, REWIND_MAX_TICKS - 1, REWIND_MAX_TICKS);

    measure_rewind(flicker_the_view, &least_ticks, &most_ticks);
    ASSERT_BETWEEN(most_ticks - least_ticks, 0, 1);
}

TEST(claiming_a_very_old_view_scores_no_more_hits)
{
    const Gunnery honest = gunnery_measure(WEATHER_PERFECT, (Hooks){0});
    const Gunnery liar = gunnery_measure(WEATHER_PERFECT, (Hooks){.tamper = hide_receipts_too});
    ASSERT_BETWEEN(liar.hits, 0, honest.hits);
}

/* The pitch of the newest controls is the eight bits after kind, tick and count. */
static void send_too_much_pitch(void *context __attribute__((unused)), Client *client,
                                Message *message)
{
    Encoded encoded;
    message_encode(message, &encoded);
    encoded.bytes[5] |= 0xF8;
    encoded.bytes[6] |= 0x07;
    assert_false(message_decode(encoded_packet(&encoded), message));
    pipe_send(&client->up, encoded_packet(&encoded), client->rig->now_s);
}

TEST(an_input_with_a_value_out_of_range_counts_as_silence)
{
    const OwnJet jet = dash(send_too_much_pitch, 1);
    assert_int_equal(jet.rounds_fired, 0);
    ASSERT_NEAR(jet.flight.position_m.z, 3000, 30);
}

static void send_damaged_copy(Pipe *pipe, Packet packet, Rng *rng, double now_s)
{
    uint8_t bytes[PACKET_BYTES_MAX] = {0};
    memcpy(bytes, packet.bytes, packet.size);
    for (int flips = 1 + rng_below(rng, 4); flips > 0; flips--) {
        bytes[rng_below(rng, (int)packet.size)] ^= (uint8_t)(1 << rng_below(rng, 8));
    }

    const size_t size = rng_below(rng, 4) == 0 ? (size_t)rng_below(rng, 200) : packet.size;
    pipe_send(pipe, (Packet){packet.channel, bytes, size}, now_s);
}

static void garble_upwards(void *context, Client *client, Message *message)
{
    Encoded encoded;
    message_encode(message, &encoded);
    client_send(client, message);
    send_damaged_copy(&client->up, encoded_packet(&encoded), context, client->rig->now_s);
}

TEST(damaged_packets_from_one_client_leave_the_others_playing)
{
    Rig *rig = rig_create(rig_empty_match(4, 2));
    Rng rng = {7};
    Jinker jinker = {0};
    const Client *honest = rig_connect(rig, WEATHER_PERFECT, stand_in_jinking(&jinker));
    Client *vandal = rig_connect(rig, WEATHER_ROUGH, stand_in_cruising());
    vandal->hooks = (Hooks){.context = &rng, .tamper = garble_upwards};
    rig_run(rig, 120);

    assert_int_equal(session_state(honest->session), SESSION_PLAYING);
    assert_in_range(session_totals(honest->session).snapshots, 3595, 3600);
    rig_destroy(rig);
}

static void garble_downwards(void *context, Client *client, Packet packet)
{
    send_damaged_copy(&client->down, packet, context, client->rig->now_s);
}

static void expect_a_drawable_scene(void *context __attribute__((unused)), Client *client,
                                    const Scene *scene)
{
    assert_non_null(client);
    assert_true(glms_vec3_isvalid(scene->view.self.flight.position_m));
    for (int i = 0; i < scene->view.contact_count; i++) {
        const Contact *contact = &scene->view.contacts[i];
        assert_true(glms_vec3_isvalid(contact->position_m));
        assert_true(contact->aircraft < test_catalog()->aircraft_count);
    }
}

TEST(damaged_packets_from_the_server_never_give_a_scene_that_cannot_be_drawn)
{
    for (uint64_t seed = 0; seed < 100; seed++) {
        MatchSettings settings = rig_empty_match(6, seed);
        settings.fill = 6;
        Rig *rig = rig_create(settings);
        Rng rng = {seed};
        Chaser chaser = chaser_create(FLAWS_NONE, seed);
        rig_connect(rig, WEATHER_PERFECT, stand_in_chasing(&chaser))->hooks =
            (Hooks){&rng, .on_packet = garble_downwards, .on_frame = expect_a_drawable_scene};
        rig_run(rig, 6);
        rig_destroy(rig);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sending_inputs_twice_as_fast_gains_no_speed_and_no_rounds),
        cmocka_unit_test(a_claimed_view_time_is_capped_and_must_be_steady),
        cmocka_unit_test(claiming_a_very_old_view_scores_no_more_hits),
        cmocka_unit_test(an_input_with_a_value_out_of_range_counts_as_silence),
        cmocka_unit_test(damaged_packets_from_one_client_leave_the_others_playing),
        cmocka_unit_test(damaged_packets_from_the_server_never_give_a_scene_that_cannot_be_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
