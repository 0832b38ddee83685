/* The mix as a whole: places, volumes, pauses and crowds. */
#include "tests/harness/rig.h"
#include "tests/harness/stand_ins.h"
#include "tests/sound/booth.h"
#include "tests/support/flying.h"
#include "tests/support/matches.h"
#include "tests/support/scenes.h"

#define FULL_SCALE 1.00001F /* the limiter may round up */
#define PASS_S 4.0F
#define PASS_SPEED_MPS 230.0F

/* The jet is abeam half way through. */
static void record_pass(Booth *booth, float left_m)
{
    const float closing_mps = PASS_SPEED_MPS + booth->scene.view.self.flight.velocity_mps.x;
    Contact *jet = scene_add_foe(&booth->scene, 1, vec3_of(closing_mps * PASS_S / 2, left_m, 0));
    jet->velocity_mps = vec3_of(-PASS_SPEED_MPS, 0, 0);
    jet->power = THROTTLE_FULL_DRY;
    booth->is_inside = true;
    booth_run(booth, PASS_S);
}

static float left_over_right_db(const Tape *tape, float from_s, float to_s)
{
    return signal_level_db(signal_between(tape_signal(tape, EAR_LEFT), from_s, to_s)) -
           signal_level_db(signal_between(tape_signal(tape, EAR_RIGHT), from_s, to_s));
}

static float abeam_left_over_right_db(const Tape *tape)
{
    return left_over_right_db(tape, PASS_S / 2 - 0.2F, PASS_S / 2 + 0.2F);
}

/* Doppler's formula is for sound at 1,000 m/s. It is heard from a wreck, so that the jet's whine is
 * the only one. */
BOOTH_TEST(a_jet_that_passes_on_the_left_is_louder_on_the_left_and_falls_in_pitch)
{
    booth->scene.view.self.status = JET_WRECKED;
    booth->scene.view.self.flight.velocity_mps = glms_vec3_zero();
    record_pass(booth, 40);
    tape_save(&booth->tape, "pass.wav");

    Tape file = tape_load("pass.wav");
    const Signal left = tape_signal(&file, EAR_LEFT);
    const float louder_db = abeam_left_over_right_db(&file);
    const float coming_hz = signal_strongest_hz(signal_between(left, 0.2F, 1.2F), 900, 3000);
    const float going_hz = signal_strongest_hz(signal_between(left, 2.8F, 3.8F), 900, 3000);
    tape_free(&file);

    print_message("%.1f dB louder on the left; from %.0f Hz to %.0f Hz\n", (double)louder_db,
                  (double)coming_hz, (double)going_hz);
    ASSERT_BETWEEN(louder_db, 6, 18);
    ASSERT_NEAR(coming_hz / going_hz, (1000 + PASS_SPEED_MPS) / (1000 - PASS_SPEED_MPS), 0.05F);
}

BOOTH_TEST(a_pass_on_the_right_is_heard_there_over_the_pilots_own_engine)
{
    booth->scene.view.self.flight.power = 1;
    record_pass(booth, -60);
    ASSERT_NEAR(left_over_right_db(&booth->tape, 0, 0.5F), 0, 1);
    ASSERT_BETWEEN(abeam_left_over_right_db(&booth->tape), -30, -2.5F);
}

BOOTH_TEST(left_and_right_are_the_cameras)
{
    booth->looks_back = true;
    record_pass(booth, -60);
    ASSERT_BETWEEN(abeam_left_over_right_db(&booth->tape), 3, 30);
}

BOOTH_TEST(distance_makes_a_jet_quieter_and_duller_and_then_silent)
{
    booth->scene.view.self.status = JET_WRECKED;
    booth->scene.view.self.flight.velocity_mps = glms_vec3_zero();
    Contact *jet = scene_add_foe(&booth->scene, 1, vec3_of(100, 0, 0));
    const Signal near = booth_listen(booth, 1);
    const float near_db = signal_level_db(near);
    const float near_treble_db = signal_level_at_db(near, 5000) - near_db;

    jet->position_m.x = 1000;
    booth_run(booth, 0.2F);
    const Signal far = booth_listen(booth, 1);
    ASSERT_BETWEEN(near_db - signal_level_db(far), 15, 25);
    ASSERT_BETWEEN(signal_level_at_db(far, 5000) - signal_level_db(far), -99, near_treble_db - 5);

    jet->position_m.x = 4000;
    booth_run(booth, 0.3F);
    assert_true(signal_level_db(booth_listen(booth, 0.2F)) == SILENCE_DB);
}

static void sound_lock_tone(Booth *booth)
{
    booth->scene.view.self.missiles.count = 1;
    booth->scene.view.self.lock = (Lock){.target = 1, .progress = 1};
}

/* That volume's sound must be the strongest at this frequency. */
static void assert_governs(Booth *booth, float *volume, float hz)
{
    booth_run(booth, 1);
    const float full_db = signal_level_at_db(booth_listen(booth, 0.5F), hz);

    *volume = 0;
    booth_run(booth, 0.05F);
    ASSERT_BETWEEN(signal_level_at_db(booth_listen(booth, 0.1F), hz), SILENCE_DB, full_db - 10);
    *volume = 1;
}

BOOTH_TEST(each_volume_applies_within_a_twentieth_of_a_second)
{
    assert_governs(booth, &booth->volumes.engines, 200);
    sound_lock_tone(booth);
    assert_governs(booth, &booth->volumes.warnings, 1320);
    booth->scene.view.self.cannon.firing = true;
    assert_governs(booth, &booth->volumes.effects, 150);

    booth->volumes.master = 0;
    booth_run(booth, 0.05F);
    assert_true(signal_level_db(booth_listen(booth, 0.1F)) == SILENCE_DB);
}

BOOTH_TEST(a_volume_that_moves_in_a_pause_is_demonstrated_at_its_new_level)
{
    booth->scene.match.is_paused = true;
    assert_true(signal_level_db(booth_listen(booth, 1)) == SILENCE_DB);

    Volumes *volumes = &booth->volumes;
    float *const sliders[] = {&volumes->master, &volumes->engines, &volumes->effects,
                              &volumes->warnings};
    for (size_t i = 0; i < sizeof sliders / sizeof *sliders; i++) {
        *sliders[i] = 0.45F;
        const float low_db = signal_level_db(booth_listen(booth, 0.5F));
        booth_run(booth, 0.5F);

        *sliders[i] = 0.9F;
        ASSERT_NEAR(signal_level_db(booth_listen(booth, 0.5F)), low_db + 12, 1);
        assert_false(audio_is_resting(booth->audio));
        booth_run(booth, 0.6F);
        assert_true(audio_is_resting(booth->audio));
    }
}

BOOTH_TEST(a_pause_falls_silent_rests_the_mixer_and_ends_with_the_sound_as_it_was)
{
    const float flying_db = signal_level_db(booth_listen(booth, 1));

    booth->scene.match.is_paused = true;
    booth_run(booth, 0.2F);
    assert_true(signal_level_db(booth_listen(booth, 0.5F)) == SILENCE_DB);
    assert_true(audio_is_resting(booth->audio));

    booth->scene.match.is_paused = false;
    ASSERT_NEAR(signal_level_db(booth_listen(booth, 1)), flying_db, 1);
    assert_false(audio_is_resting(booth->audio));
}

/* A lone tone, against which any click stands out. */
BOOTH_TEST(a_sound_loops_and_stops_without_a_click_at_any_frame_rate)
{
    booth->volumes.engines = 0;
    sound_lock_tone(booth);

    const double frame_rates[] = {20, 30, 60, 144, 360};
    for (size_t i = 0; i < sizeof frame_rates / sizeof *frame_rates; i++) {
        booth->frame_s = 1 / frame_rates[i];
        booth->scene.match.is_paused = false;
        booth_run(booth, 0.2F);
        const float steady = signal_sharpest(booth_listen(booth, 0.5F));

        booth_run(booth, 1);
        booth->scene.match.is_paused = true;
        booth_run(booth, 0.5F);
        ASSERT_BETWEEN(signal_sharpest(booth_last(booth, EAR_LEFT, 1.5F)), steady / 2, 2 * steady);
    }
}

static void assert_unclipped(const Tape *tape, float quietest_db, float loudest_db)
{
    for (Ear ear = 0; ear < EAR_COUNT; ear++) {
        ASSERT_BETWEEN(signal_peak(tape_signal(tape, ear)), 0.3F, FULL_SCALE);
        ASSERT_BETWEEN(signal_level_db(tape_signal(tape, ear)), quietest_db, loudest_db);
    }
}

BOOTH_TEST(a_full_sky_that_fires_and_explodes_all_round_neither_clips_nor_drowns_a_warning)
{
    Scene *scene = &booth->scene;
    Rng rng = {1};
    booth->volumes.master = 1;
    scene->view.self.flight.power = 1;
    scene->view.self.cannon.firing = true;
    for (SeatId seat = 1; seat < SEATS_MAX; seat++) {
        scene_add_foe(scene, seat, glms_vec3_scale(random_direction(&rng), 60))->firing = true;
    }
    scene->view.self.lock_warning = 1;

    for (int i = 0; i < 40; i++) {
        const Contact *victim = &scene->view.contacts[i];
        effects_burst(&scene->effects, BURST_EXPLOSION, victim->position_m, victim->velocity_mps);
        scene->view.self.hits_taken++;
        booth_run(booth, 0.05F);
    }
    assert_unclipped(&booth->tape, -20, -6);

    const Signal din = booth_last(booth, EAR_LEFT, 1);
    ASSERT_BETWEEN(signal_level_at_db(din, 880) - signal_level_at_db(din, 800), 6, 60);
}

static void take_frame(void *booth, Client *client __attribute__((unused)), const Scene *scene)
{
    booth_take(booth, scene);
}

BOOTH_TEST(a_real_fight_at_full_volume_is_loud_enough_and_never_clips)
{
    Rig *rig = rig_create(settings_for(MODE_FFA, 16, 16));
    Chaser chaser = chaser_create(FLAWS_OF_A_PERSON, 1);
    Client *client = rig_connect(rig, WEATHER_ROUGH, stand_in_chasing(&chaser));
    client->hooks = (Hooks){booth, .on_frame = take_frame};
    booth->volumes.master = 1;
    rig_run(rig, 45);

    const uint16_t rounds_fired = client_true_jet(client)->own.rounds_fired;
    rig_destroy(rig);
    tape_save(&booth->tape, "fight.wav");
    assert_true(rounds_fired > 0);
    assert_unclipped(&booth->tape, -26, -14);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        BOOTH_UNIT_TEST(a_jet_that_passes_on_the_left_is_louder_on_the_left_and_falls_in_pitch),
        BOOTH_UNIT_TEST(a_pass_on_the_right_is_heard_there_over_the_pilots_own_engine),
        BOOTH_UNIT_TEST(left_and_right_are_the_cameras),
        BOOTH_UNIT_TEST(distance_makes_a_jet_quieter_and_duller_and_then_silent),
        BOOTH_UNIT_TEST(each_volume_applies_within_a_twentieth_of_a_second),
        BOOTH_UNIT_TEST(a_volume_that_moves_in_a_pause_is_demonstrated_at_its_new_level),
        BOOTH_UNIT_TEST(a_pause_falls_silent_rests_the_mixer_and_ends_with_the_sound_as_it_was),
        BOOTH_UNIT_TEST(a_sound_loops_and_stops_without_a_click_at_any_frame_rate),
        BOOTH_UNIT_TEST(
            a_full_sky_that_fires_and_explodes_all_round_neither_clips_nor_drowns_a_warning),
        BOOTH_UNIT_TEST(a_real_fight_at_full_volume_is_loud_enough_and_never_clips),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
