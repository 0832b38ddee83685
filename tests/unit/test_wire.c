#include "proto/wire/message.h"
#include "tests/support/flying.h"

TEST(small_numbers_of_every_size_come_back_and_near_zero_are_short)
{
    Rng rng = {1};
    for (int i = 0; i < 10000; i++) {
        const int reach = 1 << rng_below(&rng, 28);
        const int order = rng_below(&rng, 6);
        int32_t written = rng_below(&rng, 2 * reach) - reach;

        uint8_t bytes[16];
        Wire writer = wire_writer(bytes, sizeof bytes);
        wire_small(&writer, &written, order);

        int32_t read = 0;
        Wire reader = wire_reader(bytes, wire_size(&writer));
        wire_small(&reader, &read, order);
        assert_false(writer.failed || reader.failed);
        assert_int_equal(read, written);
        assert_true(written != 0 || writer.at_bit == (size_t)order + 1);
    }
}

TEST(a_failed_read_yields_the_least_value)
{
    const uint8_t ones[] = {0xFF, 0xFF, 0xFF, 0xFF};
    uint8_t count = 0;
    Wire wire = wire_reader(ones, sizeof ones);
    wire_u8(&wire, &count, 1, 6);
    assert_true(wire.failed);
    assert_int_equal(count, 1);

    float not_a_number = 0;
    wire = wire_reader(ones, sizeof ones);
    wire_float(&wire, &not_a_number, -1, 1);
    assert_true(wire.failed && not_a_number == -1);
}

static Contact random_contact(Rng *rng)
{
    return (Contact){
        .attitude = attitude_turn(glms_quat_identity(), random_direction(rng)),
        .position_m = glms_vec3_scale(random_direction(rng), 20000),
        .velocity_mps = glms_vec3_scale(random_direction(rng), 400),
        .acceleration_mps2 = glms_vec3_scale(random_direction(rng), 90),
        .status = JET_FLYING,
        .life = (uint8_t)rng_next(rng),
        .health = rng_between(rng, 0, 1),
    };
}

static Tidings tidings_of(BodyNews *news, uint8_t count)
{
    Tidings tidings = {.highest_seat = SEATS_MAX - 1, .count = count};
    Wire wire = wire_writer(tidings.bytes, sizeof tidings.bytes);
    for (int i = 0; i < count; i++) {
        wire_body_news(&wire, &news[i], tidings.highest_seat);
    }
    assert_false(wire.failed);
    tidings.size = (uint16_t)wire_size(&wire);
    return tidings;
}

TEST(a_sample_comes_back_as_rounded_from_any_baseline_at_any_grain)
{
    const float errors_m[GRAIN_COUNT] = {0.03F, 0.14F, 0.47F};
    Rng rng = {2};
    for (int i = 0; i < 3000; i++) {
        const Contact contacts[] = {random_contact(&rng), random_contact(&rng)};
        const Sample earlier = sample_of_jet(&contacts[0]);
        const Sample sample = sample_of_jet(&contacts[1]);
        const uint8_t age = (uint8_t)rng_below(&rng, BASELINE_AGE_MAX + 1);
        const Sample *baseline = age > 0 ? &earlier : NULL;
        const Grain grain = (Grain)rng_below(&rng, GRAIN_COUNT);

        BodyNews news = body_news_of(body_of_jet(200), &sample, grain, baseline, age);
        const Tidings tidings = tidings_of(&news, 1);
        assert_true(tidings_read(&tidings, &news));

        const Sample restored = body_news_sample(&news, baseline);
        const Sample rounded = sample_rounded(&sample, grain);
        assert_memory_equal(&restored, &rounded, sizeof sample);
        assert_true(sample_is_valid(&restored, test_catalog()));

        const vec3s position_m = sample_kinematics(&restored).motion.position_m;
        ASSERT_BETWEEN(glms_vec3_distance(position_m, contacts[1].position_m), 0, errors_m[grain]);
    }
}

static Sample sample_at_the_limit(float sign, uint8_t counters)
{
    const vec3s far = glms_vec3_broadcast(sign * 1e9F);
    return sample_of_jet(&(Contact){.attitude = {{sign, sign, sign, sign}},
                                    .position_m = far,
                                    .velocity_mps = glms_vec3_scale(far, counters > 0 ? 1 : 3e-8F),
                                    .acceleration_mps2 = far,
                                    .health = sign,
                                    .power = sign,
                                    .status = JET_FLYING,
                                    .aircraft = counters,
                                    .life = counters,
                                    .hits_taken = counters,
                                    .flares_dropped = counters});
}

TEST(the_longest_news_fits_its_buffer)
{
    const Sample baseline = sample_at_the_limit(-1, 0);
    const Sample sample = sample_at_the_limit(1, UINT8_MAX);
    for (int age = 1; age <= BASELINE_AGE_MAX; age++) {
        BodyNews news = body_news_of(0, &sample, GRAIN_FINE, &baseline, (uint8_t)age);
        assert_in_range(tidings_of(&news, 1).size, 40, BODY_NEWS_BYTES_MAX - sizeof(uint32_t));
    }
}

static Encoded example_snapshot(Message *message)
{
    Rng rng = {3};
    *message = (Message){.kind = MESSAGE_SNAPSHOT, .snapshot.tick = 77};
    message->snapshot.self.status = JET_FLYING;
    message->snapshot.self.flight =
        jet_after(jet_level_at(1234, 222), (Controls){.pitch = 100, .roll = 50}, 1);

    BodyNews news[3];
    for (BodyId body = 0; body < 3; body++) {
        const Contact contact = random_contact(&rng);
        const Sample sample = sample_of_jet(&contact);
        news[body] = body_news_of(body, &sample, GRAIN_FINE, NULL, 0);
    }
    message->snapshot.tidings = tidings_of(news, 3);

    Encoded encoded;
    message_encode(message, &encoded);
    return encoded;
}

TEST(every_history_of_controls_and_every_receipt_arrives_exactly)
{
    Rng rng = {5};
    for (int i = 0; i < 2000; i++) {
        Message sent = {MESSAGE_INPUT, .input = {(Tick)rng_next(&rng), .count = INPUT_HISTORY_MAX}};
        const float reach = rng_between(&rng, 0, 1.2F);
        for (int age = 0; age < INPUT_HISTORY_MAX; age++) {
            sent.input.history[age] =
                controls_quantise(1 - rng_between(&rng, 0, reach), rng_between(&rng, -reach, reach),
                                  rng_between(&rng, 0, reach) - 1, (float)rng_below(&rng, 2));
        }
        sent.input.receipt.newest = sent.input.tick + 10 - (Tick)rng_below(&rng, 100);
        sent.input.receipt.mask = UINT32_MAX << rng_below(&rng, 2);

        const Input meant = sent.input;
        Encoded encoded;
        Message read;
        message_encode(&sent, &encoded);
        assert_true(message_decode(encoded_packet(&encoded), &read));
        assert_memory_equal(read.input.history, meant.history, sizeof meant.history);
        assert_memory_equal(&read.input.receipt, &meant.receipt, sizeof meant.receipt);
    }
}

TEST(the_own_flight_state_arrives_exactly)
{
    Message sent;
    Message read;
    const Encoded encoded = example_snapshot(&sent);
    assert_true(message_decode(encoded_packet(&encoded), &read));
    assert_memory_equal(&read.snapshot.self.flight, &sent.snapshot.self.flight,
                        sizeof(FlightState));
}

TEST(a_packet_that_is_cut_padded_oversized_or_on_the_wrong_channel_is_refused)
{
    Message message;
    const Encoded encoded = example_snapshot(&message);
    for (size_t size = 0; size <= PACKET_BYTES_MAX; size++) {
        const Packet packet = {CHANNEL_FAST, encoded.bytes, size};
        assert_int_equal(message_decode(packet, &message), size == encoded.size);
    }

    const uint8_t hello[PACKET_BYTES_MAX + 1] = {MESSAGE_HELLO};
    assert_false(message_decode((Packet){CHANNEL_RELIABLE, hello, sizeof hello}, &message));
    assert_false(message_decode((Packet){CHANNEL_RELIABLE, encoded.bytes, encoded.size}, &message));
}

TEST(a_name_with_a_control_character_is_refused)
{
    Message message = {.kind = MESSAGE_HELLO, .hello = {.name = {"AB"}}};
    Encoded encoded;
    message_encode(&message, &encoded);
    assert_true(message_decode(encoded_packet(&encoded), &message));

    /* The first letter starts seven bits into the second byte; this makes it a control character.
     */
    encoded.bytes[2] &= 0xC0;
    assert_false(message_decode(encoded_packet(&encoded), &message));
}

TEST(random_bytes_that_decode_encode_to_as_many_again)
{
    Rng rng = {4};
    int decoded = 0;
    for (int i = 0; i < 20000; i++) {
        uint8_t bytes[8];
        for (size_t at = 0; at < sizeof bytes; at++) {
            bytes[at] = (uint8_t)(rng_next(&rng) >> rng_below(&rng, 64));
        }
        bytes[0] = (uint8_t)(1 + rng_below(&rng, MESSAGE_KIND_COUNT));

        const Packet packet = {(Channel)rng_below(&rng, CHANNEL_COUNT), bytes,
                               (size_t)rng_below(&rng, sizeof bytes)};
        Message message;
        if (message_decode(packet, &message)) {
            Encoded again;
            message_encode(&message, &again);
            assert_in_range(again.size, 1, packet.size);
            decoded++;
        }
    }
    assert_true(decoded > 10);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(small_numbers_of_every_size_come_back_and_near_zero_are_short),
        cmocka_unit_test(a_failed_read_yields_the_least_value),
        cmocka_unit_test(a_sample_comes_back_as_rounded_from_any_baseline_at_any_grain),
        cmocka_unit_test(the_longest_news_fits_its_buffer),
        cmocka_unit_test(every_history_of_controls_and_every_receipt_arrives_exactly),
        cmocka_unit_test(the_own_flight_state_arrives_exactly),
        cmocka_unit_test(a_packet_that_is_cut_padded_oversized_or_on_the_wrong_channel_is_refused),
        cmocka_unit_test(a_name_with_a_control_character_is_refused),
        cmocka_unit_test(random_bytes_that_decode_encode_to_as_many_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
