/* The samples of every sound. */
#include <stdlib.h>
#include <string.h>

#include "client/audio/sounds.h"
#include "tests/sound/signals.h"
#include "tests/support/flying.h"

#define FAINTEST_CLICK 0.001F

#define EXPECT(id, condition)                                                                      \
    if (!(condition)) {                                                                            \
        fail_msg("sound %d: not %s", id, #condition);                                              \
    }

enum {
    SAMPLES_MAX = 4 * SYNTH_RATE_HZ,
    EDGE_SAMPLES = 4,
};

/* Good until the next call. */
static Signal render(const Recipe *recipe)
{
    static float samples[SAMPLES_MAX];
    assert_in_range(synth_sample_count(recipe), 1, SAMPLES_MAX);
    synth_render(recipe, samples);
    return (Signal){samples, synth_sample_count(recipe), SYNTH_RATE_HZ};
}

static bool has_click_at_seam(Signal loop)
{
    float seam[2 * EDGE_SAMPLES];
    memcpy(seam, loop.samples + loop.count - EDGE_SAMPLES, sizeof seam / 2);
    memcpy(seam + EDGE_SAMPLES, loop.samples, sizeof seam / 2);
    return signal_sharpest((Signal){seam, 2 * EDGE_SAMPLES, loop.rate_hz}) >
           greater(1.1F * signal_sharpest(loop), FAINTEST_CLICK);
}

TEST(no_loop_is_sharper_at_its_seam_than_elsewhere)
{
    for (SoundId id = 0; id < SOUND_COUNT; id++) {
        const Recipe *recipe = &sound_of(id)->recipe;
        EXPECT(id, !recipe->loops || !has_click_at_seam(render(recipe)));
    }
}

TEST(noise_loops_without_a_seam_and_so_does_a_tone_only_if_it_fits)
{
    Recipe recipe = {.length_s = 1, .loops = true, .layers = {{TIMBRE_RUMBLE, 1, .hz = 100}}};
    assert_false(has_click_at_seam(render(&recipe)));

    recipe.layers[0].timbre = TIMBRE_PURE;
    assert_false(has_click_at_seam(render(&recipe)));
    recipe.layers[0].hz = 100.25F;
    assert_true(has_click_at_seam(render(&recipe)));
}

TEST(every_other_sound_begins_and_ends_in_silence)
{
    for (SoundId id = 0; id < SOUND_COUNT; id++) {
        const Recipe *recipe = &sound_of(id)->recipe;
        if (!recipe->loops) {
            const Signal sound = render(recipe);
            EXPECT(id, sound.samples[0] == 0 && fabsf(sound.samples[sound.count - 1]) < 0.001F);
        }
    }
}

TEST(every_sound_fills_the_scale_and_is_centred_on_zero)
{
    for (SoundId id = 0; id < SOUND_COUNT; id++) {
        const Signal sound = render(&sound_of(id)->recipe);
        float sum = 0;
        for (int i = 0; i < sound.count; i++) {
            sum += sound.samples[i];
        }
        EXPECT(id, signal_peak(sound) == 1 && signal_level_db(sound) > -25);
        EXPECT(id, fabsf(sum / (float)sound.count) < 0.03F);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_loop_is_sharper_at_its_seam_than_elsewhere),
        cmocka_unit_test(noise_loops_without_a_seam_and_so_does_a_tone_only_if_it_fits),
        cmocka_unit_test(every_other_sound_begins_and_ends_in_silence),
        cmocka_unit_test(every_sound_fills_the_scale_and_is_centred_on_zero),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
