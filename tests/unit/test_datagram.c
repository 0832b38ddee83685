#include <stdlib.h>
#include <string.h>

#include "common/world/rng.h"
#include "proto/link/datagram.h"
#include "proto/link/status.h"
#include "tests/support/testing.h"

/* For peer 5: an acknowledgement, then three unsequenced bytes. */
static const uint8_t SOUND[] = {
    0x00, 0x05, 0x01, 0, 0, 1, 0, 1, 0, 9, 0x49, 1, 0, 0, 0, 1, 0, 3, 'a', 'b', 'c',
};
enum {
    FIRST_COMMAND_END = 10,
};

static const ServerStatus STATUS = {
    .name = {"Zoë's \"den\" \\"},
    .mode = {"ffa"},
    .map = {"open"},
    .slots = 12,
    .humans = 3,
    .bots = 9,
    .protocol = 7,
};

/* On the heap and with no room to spare, so that a read past the end is caught. */
static DatagramKind kind_of(const uint8_t *bytes, size_t size)
{
    uint8_t *copy = malloc(size);
    memcpy(copy, bytes, size);
    const DatagramKind kind = datagram_inspect(copy, size).kind;
    free(copy);
    return kind;
}

TEST(whole_commands_pass_and_name_their_peer)
{
    const Datagram datagram = datagram_inspect(SOUND, sizeof SOUND);
    assert_int_equal(datagram.kind, DATAGRAM_PEER);
    assert_int_equal(datagram.peer, 5);
}

TEST(a_datagram_cut_inside_a_command_is_junk)
{
    for (size_t size = 1; size < sizeof SOUND; size++) {
        assert_int_equal(kind_of(SOUND, size),
                         size == FIRST_COMMAND_END ? DATAGRAM_PEER : DATAGRAM_JUNK);
    }
}

TEST(random_bytes_are_almost_always_junk)
{
    Rng rng = {1};
    int passed = 0;
    for (int round = 0; round < 20000; round++) {
        uint8_t bytes[64];
        for (size_t i = 0; i < sizeof bytes; i++) {
            bytes[i] = (uint8_t)rng_next(&rng);
        }
        passed += kind_of(bytes, 1 + (size_t)rng_below(&rng, sizeof bytes)) != DATAGRAM_JUNK;
    }
    assert_in_range(passed, 0, 200);
}

TEST(a_status_request_counts_only_at_its_full_length)
{
    const StatusDatagram request = status_request(1);
    assert_int_equal(kind_of(request.bytes, request.size), DATAGRAM_QUERY);
    assert_int_equal(kind_of(request.bytes, request.size - 1), DATAGRAM_JUNK);
}

TEST(an_answer_is_never_taken_for_a_request)
{
    const StatusDatagram answer = status_answer(status_request(1).bytes, &STATUS);
    assert_int_equal(kind_of(answer.bytes, sizeof answer.bytes), DATAGRAM_JUNK);
}

TEST(a_status_arrives_as_it_was_sent)
{
    const StatusDatagram answer = status_answer(status_request(42).bytes, &STATUS);
    ServerStatus read;
    assert_true(status_read_answer((Bytes){answer.bytes, answer.size}, 42, &read));
    assert_string_equal(status_json(&read).text,
                        "{\"name\":\"Zoë's \\\"den\\\" \\\\\",\"mode\":\"ffa\",\"map\":\"open\","
                        "\"slots\":12,\"humans\":3,\"bots\":9,\"protocol\":7,\"password\":false,"
                        "\"rating\":0,\"fingerprint\":\"00000000000000000000000000000000\"}");
}

TEST(the_longest_status_is_no_larger_than_its_request)
{
    ServerStatus longest = {.slots = 256, .humans = 256, .bots = 256, .protocol = 65535};
    memset(longest.name.text, '"', NAME_BYTES_MAX);
    longest.mode = longest.name;
    longest.map = longest.name;

    const StatusDatagram request = status_request(1);
    const StatusDatagram answer = status_answer(request.bytes, &longest);
    ServerStatus read;
    assert_true(answer.size <= request.size);
    assert_true(status_read_answer((Bytes){answer.bytes, answer.size}, 1, &read));
}

TEST(an_answer_that_is_cut_short_or_to_another_request_is_ignored)
{
    const StatusDatagram answer = status_answer(status_request(42).bytes, &STATUS);
    ServerStatus read;
    assert_false(status_read_answer((Bytes){answer.bytes, answer.size}, 43, &read));
    for (size_t size = 0; size < answer.size; size++) {
        assert_false(status_read_answer((Bytes){answer.bytes, size}, 42, &read));
    }
}

TEST(an_answer_with_control_characters_in_a_name_is_ignored)
{
    ServerStatus hostile = STATUS;
    hostile.name = (Name){"\033[2J"};
    const StatusDatagram answer = status_answer(status_request(1).bytes, &hostile);
    ServerStatus read;
    assert_false(status_read_answer((Bytes){answer.bytes, answer.size}, 1, &read));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whole_commands_pass_and_name_their_peer),
        cmocka_unit_test(a_datagram_cut_inside_a_command_is_junk),
        cmocka_unit_test(random_bytes_are_almost_always_junk),
        cmocka_unit_test(a_status_request_counts_only_at_its_full_length),
        cmocka_unit_test(an_answer_is_never_taken_for_a_request),
        cmocka_unit_test(a_status_arrives_as_it_was_sent),
        cmocka_unit_test(the_longest_status_is_no_larger_than_its_request),
        cmocka_unit_test(an_answer_that_is_cut_short_or_to_another_request_is_ignored),
        cmocka_unit_test(an_answer_with_control_characters_in_a_name_is_ignored),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
