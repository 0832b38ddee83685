#include "tests/sound/signals.h"

#include "common/flight/maths.h"
#include "tests/support/testing.h"

enum {
    WINDOWS_PER_S = 20,
    SEARCH_STEP_HZ = 10,
};

Signal signal_between(Signal signal, float from_s, float to_s)
{
    const int first = (int)lroundf(from_s * (float)signal.rate_hz);
    const int end = (int)lroundf(to_s * (float)signal.rate_hz);
    assert_true(0 <= first && first < end && end <= signal.count);
    return (Signal){signal.samples + first, end - first, signal.rate_hz};
}

float signal_peak(Signal signal)
{
    float peak = 0;
    for (int i = 0; i < signal.count; i++) {
        peak = greater(peak, fabsf(signal.samples[i]));
    }
    return peak;
}

static float decibels(double power)
{
    return greater(10 * (float)log10(power), SILENCE_DB);
}

float signal_level_db(Signal signal)
{
    double energy = 0;
    for (int i = 0; i < signal.count; i++) {
        energy += (double)(signal.samples[i] * signal.samples[i]);
    }
    assert_true(isfinite(energy));
    return decibels(energy / signal.count);
}

/* Goertzel's recurrence, under a parabolic window. */
static double power_at(const float *samples, int count, double radians_per_sample)
{
    const double twice_cosine = 2 * cos(radians_per_sample);
    double last = 0;
    double before = 0;
    for (int i = 0; i < count; i++) {
        const double share = (double)i / count;
        const double weighted = 6 * share * (1 - share) * (double)samples[i];
        const double next = weighted + twice_cosine * last - before;
        before = last;
        last = next;
    }
    return 2 * (last * last + before * before - twice_cosine * last * before) / count / count;
}

float signal_level_at_db(Signal signal, float hz)
{
    const int window = signal.rate_hz / WINDOWS_PER_S;
    assert_true(signal.count >= window);

    double power = 0;
    int windows = 0;
    for (int first = 0; first + window <= signal.count; first += window) {
        power += power_at(signal.samples + first, window, 2 * GLM_PI * (double)hz / signal.rate_hz);
        windows++;
    }
    return decibels(power / windows);
}

float signal_strongest_hz(Signal signal, int from_hz, int to_hz)
{
    float strongest_hz = NAN;
    float strongest_db = SILENCE_DB;
    for (int hz = from_hz; hz <= to_hz; hz += SEARCH_STEP_HZ) {
        const float level_db = signal_level_at_db(signal, (float)hz);
        if (level_db > strongest_db) {
            strongest_hz = (float)hz;
            strongest_db = level_db;
        }
    }
    return strongest_hz;
}

float signal_sharpest(Signal signal)
{
    float sharpest = 0;
    for (int i = 0; i + 4 < signal.count; i++) {
        const float *at = signal.samples + i;
        sharpest = greater(sharpest, fabsf(at[0] - 4 * at[1] + 6 * at[2] - 4 * at[3] + at[4]));
    }
    return sharpest;
}
