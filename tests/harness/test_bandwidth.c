/* Large matches keep to their bandwidth and stay true, and a thin link gets less, not later. */
#include "client/session/timeline.h"
#include "tests/harness/rig.h"
#include "tests/harness/series.h"
#include "tests/harness/stand_ins.h"
#include "tests/support/flying.h"
#include "tests/support/matches.h"

#define NEAR_M 2000.0F
#define UP_KB_PER_S 6.0F

typedef struct Watch {
    Series error_m;
    Series correction_m;
    Series ping_s;
    int missing; /* of the foes that were near and in sight for a second */
    int frames_near[SEATS_MAX];
} Watch;

static void note_correction(void *context, Correction correction)
{
    Watch *watch = context;
    series_add(&watch->correction_m, correction.distance_m);
}

static void note_frame(void *context, Client *client, const Scene *scene)
{
    Watch *watch = context;
    const World *world = &rig_match(client->rig)->world;
    const View *view = &scene->view;
    const Instant shown = instant_before(view->tick, scene->network.contacts_age_ticks);
    series_add(&watch->ping_s, scene->network.ping_s);

    for (SeatId seat = 0; seat < world->seat_count; seat++) {
        const Jet *jet = &world->jets[seat];
        const bool is_near =
            seat != view->seat && jet->own.status == JET_FLYING &&
            glms_vec3_distance(jet->own.flight.position_m, view->self.flight.position_m) < NEAR_M;
        watch->frames_near[seat] = is_near ? watch->frames_near[seat] + 1 : 0;

        const Contact *contact = view_contact(view, seat);
        watch->missing += contact == NULL && watch->frames_near[seat] > TICKS_PER_S;
        if (is_near && contact != NULL && contact->life == jet->own.life &&
            ticks_between(shown.tick, world->tick) < TRAIL_TICKS) {
            const vec3s true_m =
                glms_vec3_lerp(jet->trail_m[shown.tick % TRAIL_TICKS],
                               jet->trail_m[(shown.tick + 1) % TRAIL_TICKS], shown.fraction);
            series_add(&watch->error_m, glms_vec3_distance(true_m, contact->position_m));
        }
    }
}

static void watch_free(Watch *watch)
{
    series_free(&watch->error_m);
    series_free(&watch->correction_m);
    series_free(&watch->ping_s);
}

typedef struct Traffic {
    float down_kb_per_s;
    float up_kb_per_s;
    float snapshots_per_s;
} Traffic;

static Traffic watch_for(Client *client, float seconds, Watch *watch)
{
    const size_t down = client->down.bytes_sent;
    const size_t up = client->up.bytes_sent;
    const uint32_t snapshots = session_totals(client->session).snapshots;
    client->hooks = (Hooks){watch, .on_frame = note_frame, .on_correction = note_correction};
    rig_run(client->rig, (double)seconds);
    client->hooks = (Hooks){0};

    assert_int_equal(session_state(client->session), SESSION_PLAYING);
    return (Traffic){
        (float)(client->down.bytes_sent - down) / seconds / 1000,
        (float)(client->up.bytes_sent - up) / seconds / 1000,
        (float)(session_totals(client->session).snapshots - snapshots) / seconds,
    };
}

/* A stand-in that seeks the fight, among veterans, from the first merge on. */
static Client *join_a_fight(ModeId mode, int seats, Weather weather, Chaser *chaser)
{
    MatchSettings settings = settings_for(mode, seats, seats);
    settings.skill = SKILL_VETERAN;
    settings.score_limit = SCORE_LIMIT_MAX;
    Rig *rig = rig_create(settings);

    *chaser = chaser_create(FLAWS_NONE, 1);
    Client *client = rig_connect(rig, weather, stand_in_chasing(chaser));
    rig_run(rig, 10);
    return client;
}

static void check_a_match(ModeId mode, int seats, float down_kb_per_s)
{
    Chaser chaser;
    Client *client = join_a_fight(mode, seats, WEATHER_ROUGH, &chaser);
    Watch watch = {0};
    const Traffic traffic = watch_for(client, seats < SEATS_MAX ? 60 : 30, &watch);
    const float error_m = series_percentile(&watch.error_m, 99);

    const char *name = MODE_NAMES[mode];
    print_message("figure: %s of %d: down: %.3g kB/s\n", name, seats,
                  (double)traffic.down_kb_per_s);
    print_message("figure: %s of %d: up: %.3g kB/s\n", name, seats, (double)traffic.up_kb_per_s);
    print_message("figure: %s of %d: error within 2 km, p99: %.3g m\n", name, seats,
                  (double)error_m);

    ASSERT_BETWEEN(traffic.down_kb_per_s, 1, down_kb_per_s);
    ASSERT_BETWEEN(traffic.up_kb_per_s, 1, UP_KB_PER_S);
    ASSERT_BETWEEN(traffic.snapshots_per_s, 27.5F, 30);
    ASSERT_BETWEEN(error_m, 0, 1);
    ASSERT_BETWEEN(series_percentile(&watch.correction_m, 99), 0, 0.1F);
    assert_int_equal(watch.missing, 0);
    watch_free(&watch);
    rig_destroy(client->rig);
}

/* A side shares its sight and meets the other head-on, so `teams` has the most to tell. */
TEST(large_matches_keep_to_their_bandwidth_and_draw_near_jets_truly)
{
    const ModeId modes[] = {MODE_FFA, MODE_TEAMS};
    for (int i = 0; i < 2; i++) {
        check_a_match(modes[i], 24, 7.6F);
        check_a_match(modes[i], 64, 14);
        check_a_match(modes[i], SEATS_MAX, 26);
    }
}

TEST(a_thin_link_gets_less_and_no_queue_and_all_again_when_it_widens)
{
    const float widths_kb_per_s[] = {5, 3};
    for (int i = 0; i < 2; i++) {
        Chaser chaser;
        Client *client = join_a_fight(MODE_TEAMS, 64, (Weather){.round_trip_s = 0.05F}, &chaser);
        Watch before = {0};
        ASSERT_BETWEEN(watch_for(client, 5, &before).down_kb_per_s, 6, 14);

        client->down.weather.bytes_per_s = 1000 * widths_kb_per_s[i];
        rig_run(client->rig, 10);
        Watch thin = {0};
        const Traffic traffic = watch_for(client, 30, &thin);
        print_message("figure: link of %g kB/s: ping, p99: %.3g ms\n", (double)widths_kb_per_s[i],
                      1000 * (double)series_percentile(&thin.ping_s, 99));
        ASSERT_BETWEEN(traffic.down_kb_per_s / widths_kb_per_s[i], 0.7F, 1.01F);
        ASSERT_BETWEEN(series_percentile(&thin.ping_s, 50), 0.05F, 0.2F);
        ASSERT_BETWEEN(series_percentile(&thin.ping_s, 99), 0.05F, 0.6F);
        ASSERT_BETWEEN(series_percentile(&thin.correction_m, 95), 0, 0.1F);

        client->down.weather.bytes_per_s = 0;
        rig_run(client->rig, 10);
        Watch after = {0};
        ASSERT_BETWEEN(watch_for(client, 5, &after).snapshots_per_s, 29.5F, 30.5F);

        watch_free(&before);
        watch_free(&thin);
        watch_free(&after);
        rig_destroy(client->rig);
    }
}

TEST(a_longer_route_and_a_noisy_one_still_get_every_snapshot)
{
    Chaser chaser;
    Client *client = join_a_fight(MODE_FFA, 24, (Weather){.round_trip_s = 0.03F}, &chaser);
    client_set_weather(client, (Weather){.round_trip_s = 0.25F});
    rig_run(client->rig, 8);
    Watch watch = {0};
    ASSERT_BETWEEN(watch_for(client, 5, &watch).snapshots_per_s, 29.5F, 30.5F);

    client->down.weather.loss = 0.3F;
    ASSERT_BETWEEN(watch_for(client, 30, &watch).snapshots_per_s, 0.62F * 30, 0.76F * 30);
    watch_free(&watch);
    rig_destroy(client->rig);
}

TEST(a_route_that_turns_longer_and_jittery_is_not_taken_for_a_full_one)
{
    Chaser chaser;
    Client *client = join_a_fight(MODE_FFA, 8, WEATHER_PERFECT, &chaser);
    float snapshots_per_s = 0;
    for (int change = 0; change < 10; change++) {
        client_set_weather(client, WEATHER_PERFECT);
        rig_run(client->rig, 3);
        const float round_trip_s = 0.12F + 0.02F * (float)change;
        client_set_weather(client, (Weather){round_trip_s, .jitter_s = 0.06F, .loss = 0.1F});
        rig_run(client->rig, 8);

        Watch watch = {0};
        snapshots_per_s += watch_for(client, 5, &watch).snapshots_per_s / 10;
        watch_free(&watch);
    }
    ASSERT_BETWEEN(snapshots_per_s, 0.8F * 30, 0.9F * 30);
    rig_destroy(client->rig);
}

static void confirm_nothing(void *context __attribute__((unused)), Client *client, Message *message)
{
    if (message->kind == MESSAGE_INPUT) {
        message->input.receipt.mask = 0;
    }
    client_send(client, message);
}

TEST(a_client_that_never_confirms_gets_a_trickle_and_its_neighbour_all)
{
    Chaser chaser;
    Client *honest = join_a_fight(MODE_FFA, 24, WEATHER_PERFECT, &chaser);
    Client *mute = rig_connect(honest->rig, WEATHER_PERFECT, stand_in_cruising());
    mute->hooks.tamper = confirm_nothing;
    rig_run(honest->rig, 3);

    const size_t before = mute->down.bytes_sent;
    Watch watch = {0};
    ASSERT_BETWEEN(watch_for(honest, 10, &watch).snapshots_per_s, 29.9F, 30.1F);
    ASSERT_BETWEEN((float)(mute->down.bytes_sent - before) / 10, 500, 2000);
    watch_free(&watch);
    rig_destroy(honest->rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(large_matches_keep_to_their_bandwidth_and_draw_near_jets_truly),
        cmocka_unit_test(a_thin_link_gets_less_and_no_queue_and_all_again_when_it_widens),
        cmocka_unit_test(a_longer_route_and_a_noisy_one_still_get_every_snapshot),
        cmocka_unit_test(a_route_that_turns_longer_and_jittery_is_not_taken_for_a_full_one),
        cmocka_unit_test(a_client_that_never_confirms_gets_a_trickle_and_its_neighbour_all),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
