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

TEST(a_sample_comes_back_exactly_from_any_baseline)
{
    Rng rng = {2};
    for (int i = 0; i < 1000; i++) {
        const Contact contacts[] = {random_contact(&rng), random_contact(&rng)};
        const Sample baseline = sample_of_jet(&contacts[0]);
        const Sample sample = sample_of_jet(&contacts[1]);
        const int ticks = rng_below(&rng, BASELINE_AGE_MAX * SNAPSHOT_TICKS);

        const Sample residual = sample_residual(&sample, &baseline, ticks);
        const Sample restored = sample_restore(&residual, &baseline, ticks);
        assert_memory_equal(&restored, &sample, sizeof sample);
        assert_true(sample_is_valid(&restored, test_catalog()));

        const vec3s position_m = sample_kinematics(&restored).motion.position_m;
        ASSERT_BETWEEN(glms_vec3_distance(position_m, contacts[1].position_m), 0, 0.03F);
    }
}

static Encoded example_snapshot(Message *message)
{
    Rng rng = {3};
    *message = (Message){.kind = MESSAGE_SNAPSHOT, .snapshot = {.tick = 77, .body_count = 3}};
    message->snapshot.self.status = JET_FLYING;
    message->snapshot.self.flight =
        jet_after(jet_level_at(1234, 222), (Controls){.pitch = 100, .roll = 50}, 1);
    for (int i = 0; i < 3; i++) {
        const Contact contact = random_contact(&rng);
        message->snapshot.bodies[i] = (BodyNews){(BodyId)i, true, 0, sample_of_jet(&contact)};
    }

    Encoded encoded;
    message_encode(message, &encoded);
    return encoded;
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
        cmocka_unit_test(a_sample_comes_back_exactly_from_any_baseline),
        cmocka_unit_test(the_own_flight_state_arrives_exactly),
        cmocka_unit_test(a_packet_that_is_cut_padded_oversized_or_on_the_wrong_channel_is_refused),
        cmocka_unit_test(a_name_with_a_control_character_is_refused),
        cmocka_unit_test(random_bytes_that_decode_encode_to_as_many_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
