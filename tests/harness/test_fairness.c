/* The game is fair at a round trip of 150 ms, with jitter and loss, in hard manoeuvres. */
#include "client/session/timeline.h"
#include "tests/harness/gunnery.h"
#include "tests/harness/series.h"
#include "tests/harness/stand_ins.h"
#include "tests/support/flying.h"

enum {
    JINKERS = 4,
};

typedef struct Drawn {
    bool is_flying;
    uint8_t life;
    vec3s position_m;
    vec3s velocity_mps;
} Drawn;

typedef struct Watch {
    Series correction_m;
    Series correction_deg;
    Series error_m;
    Series jump_m;
    Series delay_s;
    double last_frame_s;
    Drawn drawn[SEATS_MAX];
} Watch;

static void note_correction(void *context, Correction correction)
{
    Watch *watch = context;
    series_add(&watch->correction_m, correction.distance_m);
    series_add(&watch->correction_deg, correction.angle_rad / RADIANS_PER_DEGREE);
}

static void note_error(Watch *watch, const World *world, const Contact *contact, Instant shown)
{
    const Jet *jet = &world->jets[contact->seat];
    if (jet->own.status == JET_FLYING && jet->own.life == contact->life) {
        assert_in_range(ticks_between(shown.tick, world->tick), 1, TRAIL_TICKS - 1);
        const vec3s true_m =
            glms_vec3_lerp(jet->trail_m[shown.tick % TRAIL_TICKS],
                           jet->trail_m[(shown.tick + 1) % TRAIL_TICKS], shown.fraction);
        series_add(&watch->error_m, glms_vec3_distance(true_m, contact->position_m));
    }
}

/* A jump is any movement in a frame that the jet's velocity does not explain. */
static void note_jump(Watch *watch, const Contact *contact, float frame_s)
{
    const Drawn *last = &watch->drawn[contact->seat];
    if (last->is_flying && last->life == contact->life) {
        const vec3s mean_mps = glms_vec3_center(last->velocity_mps, contact->velocity_mps);
        const vec3s expected_m = vec3_along(last->position_m, mean_mps, frame_s);
        series_add(&watch->jump_m, glms_vec3_distance(expected_m, contact->position_m));
    }
}

static void note_frame(void *context, Client *client, const Scene *scene)
{
    Watch *watch = context;
    const Instant shown = instant_before(scene->view.tick, scene->network.contacts_age_ticks);
    const float frame_s = (float)(scene->time_s - watch->last_frame_s);
    watch->last_frame_s = scene->time_s;
    series_add(&watch->delay_s, scene->network.interpolation_delay_s);

    for (SeatId seat = 0; seat < SEATS_MAX; seat++) {
        const Contact *contact = view_contact(&scene->view, seat);
        if (contact == NULL || contact->status != JET_FLYING) {
            watch->drawn[seat].is_flying = false;
            continue;
        }
        note_error(watch, &rig_match(client->rig)->world, contact, shown);
        note_jump(watch, contact, frame_s);
        watch->drawn[seat] =
            (Drawn){true, contact->life, contact->position_m, contact->velocity_mps};
    }
}

/* Two minutes among other jinkers and bots, from the very first snapshot on. */
static void watch_a_fight(Watch *watch, Weather weather, double frame_s, uint64_t seed)
{
    MatchSettings settings = rig_empty_match(12, seed);
    settings.fill = 12;
    Rig *rig = rig_create(settings);

    Jinker jinkers[JINKERS];
    for (int i = 0; i < JINKERS; i++) {
        jinkers[i] = (Jinker){.rng = {rng_next(&rig->rng)}};
        rig_connect(rig, weather, stand_in_jinking(&jinkers[i]));
    }
    Client *watcher = rig->clients[JINKERS - 1];
    watcher->frame_s = frame_s;
    watcher->hooks = (Hooks){watch, .on_frame = note_frame, .on_correction = note_correction};

    rig_run(rig, 120);
    assert_int_equal(session_state(watcher->session), SESSION_PLAYING);
    rig_destroy(rig);
}

static void watch_free(Watch *watch)
{
    series_free(&watch->correction_m);
    series_free(&watch->correction_deg);
    series_free(&watch->error_m);
    series_free(&watch->jump_m);
    series_free(&watch->delay_s);
}

static void assert_fair(Watch *watch, float frame_s)
{
    ASSERT_BETWEEN(series_percentile(&watch->correction_m, 99), 0, 0.1F);
    ASSERT_BETWEEN(series_percentile(&watch->correction_deg, 99), 0, 0.5F);
    ASSERT_BETWEEN(series_percentile(&watch->error_m, 99), 0, 1);
    ASSERT_BETWEEN(series_percentile(&watch->delay_s, 100), 0, 0.15F);

    /* A steered clock runs up to a twelfth fast or slow, and jets fly at up to 400 m/s. */
    ASSERT_BETWEEN(series_percentile(&watch->jump_m, 100), 0, 0.1F + 400 * frame_s / 12);
}

static void print_figure(const char *name, float value, const char *unit)
{
    print_message("figure: %s: %.3g %s\n", name, (double)value, unit);
}

TEST(own_and_other_jets_are_drawn_truly_on_a_rough_link)
{
    Watch watch = {0};
    for (uint64_t seed = 1; seed <= 3; seed++) {
        watch_a_fight(&watch, WEATHER_ROUGH, 1 / 59.94, seed);
        for (SeatId seat = 0; seat < SEATS_MAX; seat++) {
            watch.drawn[seat].is_flying = false;
        }
    }

    print_figure("own jet's correction, p99", series_percentile(&watch.correction_m, 99), "m");
    print_figure("own attitude's correction, p99", series_percentile(&watch.correction_deg, 99),
                 "degrees");
    print_figure("other jets' error, p99", series_percentile(&watch.error_m, 99), "m");
    print_figure("other jets' largest jump", series_percentile(&watch.jump_m, 100), "m");
    print_figure("longest interpolation delay", 1000 * series_percentile(&watch.delay_s, 100),
                 "ms");
    assert_fair(&watch, TICK_S);
    watch_free(&watch);
}

TEST(slow_and_fast_screens_are_as_fair)
{
    const float frames_s[] = {1.0F / 25, 1.0F / 144};
    for (int i = 0; i < 2; i++) {
        Watch watch = {0};
        watch_a_fight(&watch, WEATHER_ROUGH, (double)frames_s[i], 4);
        assert_fair(&watch, frames_s[i]);
        watch_free(&watch);
    }
}

TEST(a_good_link_gets_a_short_delay)
{
    Watch watch = {0};
    watch_a_fight(&watch, WEATHER_PERFECT, 1 / 59.94, 5);
    assert_fair(&watch, TICK_S);
    ASSERT_BETWEEN(series_percentile(&watch.delay_s, 50), 0.03F, 0.06F);
    watch_free(&watch);
}

static void claim_no_lag(void *context __attribute__((unused)), Client *client, Message *message)
{
    message->input.rewind_ticks = 0;
    client_send(client, message);
}

TEST(the_lead_marker_hits_as_often_with_lag_as_without)
{
    const Gunnery near = gunnery_measure(WEATHER_PERFECT, (Hooks){0});
    const Gunnery far = gunnery_measure(WEATHER_ROUGH, (Hooks){0});
    print_figure("hit rate with no delay", 100 * near.hit_rate, "%");
    print_figure("hit rate on the rough link", 100 * far.hit_rate, "%");

    ASSERT_BETWEEN(near.hits, 1000, INFINITY);
    ASSERT_BETWEEN(far.hit_rate / near.hit_rate, 0.9F, 1.1F);

    /* It is the rewind that does it. */
    const Gunnery unrewound = gunnery_measure(WEATHER_ROUGH, (Hooks){.tamper = claim_no_lag});
    ASSERT_BETWEEN(unrewound.hit_rate / near.hit_rate, 0, 0.5F);
}

TEST(past_the_rewind_cap_the_lead_marker_still_hits)
{
    const Gunnery near = gunnery_measure(WEATHER_PERFECT, (Hooks){0});
    const Gunnery far = gunnery_measure((Weather){.round_trip_s = 0.4F}, (Hooks){0});
    ASSERT_BETWEEN(far.hit_rate / near.hit_rate, 0.7F, 1.1F);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(own_and_other_jets_are_drawn_truly_on_a_rough_link),
        cmocka_unit_test(slow_and_fast_screens_are_as_fair),
        cmocka_unit_test(a_good_link_gets_a_short_delay),
        cmocka_unit_test(the_lead_marker_hits_as_often_with_lag_as_without),
        cmocka_unit_test(past_the_rewind_cap_the_lead_marker_still_hits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
