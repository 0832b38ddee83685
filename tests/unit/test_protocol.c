/* tests/data/protocol-1.txt has each of these messages as version 1 sends it, a line each. Released
 * clients rely on those bytes: add lines, and change none. */
#include <sodium.h>
#include <string.h>

#include "common/sys/files.h"
#include "proto/wire/message.h"
#include "tests/support/testing.h"

#define CAREER                                                                                     \
    {                                                                                              \
        {"Ada"}, 0xA1B2C3D4, 3, {1480, 95}, 9, 2, 41, 30, 5000, 900, 1                             \
    }

static const Message MESSAGES[] = {
    {MESSAGE_HELLO, .hello = {.wants_manifest = true}},
    {MESSAGE_HELLO, .hello = {.name = {"Zoë"}, .rejoins = true, .choice = {2, TEAM_RED, 5}}},
    {MESSAGE_GOODBYE, .goodbye = {GOODBYE_KICKED, {"manners"}}},
    {MESSAGE_WELCOME, .welcome = {{"Den"}, {"Zoë (2)"}, 11, 123456, false}},
    {MESSAGE_INPUT, .input = {.tick = 1000,
                              .count = 2,
                              .history = {{90, -30, 5, 204, .fire = true}, {.flare = true}},
                              .rewind_ticks = 8,
                              .sent_ms = 4321,
                              .receipt = {990, 0xF7},
                              .watched = NO_SEAT}},
    {MESSAGE_SNAPSHOT,
     .snapshot = {.self = {.flight = {.position_m = {{100, -200, 3000}},
                                      .velocity_mps = {{230, 0, -4}},
                                      .attitude = {{0, 0, 0, 1}},
                                      .power = 0.75F},
                           .status = JET_FLYING,
                           .team = TEAM_BLUE,
                           .health = 0.5F,
                           .missiles = {2, 0.25F},
                           .lock = {3, 1},
                           .rounds_fired = 77},
                  .tick = 1002,
                  .arena = {6000, 10000},
                  .weapons_hot = true,
                  .has_missiles = true,
                  .bearing = NO_BEARING,
                  .has_echo = true,
                  .echo_ms = 4321,
                  .tidings = {.highest_seat = 11, .count = 1, .size = 1, .bytes = {0x63}}}},
    {MESSAGE_STATUS, .status = {.mode = MODE_CTF,
                                .terrain = {1, 99, 6000},
                                .slots = 12,
                                .fill = 8,
                                .skill = SKILL_MIXED,
                                .phase = PHASE_PLAY,
                                .phase_end = 36000,
                                .score_limit = 3,
                                .winner = NO_SEAT,
                                .side_scores = {2, 1},
                                .duellists = {NO_SEAT, NO_SEAT}}},
    {MESSAGE_STANDINGS,
     .standings = {2,
                   {0, 7},
                   {{OCCUPANT_PERSON, .name = {"Ada"}, .tag = 0xA1B2C3D4, .kills = 4, .deaths = 2},
                    {OCCUPANT_BOT, -0.25F, {"Skua"}, .team = TEAM_RED, .paint = 1}}}},
    {MESSAGE_PINGS, .pings = {3, {20, 0, 150}}},
    {MESSAGE_KILL, .kill = {4, 0, DEATH_MISSILE, NO_SEAT}},
    {MESSAGE_ANNOUNCEMENT, .announcement = {ANNOUNCE_FLAG_CAPTURED, TEAM_RED, 0}},
    {MESSAGE_CHOICE, .choice = {1, TEAM_BLUE, 2}},
    {MESSAGE_MANIFEST, .manifest = {1, 10, {.id = {"f16"}, .size = 5000, .hash = 0x12345678}}},
    {MESSAGE_REQUEST, .request = {1, 4}},
    {MESSAGE_PIECE, .piece = {{1, 4}, 2, {'{', '}'}}},
    {MESSAGE_EXPLANATION, .explanation = {.tick = 1008, .seat = 7}},
    {MESSAGE_READY, .is_ready = true},
    {MESSAGE_COMMAND,
     .command = {OWNER_SET_RULES, {"fifteen letters"}, .rules = {MODE_DUEL, 2, 4, SKILL_ACE}}},
    {.kind = MESSAGE_LEAVE},
    {MESSAGE_TAKE_SEAT, .choice = {3, TEAM_NONE, 0}},
    {MESSAGE_SAYING, .saying = {true, {"Break left!"}}},
    {MESSAGE_CHAT, .chat = {CHAT_TEAM, {"Ada"}, 0xA1B2C3D4, TEAM_BLUE, false, {"Break left!"}}},
    {MESSAGE_POLL, .poll = {MOTION_MAP, {"Ada"}, {"islands"}, 2, 1, 3, 2800, true}},
    {MESSAGE_LEADERBOARD, .leaderboard = {1, {CAREER}, CAREER}},
    {MESSAGE_PUBLICITY, .publicity = {{"furball://x/0"},
                                      {true, false},
                                      27460,
                                      true,
                                      false,
                                      ROUTER_ABSENT,
                                      REGISTRATION_RELAYS}},
    {MESSAGE_HINT_WISH, .wants_hints = true},
    {MESSAGE_HINT_BAN, .forbids_hints = true},
    {MESSAGE_HINT, .hint = {{"Break left"}, true}},
    {MESSAGE_DEBRIEF, .debrief = {3,
                                  {"Ada"},
                                  600,
                                  9000,
                                  2,
                                  1,
                                  400,
                                  31,
                                  130,
                                  22.5F,
                                  40,
                                  {{true, 5200, -0.5F}},
                                  .turning_point_count = 1}},
    {MESSAGE_TURNING_POINT,
     .turning_point =
         {4000, {"Skua"}, {"Too fast."}, {"Slow down."}, .flown_m = {{{100, -200, 3000}}}}},
    {.kind = MESSAGE_DEBRIEF_WISH},
    {MESSAGE_REELS, .reels = {{"b.furball"}, {"a.furball"}, 7, 123456, true}},
    {MESSAGE_REEL_ORDER, .reel_order = {.number = 7, .offset = 16384}},
    {MESSAGE_REEL_PIECE, .reel_piece = {16384, 2, {0x89, 'F'}}},
    {MESSAGE_LESSON, .lesson = {LESSON_DRILL,
                                {"flying"},
                                {"Flying"},
                                MEDAL_NONE,
                                1,
                                {{{"Steer"}, {0, 30, 23}, 4, .medal = MEDAL_NONE}},
                                0,
                                1,
                                56,
                                TASK_RINGS,
                                2,
                                6,
                                {"Go."},
                                {180, 220},
                                130,
                                1,
                                {{{100, -200, 3000}}},
                                OCCASION_TOO_FAST,
                                {"{slower}"}}},
    {MESSAGE_HABITS, .habits = {{{1, 9, 0, 2, 0}, {0}, {0}, {0, 0, 16}}}},
    {.kind = MESSAGE_ERASE_HABITS},
};

enum {
    MESSAGE_COUNT = sizeof MESSAGES / sizeof MESSAGES[0],
};

static void assert_encodes_to(Message message, const char *hexadecimal)
{
    Encoded encoded;
    message_encode(&message, &encoded);
    char text[2 * PACKET_BYTES_MAX + 1];
    assert_string_equal(sodium_bin2hex(text, sizeof text, encoded.bytes, encoded.size),
                        hexadecimal);
}

TEST(every_message_is_written_and_read_as_version_1_has_it)
{
    FileText file;
    Error error;
    assert_true(file_read(TEST_FOLDER "/data/protocol-1.txt", 65536, &file, &error));

    char *rest = NULL;
    for (int i = 0; i < MESSAGE_COUNT; i++) {
        const char *line = strtok_r(i == 0 ? file.bytes : NULL, "\n", &rest);
        assert_non_null(line);
        assert_encodes_to(MESSAGES[i], line);

        Message message = MESSAGES[i];
        Encoded encoded;
        message_encode(&message, &encoded);
        assert_true(message_decode(encoded_packet(&encoded), &message));
        assert_encodes_to(message, line);
    }
    file_text_free(&file);
}

/* Pins the flying-on of a baseline too, which both ends must do alike. */
TEST(a_turning_jet_is_told_of_at_each_grain_as_version_1_has_it)
{
    const Sample baseline = {{3200, -6400, 96000, 1840, 0, -32, -2, 70, 9, 290, 10, 8, 420, 1, 2}};
    const Sample sample = {{18480, -5910, 95800, 1822, 149, -12, -9, 73, 9, 301, 25, 33, 412, 1,
                            2, [FIELD_HITS_TAKEN] = 1}};
    const char *const pinned[GRAIN_COUNT + 1] = {
        "07f47f1ce8cfe797e601310cb078644f5000", "27f47f06fa837e9901008861131400",
        "47f4bf41bffa0c00224b5000", "37001824565c00c76e3c46252e204a4ada8502"};

    for (Grain grain = 0; grain <= GRAIN_COUNT; grain++) {
        BodyNews news = grain < GRAIN_COUNT
                            ? body_news_of(body_of_jet(7), &sample, grain, &baseline, 8)
                            : body_news_of(body_of_missile(7, 1), &sample, GRAIN_FINE, NULL, 0);
        uint8_t bytes[BODY_NEWS_BYTES_MAX];
        char text[2 * sizeof bytes + 1];
        Wire wire = wire_writer(bytes, sizeof bytes);
        wire_body_news(&wire, &news, 11);
        assert_string_equal(sodium_bin2hex(text, sizeof text, bytes, wire_size(&wire)),
                            pinned[grain]);
    }
}

TEST(no_kind_of_message_is_left_unpinned)
{
    uint64_t kinds = 0;
    for (int i = 0; i < MESSAGE_COUNT; i++) {
        kinds |= UINT64_C(1) << MESSAGES[i].kind;
    }
    assert_int_equal(kinds, (UINT64_C(1) << MESSAGE_KIND_COUNT) - 1);
}

TEST(a_goodbye_for_a_reason_of_a_later_version_is_still_a_goodbye)
{
    Message message = {MESSAGE_GOODBYE, .goodbye = {GOODBYE_FULL, {"a new reason"}}};
    Encoded encoded;
    message_encode(&message, &encoded);
    encoded.bytes[1] = UINT8_MAX;
    assert_true(message_decode(encoded_packet(&encoded), &message));
    assert_string_equal(goodbye_text(&message.goodbye).text,
                        "the server ended the connection: a new reason");
}

TEST(the_longest_leaderboard_fits_a_packet)
{
    Career career = CAREER;
    memset(career.name.text, 'x', NAME_BYTES_MAX);
    Message message = {MESSAGE_LEADERBOARD, .leaderboard = {LEADERS_SHOWN, .own = career}};
    for (int i = 0; i < LEADERS_SHOWN; i++) {
        message.leaderboard.leaders[i] = career;
    }
    Encoded encoded;
    message_encode(&message, &encoded);
    assert_true(message_decode(encoded_packet(&encoded), &message));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_message_is_written_and_read_as_version_1_has_it),
        cmocka_unit_test(a_turning_jet_is_told_of_at_each_grain_as_version_1_has_it),
        cmocka_unit_test(no_kind_of_message_is_left_unpinned),
        cmocka_unit_test(a_goodbye_for_a_reason_of_a_later_version_is_still_a_goodbye),
        cmocka_unit_test(the_longest_leaderboard_fits_a_packet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
