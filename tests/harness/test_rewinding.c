/* Going back to a moment, and fetching a recording. */
#include <stdlib.h>
#include <string.h>

#include "server/host/reels.h"
#include "server/match/moments.h"
#include "tests/harness/rig.h"
#include "tests/support/matches.h"
#include "tests/support/testing.h"

static const Weather CALM = {0};

static Controls fly_straight(void *context __attribute__((unused)),
                             const View *view __attribute__((unused)))
{
    return controls_quantise(0, 0, 0, THROTTLE_FULL_DRY);
}

static const Pilot STRAIGHT = {NULL, fly_straight};

static float distance_from_m(const Client *client, vec3s place_m)
{
    return glms_vec3_distance(client_true_jet(client)->own.flight.position_m, place_m);
}

static bool is_practice(const Client *client)
{
    return session_scene(client->session)->society.reels.is_practice;
}

TEST(each_rewind_goes_five_seconds_further_back_and_undoes_a_death)
{
    Rig *rig = rig_create(rig_empty_match(2, 1));
    Client *owner = rig_connect_owner(rig, CALM, STRAIGHT);
    vec3s places_m[17];
    for (int second = 1; second <= 16; second++) {
        rig_run(rig, 1);
        places_m[second] = client_true_jet(owner)->own.flight.position_m;
    }
    client_true_jet(owner)->own.flight.position_m.z = -1;
    rig_run(rig, 0.5);
    assert_int_equal(scene_own_standing(session_scene(owner->session)).deaths, 1);
    assert_false(is_practice(owner));

    session_rewind(owner->session);
    rig_run(rig, 0.2);
    assert_true(distance_from_m(owner, places_m[11]) < 120);
    assert_int_equal(session_scene(owner->session)->view.self.status, JET_FLYING);
    assert_int_equal(scene_own_standing(session_scene(owner->session)).deaths, 0);
    assert_true(is_practice(owner));

    session_pause(owner->session);
    rig_run(rig, 0.2);
    session_rewind(owner->session);
    rig_run(rig, 0.2);
    assert_true(distance_from_m(owner, places_m[6]) < 120);
    assert_false(session_scene(owner->session)->match.is_paused);

    session_restart(owner->session);
    rig_run(rig, 0.2);
    assert_false(is_practice(owner));
    rig_destroy(rig);
}

TEST(nobody_rewinds_in_company)
{
    Rig *rig = rig_create(rig_empty_match(2, 1));
    Client *owner = rig_connect_owner(rig, CALM, STRAIGHT);
    rig_run(rig, 7);
    rig_connect(rig, CALM, STRAIGHT);
    rig_run(rig, 1);
    session_rewind(owner->session);
    rig_run(rig, 0.2);
    assert_false(rig_match(rig)->is_practice);
    rig_destroy(rig);
}

static void assert_resumes(ModeId mode)
{
    MatchSettings settings = settings_for(mode, 6, 5);
    settings.maps.ids[0] = (Name){"islands"};
    Match *past = match_of(settings);
    match_run(past, 25);
    Moment *moment = calloc(1, sizeof *moment);
    match_moment(past, moment);
    SeatId seat = 0;
    while (moment->seats[seat].jet.status != JET_FLYING) {
        seat++;
    }
    moment->seats[seat].standing.kills = 2;

    Rig *rig = rig_create_with((HostSettings){.house = {.name = {"Solo"}, .pause_when_idle = true},
                                              .match = MATCH_SETTINGS_DEFAULT,
                                              .resumed = moment,
                                              .resumed_seat = seat});
    rig_run(rig, 2);
    const Match *match = rig_match(rig);
    assert_int_equal(match->status.mode, mode);
    assert_memory_equal(match->world.terrain.heights, past->world.terrain.heights,
                        sizeof past->world.terrain.heights);
    for (SeatId other = 0; other < settings.slots; other++) {
        assert_int_equal(match->world.jets[other].own.status, past->world.jets[other].own.status);
        assert_true(glms_vec3_eqv(match->world.jets[other].own.flight.position_m,
                                  past->world.jets[other].own.flight.position_m));
    }

    Client *owner = rig_connect_owner(rig, CALM, STRAIGHT);
    const vec3s start_m = moment->seats[seat].jet.flight.position_m;
    rig_run(rig, 0.2);
    assert_int_equal(client_seat(owner), seat);
    assert_true(distance_from_m(owner, start_m) < 80);
    assert_int_equal(scene_own_standing(session_scene(owner->session)).kills, 2);
    assert_true(is_practice(owner));

    rig_run(rig, 3);
    session_restart(owner->session);
    rig_run(rig, 0.2);
    assert_true(distance_from_m(owner, start_m) < 80);

    host_shut_down(rig->host);
    assert_null(host_take_record(rig->host));
    rig_destroy(rig);
    free(moment);
    free(past);
}

TEST(a_match_of_any_mode_resumes_from_a_moment_and_counts_for_nothing)
{
    for (ModeId mode = 0; mode < MODE_COUNT; mode++) {
        assert_resumes(mode);
    }
}

enum {
    REEL_SIZE = 2 * REEL_BLOCK_BYTES + 1500,
};

typedef struct Fetched {
    size_t size;
    bool has_ended;
    uint8_t bytes[REEL_SIZE];
} Fetched;

static void take_bytes(void *context, const uint8_t *bytes, size_t size)
{
    Fetched *fetched = context;
    assert_true(fetched->size + size <= REEL_SIZE && !fetched->has_ended);
    fetched->has_ended = size == 0;
    for (size_t i = 0; i < size; i++) {
        fetched->bytes[fetched->size++] = bytes[i];
    }
}

/* Stands in for the recorder, for so many orders. */
static void serve(Rig *rig, const uint8_t *reel, int orders)
{
    for (int i = 0; i < orders; i++) {
        rig_run(rig, 1);
        ReelOrder order;
        assert_true(host_next_reel_order(rig->host, &order));
        const size_t left = REEL_SIZE - order.offset;
        host_deliver_reel(rig->host, order, reel + order.offset,
                          left < REEL_BLOCK_BYTES ? left : REEL_BLOCK_BYTES);
    }
    rig_run(rig, 1);
}

TEST(a_finished_recording_is_fetched_whole_and_one_that_is_replaced_is_lost)
{
    uint8_t reel[REEL_SIZE];
    Rng rng = {4};
    for (size_t i = 0; i < sizeof reel; i++) {
        reel[i] = (uint8_t)rng_next(&rng);
    }

    Rig *rig = rig_create(rig_empty_match(2, 1));
    Client *client = rig_connect(rig, CALM, STRAIGHT);
    Fetched fetched = {0};
    const ReelSink sink = {&fetched, take_bytes};
    float share = 0;
    rig_run(rig, 1);
    session_fetch_reel(client->session, sink);
    assert_int_equal(session_reel_state(client->session, &share), REEL_LOST);

    ReelNews news = {.finished = {"a.furball"}, .finished_number = 1, .finished_bytes = REEL_SIZE};
    host_set_reels(rig->host, &news);
    rig_run(rig, 1);
    session_fetch_reel(client->session, sink);
    serve(rig, reel, 3);
    assert_int_equal(session_reel_state(client->session, &share), REEL_WHOLE);
    assert_true(fetched.has_ended);
    assert_memory_equal(fetched.bytes, reel, REEL_SIZE);

    fetched = (Fetched){0};
    session_fetch_reel(client->session, sink);
    serve(rig, reel, 1);
    news.finished_number++;
    host_set_reels(rig->host, &news);
    serve(rig, reel, 1);
    assert_int_equal(session_reel_state(client->session, &share), REEL_LOST);
    assert_false(fetched.has_ended);
    rig_destroy(rig);
}

TEST(a_client_that_floods_orders_has_one_at_a_time)
{
    Rig *rig = rig_create(rig_empty_match(2, 1));
    Client *client = rig_connect(rig, CALM, STRAIGHT);
    rig_run(rig, 1);
    for (int i = 0; i < 50; i++) {
        client_send(client, &(Message){.kind = MESSAGE_REEL_ORDER});
    }
    rig_run(rig, 1);
    assert_true(host_next_reel_order(rig->host, &(ReelOrder){0}));
    assert_false(host_next_reel_order(rig->host, &(ReelOrder){0}));
    rig_destroy(rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_rewind_goes_five_seconds_further_back_and_undoes_a_death),
        cmocka_unit_test(nobody_rewinds_in_company),
        cmocka_unit_test(a_match_of_any_mode_resumes_from_a_moment_and_counts_for_nothing),
        cmocka_unit_test(a_finished_recording_is_fetched_whole_and_one_that_is_replaced_is_lost),
        cmocka_unit_test(a_client_that_floods_orders_has_one_at_a_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
