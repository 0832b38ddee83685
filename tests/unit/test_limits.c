/* Rows of docs/limits.md, each from just inside and just outside. The figures are spelled out, so
 * that a limit cannot move without its row. */
#include <stdlib.h>
#include <string.h>

#include "client/replay/download.h"
#include "common/assets/rotation.h"
#include "common/sys/files.h"
#include "common/sys/json.h"
#include "proto/link/datagram.h"
#include "proto/record/block.h"
#include "proto/record/contents.h"
#include "proto/secure/password.h"
#include "server/directory/relay.h"
#include "server/host/inbox.h"
#include "server/store/bans.h"
#include "tests/support/films.h"
#include "tests/support/matches.h"
#include "tests/support/scratch.h"
#include "tests/support/testing.h"

#define ASSERT_LIMIT(accepts, limit)                                                               \
    do {                                                                                           \
        assert_true(accepts(limit));                                                               \
        assert_false(accepts((limit) + 1));                                                        \
    } while (0)

/* Valid until the next call. */
static char *repeated(const char *part, size_t count)
{
    static char text[2 * JSON_BYTES_MAX];
    for (size_t i = 0; i < count; i++) {
        memcpy(text + i * strlen(part), part, strlen(part));
    }
    text[count * strlen(part)] = '\0';
    return text;
}

static bool takes_name(size_t size)
{
    return name_set(&(Name){0}, repeated("x", size));
}

static bool takes_password(size_t size)
{
    return password_set(&(Password){0}, repeated("x", size));
}

static bool takes_modes(size_t count)
{
    return mode_rotation_parse(repeated(",ffa", count) + 1, &(ModeRotation){0});
}

static bool takes_maps(size_t count)
{
    return map_rotation_parse(repeated(",open", count) + 1, &(MapRotation){0});
}

static bool lists_files(int count)
{
    static FileList files;
    const Path first = scratch_file("0.json");
    const Path folder = scratch_folder_of(&first);
    for (int number = 0; number < count; number++) {
        char name[32];
        Path path;
        snprintf(name, sizeof name, "%d.json", number);
        assert_true(path_join(&path, folder.text, name, &(Error){0}));
        assert_true(file_claim(path.text, &(Error){0}));
    }
    const bool is_listed = folder_list(folder.text, ".json", &files, &(Error){0});
    scratch_remove(&first);
    return is_listed;
}

TEST(the_lessons_of_a_folder)
{
    ASSERT_LIMIT(lists_files, 64);
}

TEST(names_passwords_and_rotations)
{
    ASSERT_LIMIT(takes_name, 47);
    ASSERT_LIMIT(takes_password, 127);
    ASSERT_LIMIT(takes_modes, 16);
    ASSERT_LIMIT(takes_maps, 16);
}

static bool is_json(const char *text)
{
    JsonDocument document;
    json_open(&document, (JsonSource){"a.json", text, strlen(text)}, &(Error){0});
    return json_close(&document);
}

static bool takes_json_of(size_t size)
{
    char *text = repeated(" ", size);
    text[0] = '1';
    return is_json(text);
}

static bool takes_nesting(size_t depth)
{
    char *text = repeated("]", 2 * depth);
    memset(text, '[', depth);
    return is_json(text);
}

TEST(the_size_and_the_depth_of_json)
{
    ASSERT_LIMIT(takes_json_of, (size_t)256 * 1024);
    ASSERT_LIMIT(takes_nesting, 1000);
}

static bool takes_datagram(size_t size)
{
    /* A packet of 1,024 bytes, and one that fills the rest. */
    uint8_t bytes[2000] = {0, 5, 0x49, 1, 0, 0, 0, 1, 4, 0, [1034] = 0x49, 1, 0, 0, 0, 2};
    bytes[1041] = (uint8_t)(size - 1042);
    return datagram_inspect(bytes, size).kind == DATAGRAM_PEER;
}

static bool takes_input_ahead_by(Tick ticks)
{
    Inbox inbox = INBOX_EMPTY;
    inbox_post(&inbox, &(Input){ticks, 1, .history = {{.fire = true}}}, 0);
    return inbox_take(&inbox, ticks, &(OwnJet){0}, test_catalog()).controls.fire;
}

TEST(a_datagram_and_an_early_input)
{
    ASSERT_LIMIT(takes_datagram, 1200);
    ASSERT_LIMIT(takes_input_ahead_by, 64);
}

static bool takes_ban_number(int number)
{
    static Bans bans;
    for (bans.count = 0; bans.count < number - 1; bans.count++) {
        bans.list[bans.count] = (Ban){{"192.0.2.1"}, .until_s = HUGE_VAL};
    }
    return bans_add(&bans, &(Ban){{"192.0.2.2"}, .until_s = HUGE_VAL}, 0);
}

static bool takes_circuits(uint32_t count)
{
    static Relay relay;
    relay_open(&relay, RELAY_KB_PER_S_MAX);
    CallOutcome outcome = CALL_UNKNOWN;
    for (uint32_t number = 1; number <= count; number++) {
        outcome = relay_ask(&relay, number, (Endpoint){number, 1}, (Endpoint){0, 1}, 0);
    }
    relay_close(&relay);
    return outcome == CALL_RELAY_ASKED;
}

TEST(bans_and_relayed_pilots)
{
    ASSERT_LIMIT(takes_ban_number, 4096);
    ASSERT_LIMIT(takes_circuits, 4000);
}

static bool takes_block_of(uint32_t size)
{
    const Path path = scratch_file("a.furball");
    BlockFile blocks;
    assert_true(blocks_create(&blocks, path.text, &(Error){0}) && blocks_make_room(&blocks, size));
    memset(blocks.plain, 0, size);
    assert_true(blocks_append(&blocks, (BlockHead){BLOCK_PREFACE, .plain_size = size}));
    blocks_close(&blocks);

    BlockHead head;
    assert_true(blocks_open(&blocks, path.text, &(Error){0}) && blocks_make_room(&blocks, 5000));
    const bool is_read =
        blocks_read_head(&blocks, OPENING_BYTES, &head) && blocks_read_body(&blocks, &head);
    blocks_close(&blocks);
    scratch_remove(&path);
    return is_read;
}

static bool marks_death_number(int number)
{
    static ChunkIndex index;
    static const Moment moment = {.kill_count = 1};
    index.milestone_count = number - 1;
    index_note_kills(&index, &moment);
    return index.milestone_count == number;
}

static bool takes_download_of(uint32_t size)
{
    const Path path = scratch_file("none");
    Download download;
    const bool begins =
        download_begin(&download, scratch_folder_of(&path).text, 0, "", size, &(Error){0});
    if (begins) {
        download_abandon(&download, "the test is over");
    }
    scratch_remove(&path);
    return begins;
}

TEST(a_block_the_deaths_of_an_index_and_a_download)
{
    ASSERT_LIMIT(takes_block_of, 5000);
    ASSERT_LIMIT(marks_death_number, 8192);
    ASSERT_LIMIT(takes_download_of, 256U * 1024 * 1024);
}

TEST(a_recording_ends_with_its_last_block_and_stays_sound)
{
    static Moment moment;
    const Path path = scratch_file("long.furball");
    Match *match = match_of(settings_for(MODE_FFA, 2, 0));
    Scribe *scribe = film_begin(path.text, match);
    film_tick(scribe, match, &moment);

    Error error;
    int blocks = 0;
    while (scribe_flush(scribe, &error) && ++blocks <= 16384) {
        moment.tick++;
        assert_true(scribe_add(scribe, &moment, &error));
    }
    assert_int_equal(blocks, 16384);
    assert_contains(error.text, "longer than a recording can be");
    scribe_close(scribe, &error);

    Recording *recording = film_open(path.text);
    assert_int_equal(recording_label(recording)->last_tick, 16384);
    recording_close(recording);
    scratch_remove(&path);
    free(match);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lessons_of_a_folder),
        cmocka_unit_test(names_passwords_and_rotations),
        cmocka_unit_test(the_size_and_the_depth_of_json),
        cmocka_unit_test(a_datagram_and_an_early_input),
        cmocka_unit_test(bans_and_relayed_pilots),
        cmocka_unit_test(a_block_the_deaths_of_an_index_and_a_download),
        cmocka_unit_test(a_recording_ends_with_its_last_block_and_stays_sound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
