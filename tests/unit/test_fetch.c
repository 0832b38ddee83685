/* A client's fetch against a scripted server, which may break every rule. */
#include <string.h>

#include "client/connection/fetch.h"
#include "common/world/rng.h"
#include "proto/wire/message.h"
#include "tests/support/bundles.h"
#include "tests/support/testing.h"

#define F16 "aircraft/f16.json"
#define FIFTH "aircraft/fifth.json"

enum {
    REQUESTS_MAX = 2048,
};

typedef struct Script {
    Bundle bundle; /* the server's */
    Depot depot;
    Fetch *fetch;
    double now_s;
    int request_count;
    int answered_count;
    PieceId requests[REQUESTS_MAX];
} Script;

static void note_request(void *context, PeerId peer __attribute__((unused)), Packet packet)
{
    Script *script = context;
    Message message;
    assert_true(message_decode(packet, &message));
    if (message.kind == MESSAGE_REQUEST) {
        script->requests[script->request_count++] = message.request;
    }
}

static void join_again(Script *script)
{
    fetch_destroy(script->fetch);
    script->request_count = 0;
    script->answered_count = 0;
    const Transport transport = {.context = script, .send = note_request};
    script->fetch = fetch_create(&script->depot, transport, script->now_s);
}

/* The server has the shipped files and a fifth aircraft, and the client the shipped ones. */
static int set_up(void **state)
{
    Script *script = test_calloc(1, sizeof *script);
    script->bundle = bundle_shipped();
    script->depot = depot_shipped();
    bundle_add_copy(&script->bundle, F16, "fifth");
    join_again(script);
    *state = script;
    return 0;
}

static int tear_down(void **state)
{
    Script *script = *state;
    fetch_destroy(script->fetch);
    depot_free(&script->depot);
    bundle_free(&script->bundle);
    test_free(script);
    return 0;
}

static void say(const Script *script, Message message)
{
    Encoded encoded;
    message_encode(&message, &encoded);
    fetch_receive(script->fetch, encoded_packet(&encoded), script->now_s);
}

static Message line_at(const Script *script, int index)
{
    const Bundle *bundle = &script->bundle;
    const ManifestLine line = {(uint8_t)index, (uint8_t)bundle->count, bundle->assets[index].label};
    return (Message){.kind = MESSAGE_MANIFEST, .manifest = line};
}

static void list_files(const Script *script)
{
    for (int i = 0; i < script->bundle.count; i++) {
        say(script, line_at(script, i));
    }
}

static Message next_piece(Script *script)
{
    assert_true(script->answered_count < script->request_count);
    const PieceId id = script->requests[script->answered_count++];
    const Asset *asset = &script->bundle.assets[id.asset];
    Message message = {.kind = MESSAGE_PIECE, .piece = {id, .size = piece_size(id, &asset->label)}};
    memcpy(message.piece.bytes, asset->bytes + piece_offset(id), message.piece.size);
    return message;
}

static void send_the_rest(Script *script)
{
    while (script->answered_count < script->request_count) {
        say(script, next_piece(script));
    }
}

static void serve(Script *script)
{
    join_again(script);
    list_files(script);
    send_the_rest(script);
}

static void pass_time(Script *script, double seconds)
{
    script->now_s += seconds;
    fetch_update(script->fetch, script->now_s);
}

static void assert_failed(const Script *script, const char *reason)
{
    assert_null(fetch_catalog(script->fetch));
    assert_non_null(fetch_failure(script->fetch));
    assert_contains(fetch_failure(script->fetch), reason);
}

static void only_the_files_that_differ_are_asked_for(void **state)
{
    Script *script = *state;
    bundle_remove(&script->bundle, FIFTH);
    serve(script);
    assert_non_null(fetch_catalog(script->fetch));
    assert_int_equal(script->request_count, 0);

    Asset *cannon = bundle_asset(&script->bundle, "weapons/cannon.json");
    const uint32_t size = cannon->label.size;
    bundle_edit(&script->bundle, "weapons/cannon.json", "\"damage\"", "\"damage\":7,");
    bundle_pad(&script->bundle, "weapons/cannon.json", size);
    serve(script);
    assert_int_equal(script->request_count, 1);
    assert_true(fetch_catalog(script->fetch)->cannon.damage == 7);
}

static void an_aircraft_that_only_the_client_has_is_left_out(void **state)
{
    Script *script = *state;
    bundle_remove(&script->bundle, F16);
    serve(script);
    assert_int_equal(catalog_find_aircraft(fetch_catalog(script->fetch), "f16"), -1);
}

static void joins_that_share_a_depot_share_a_catalog_and_fetch_nothing_again(void **state)
{
    Script *script = *state;
    serve(script);
    const Catalog *first = fetch_catalog(script->fetch);
    assert_true(catalog_find_aircraft(first, "fifth") >= 0);

    serve(script);
    assert_ptr_equal(fetch_catalog(script->fetch), first);
    assert_int_equal(script->request_count, 0);
}

static void no_more_than_a_window_of_pieces_is_under_way(void **state)
{
    Script *script = *state;
    bundle_pad(&script->bundle, FIFTH, ASSET_BYTES_MAX);
    list_files(script);
    assert_int_equal(script->request_count, FETCH_WINDOW_PIECES);
    say(script, next_piece(script));
    assert_int_equal(script->request_count, FETCH_WINDOW_PIECES + 1);

    send_the_rest(script);
    assert_non_null(fetch_catalog(script->fetch));
}

static void a_broken_file_is_named_with_its_key_and_range(void **state)
{
    Script *script = *state;
    bundle_edit(&script->bundle, FIFTH, "\"hit_points\"", "\"hit_points\": 1e9,");
    serve(script);
    assert_failed(script, FIFTH ": hit_points is 1000000000; it must be a number from 10 to 1000");
}

static void what_is_quoted_of_a_file_has_no_control_characters(void **state)
{
    Script *script = *state;
    bundle_edit(&script->bundle, FIFTH, "\"hit_points\"",
                "\"é\\u001b[2J\\n\\u009b\\u202e\xFF\": 1,");
    serve(script);
    assert_failed(script, FIFTH ": é?[2J??????? is an unknown key");
}

static void an_empty_file_is_named(void **state)
{
    Script *script = *state;
    bundle_pad(&script->bundle, FIFTH, 0);
    serve(script);
    assert_failed(script, FIFTH " is empty");
}

static void a_set_of_files_that_makes_no_catalog_is_refused(void **state)
{
    Script *script = *state;
    bundle_add_copy(&script->bundle, "weapons/flare.json", "laser");
    serve(script);
    assert_failed(script, "weapons/laser.json is no weapon");

    bundle_remove(&script->bundle, "weapons/flare.json");
    serve(script);
    assert_failed(script, "weapons/flare.json is missing");

    for (int count = test_catalog()->aircraft_count + 1; count <= AIRCRAFT_MAX; count++) {
        bundle_add_copy(&script->bundle, F16, (char[]){(char)('A' + count), '\0'});
    }
    serve(script);
    assert_failed(script, "aircraft holds 17 files; it must hold 1 to 16");
}

static void sizes_past_the_limits_are_refused_before_any_piece(void **state)
{
    Script *script = *state;
    bundle_asset(&script->bundle, FIFTH)->label.size = UINT32_MAX;
    list_files(script);
    assert_failed(script, FIFTH " has 4294967295 bytes; the limit is 262144");

    for (int i = 0; i < script->bundle.count; i++) {
        script->bundle.assets[i].label.size = ASSET_BYTES_MAX;
    }
    join_again(script);
    list_files(script);
    assert_failed(script, "limit of 1048576 bytes in all");
    assert_int_equal(script->request_count, 0);

    Message line = line_at(script, 0);
    line.manifest.count = BUNDLE_ASSETS_MAX + 1;
    join_again(script);
    say(script, line);
    assert_failed(script, "lists 36 files");
}

static void a_name_that_is_a_path_is_refused(void **state)
{
    Script *script = *state;
    bundle_add_copy(&script->bundle, F16, "../../run");
    serve(script);
    assert_failed(script, "aircraft/../../run.json has a path for a name");
}

static void a_manifest_that_repeats_or_is_out_of_order_is_refused(void **state)
{
    Script *script = *state;
    list_files(script);
    say(script, line_at(script, 0));
    assert_failed(script, F16 " twice or out of order");

    join_again(script);
    say(script, line_at(script, 1));
    assert_failed(script, "out of order");

    bundle_add_copy(&script->bundle, F16, "fifth");
    serve(script);
    assert_failed(script, FIFTH " twice or out of order");
}

static void a_piece_that_is_repeated_early_or_unasked_is_refused(void **state)
{
    Script *script = *state;
    list_files(script);
    const Message first = next_piece(script);
    const Message second = next_piece(script);
    say(script, first);
    say(script, first);
    assert_failed(script, "piece of " FIFTH " twice");

    join_again(script);
    list_files(script);
    say(script, second);
    assert_failed(script, "piece of " FIFTH " twice, out of order");

    join_again(script);
    say(script, first);
    assert_failed(script, "not asked for");
}

static void a_file_that_is_longer_or_other_than_listed_is_refused(void **state)
{
    Script *script = *state;
    bundle_pad(&script->bundle, FIFTH, 10);
    list_files(script);
    Message piece = next_piece(script);
    piece.piece.size = PIECE_BYTES;
    say(script, piece);
    assert_failed(script, FIFTH " is not of the size that it listed");

    bundle_asset(&script->bundle, FIFTH)->bytes[0]++;
    serve(script);
    assert_failed(script, FIFTH " arrived damaged");
}

static void a_server_that_stalls_is_given_up_after_four_seconds(void **state)
{
    Script *script = *state;
    pass_time(script, 4.1);
    assert_failed(script, "does not answer");

    join_again(script);
    say(script, line_at(script, 0));
    pass_time(script, 4.1);
    assert_failed(script, "stalled while listing");

    join_again(script);
    list_files(script);
    say(script, next_piece(script));
    pass_time(script, 3.9);
    assert_null(fetch_failure(script->fetch));
    pass_time(script, 0.2);
    assert_failed(script, "stalled while sending " FIFTH);
}

static void a_server_that_trickles_is_given_up(void **state)
{
    Script *script = *state;
    list_files(script);
    for (int i = 0; i < 3; i++) {
        pass_time(script, 2);
        say(script, next_piece(script));
    }
    assert_failed(script, FIFTH " too slowly");
}

static void a_goodbye_gives_its_reason(void **state)
{
    const Script *script = *state;
    say(script, (Message){.kind = MESSAGE_GOODBYE, .goodbye.reason = GOODBYE_FULL});
    assert_failed(script, "the server is full");
}

static void say_garbled(const Script *script, Message message, Rng *rng)
{
    Encoded encoded;
    message_encode(&message, &encoded);
    if (rng_below(rng, script->bundle.count) == 0) {
        encoded.bytes[rng_below(rng, 16)] ^= (uint8_t)(1 << rng_below(rng, 8));
    }
    fetch_receive(script->fetch, encoded_packet(&encoded), script->now_s);
}

static void garbled_messages_end_in_a_catalog_or_a_reason(void **state)
{
    Script *script = *state;
    Rng rng = {1};
    int failures = 0;
    for (int round = 0; round < 200; round++) {
        depot_free(&script->depot);
        join_again(script);
        for (int i = 0; i < script->bundle.count; i++) {
            say_garbled(script, line_at(script, i), &rng);
        }
        while (script->answered_count < script->request_count) {
            const PieceId id = script->requests[script->answered_count];
            if (piece_size(id, &script->bundle.assets[id.asset].label) == 0) {
                break;
            }
            say_garbled(script, next_piece(script), &rng);
        }

        pass_time(script, 5);
        assert_true((fetch_catalog(script->fetch) == NULL) !=
                    (fetch_failure(script->fetch) == NULL));
        failures += fetch_failure(script->fetch) != NULL;
    }
    assert_true(failures > 100);
}

#define WITH_SCRIPT(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        WITH_SCRIPT(only_the_files_that_differ_are_asked_for),
        WITH_SCRIPT(an_aircraft_that_only_the_client_has_is_left_out),
        WITH_SCRIPT(joins_that_share_a_depot_share_a_catalog_and_fetch_nothing_again),
        WITH_SCRIPT(no_more_than_a_window_of_pieces_is_under_way),
        WITH_SCRIPT(a_broken_file_is_named_with_its_key_and_range),
        WITH_SCRIPT(what_is_quoted_of_a_file_has_no_control_characters),
        WITH_SCRIPT(an_empty_file_is_named),
        WITH_SCRIPT(a_set_of_files_that_makes_no_catalog_is_refused),
        WITH_SCRIPT(sizes_past_the_limits_are_refused_before_any_piece),
        WITH_SCRIPT(a_name_that_is_a_path_is_refused),
        WITH_SCRIPT(a_manifest_that_repeats_or_is_out_of_order_is_refused),
        WITH_SCRIPT(a_piece_that_is_repeated_early_or_unasked_is_refused),
        WITH_SCRIPT(a_file_that_is_longer_or_other_than_listed_is_refused),
        WITH_SCRIPT(a_server_that_stalls_is_given_up_after_four_seconds),
        WITH_SCRIPT(a_server_that_trickles_is_given_up),
        WITH_SCRIPT(a_goodbye_gives_its_reason),
        WITH_SCRIPT(garbled_messages_end_in_a_catalog_or_a_reason),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
