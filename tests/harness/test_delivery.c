/* A real host hands its files to a real fetch, in virtual time. */
#include <stdlib.h>

#include "client/connection/fetch.h"
#include "common/assets/assets.h"
#include "tests/harness/rig.h"
#include "tests/support/bundles.h"
#include "tests/support/testing.h"

#define FIFTH "aircraft/a10.json"

enum {
    USUAL_BYTES = 16 * PIECE_BYTES,
};

/* A host with a fifth aircraft, a fourth map and another cannon, and one stock client. */
typedef struct Pair {
    Bundle bundle;
    Catalog catalog;
    Host *host;
    bool is_closed; /* by the host */

    Pipe up;
    Pipe down;
    double now_s;
    int ticks_per_piece; /* narrows the way down; 0 for no limit */

    Depot depot;
    Fetch *fetch;
    Session *session;
    int corrections;
    float worst_correction_m;
} Pair;

static void host_sends(void *context, PeerId peer __attribute__((unused)), Packet packet)
{
    Pair *pair = context;
    pipe_send(&pair->down, packet, pair->now_s);
}

static void host_closes(void *context, PeerId peer __attribute__((unused)))
{
    Pair *pair = context;
    pair->is_closed = true;
}

static void client_sends(void *context, PeerId peer __attribute__((unused)), Packet packet)
{
    Pair *pair = context;
    pipe_send(&pair->up, packet, pair->now_s);
}

static Transport client_transport(Pair *pair)
{
    return (Transport){.context = pair, .send = client_sends};
}

static Pair *pair_create(size_t fifth_size)
{
    Pair *pair = calloc(1, sizeof *pair);
    assert_non_null(pair);
    pair->depot = depot_shipped();
    pair->bundle = bundle_shipped();

    /* Both ids sort first, which moves every other index. */
    bundle_add_copy(&pair->bundle, "aircraft/f16.json", "a10");
    bundle_add_copy(&pair->bundle, "maps/islands.json", "atolls");
    bundle_edit(&pair->bundle, FIFTH, "\"mass_kg\"", "\"mass_kg\": 14000,");
    bundle_edit(&pair->bundle, "weapons/cannon.json", "\"damage\"", "\"damage\": 30,");
    bundle_pad(&pair->bundle, FIFTH, fifth_size);
    Error error;
    assert_true(assets_parse(&pair->bundle, &pair->catalog, &error));

    const HostSettings settings = {.house.name = {"Pair"},
                                   .match = rig_empty_match(2, 1),
                                   .academy = test_academy(),
                                   .bundle = &pair->bundle};
    pair->host = host_create(&settings, &pair->catalog, (Transport){pair, host_sends, host_closes});
    host_connect(pair->host, 0, &(PublicKey){0});
    return pair;
}

static void pair_destroy(Pair *pair)
{
    session_destroy(pair->session);
    fetch_destroy(pair->fetch);
    depot_free(&pair->depot);
    host_destroy(pair->host);
    bundle_free(&pair->bundle);
    free(pair);
}

static Controls climb(void *context __attribute__((unused)),
                      const View *view __attribute__((unused)))
{
    return (Controls){.pitch = STICK_MAX / 4, .throttle = THROTTLE_MAX};
}

static void client_receives(Pair *pair, Packet packet)
{
    if (pair->session != NULL) {
        const Correction correction = session_receive(pair->session, packet, pair->now_s);
        pair->corrections += correction.measured;
        pair->worst_correction_m = greater(pair->worst_correction_m, correction.distance_m);
    } else if (pair->fetch != NULL) {
        fetch_receive(pair->fetch, packet, pair->now_s);
    }
}

static void run_tick(Pair *pair, int tick)
{
    pair->now_s += 1.0 / TICKS_PER_S;
    Encoded packet;
    while (pipe_receive(&pair->up, pair->now_s, &packet)) {
        host_receive(pair->host, 0, encoded_packet(&packet));
    }
    host_tick(pair->host, THRIFT_NONE);

    bool has_room = pair->ticks_per_piece == 0 || tick % pair->ticks_per_piece == 0;
    while (has_room && pipe_receive(&pair->down, pair->now_s, &packet)) {
        client_receives(pair, encoded_packet(&packet));
        has_room = pair->ticks_per_piece == 0 || packet.size < PIECE_BYTES;
    }
}

static void run(Pair *pair, int seconds)
{
    for (int tick = 0; tick < seconds * TICKS_PER_S; tick++) {
        run_tick(pair, tick);
        if (pair->session != NULL) {
            session_update(pair->session, (Pilot){NULL, climb}, pair->now_s);
        }
    }
}

static const Catalog *fetch_all(Pair *pair)
{
    pair->fetch = fetch_create(&pair->depot, client_transport(pair), pair->now_s);
    for (int tick = 0; fetch_catalog(pair->fetch) == NULL; tick++) {
        run_tick(pair, tick);
        fetch_update(pair->fetch, pair->now_s);
        if (fetch_failure(pair->fetch) != NULL) {
            fail_msg("%s", fetch_failure(pair->fetch));
        }
    }
    return fetch_catalog(pair->fetch);
}

static void take_seat(Pair *pair, const Catalog *catalog)
{
    pair->session =
        session_create(&(Name){"Guest"}, (Choice){0}, catalog, client_transport(pair), pair->now_s);
    run(pair, 2);
    assert_int_equal(session_state(pair->session), SESSION_PLAYING);
}

/* Of the first aircraft, once the clocks have settled. */
static float worst_correction_m(Pair *pair, const Catalog *catalog)
{
    take_seat(pair, catalog);
    pair->corrections = 0;
    pair->worst_correction_m = 0;
    run(pair, 2);
    assert_true(pair->corrections > 50);
    return pair->worst_correction_m;
}

/* Returns how many bytes the host answers with. */
static size_t ask(Pair *pair, Message message)
{
    const size_t before = pair->down.bytes_sent;
    Encoded encoded;
    message_encode(&message, &encoded);
    host_receive(pair->host, 0, encoded_packet(&encoded));
    return pair->down.bytes_sent - before;
}

static size_t ask_for_manifest(Pair *pair)
{
    const Hello hello = {.wants_manifest = true};
    return ask(pair, (Message){.kind = MESSAGE_HELLO, .hello = hello});
}

static size_t ask_for_piece(Pair *pair, uint8_t asset, uint16_t number)
{
    return ask(pair, (Message){.kind = MESSAGE_REQUEST, .request = {asset, number}});
}

TEST(a_stock_client_gets_the_servers_catalog_and_predicts_its_fifth_aircraft_exactly)
{
    Pair *pair = pair_create(USUAL_BYTES);
    const Catalog *catalog = fetch_all(pair);
    assert_string_equal(catalog->aircraft[0].id.text, "a10");
    assert_string_equal(catalog->maps[0].id.text, "atolls");
    assert_int_equal(catalog->map_count, pair->catalog.map_count);
    assert_true(catalog->cannon.damage == 30);
    assert_true(worst_correction_m(pair, catalog) == 0);
    pair_destroy(pair);
}

TEST(a_client_that_skips_the_manifest_gets_a_seat_and_mispredicts)
{
    Pair *pair = pair_create(USUAL_BYTES);
    assert_true(worst_correction_m(pair, test_catalog()) > 0);
    pair_destroy(pair);
}

TEST(the_largest_file_arrives_over_a_rough_link)
{
    Pair *pair = pair_create(ASSET_BYTES_MAX);
    pair->up.weather = WEATHER_ROUGH;
    pair->down.weather = WEATHER_ROUGH;
    take_seat(pair, fetch_all(pair));
    pair_destroy(pair);
}

TEST(a_client_on_a_link_of_five_kibibytes_a_second_is_waited_for)
{
    Pair *pair = pair_create(ASSET_BYTES_MAX);
    pair->ticks_per_piece = TICKS_PER_S / 5;
    const Catalog *catalog = fetch_all(pair);
    assert_true(pair->now_s > 50);
    take_seat(pair, catalog);
    pair_destroy(pair);
}

TEST(the_host_sends_nothing_twice_and_nothing_that_it_lacks)
{
    Pair *pair = pair_create(USUAL_BYTES);
    assert_int_equal(ask_for_piece(pair, 0, 0), 0);
    assert_true(ask_for_manifest(pair) > 0);
    assert_int_equal(ask_for_manifest(pair), 0);

    assert_true(ask_for_piece(pair, 0, 1) > PIECE_BYTES);
    assert_int_equal(ask_for_piece(pair, 0, 1), 0);
    assert_int_equal(ask_for_piece(pair, 0, 0), 0);
    assert_int_equal(ask_for_piece(pair, 0, USUAL_BYTES / PIECE_BYTES), 0);
    assert_int_equal(ask_for_piece(pair, 0, UINT16_MAX), 0);
    assert_int_equal(ask_for_piece(pair, (uint8_t)pair->bundle.count, 0), 0);
    assert_true(ask_for_piece(pair, 1, 0) > PIECE_BYTES);

    take_seat(pair, &pair->catalog);
    assert_int_equal(ask_for_piece(pair, 1, 1), 0);
    pair_destroy(pair);
}

TEST(a_client_that_dawdles_over_its_files_is_closed)
{
    Pair *pair = pair_create(USUAL_BYTES);
    ask_for_manifest(pair);
    for (uint16_t second = 0; second < 7; second++) {
        assert_false(pair->is_closed);
        ask_for_manifest(pair);
        ask_for_piece(pair, 0, second);
        run(pair, 1);
    }
    assert_true(pair->is_closed);
    pair_destroy(pair);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_stock_client_gets_the_servers_catalog_and_predicts_its_fifth_aircraft_exactly),
        cmocka_unit_test(a_client_that_skips_the_manifest_gets_a_seat_and_mispredicts),
        cmocka_unit_test(the_largest_file_arrives_over_a_rough_link),
        cmocka_unit_test(a_client_on_a_link_of_five_kibibytes_a_second_is_waited_for),
        cmocka_unit_test(the_host_sends_nothing_twice_and_nothing_that_it_lacks),
        cmocka_unit_test(a_client_that_dawdles_over_its_files_is_closed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
