/* Measures one channel of sound. */
#ifndef TESTS_SOUND_SIGNALS_H
#define TESTS_SOUND_SIGNALS_H

typedef struct Signal {
    const float *samples;
    int count;
    int rate_hz;
} Signal;

#define SILENCE_DB (-120.0F)

Signal signal_between(Signal signal, float from_s, float to_s);

float signal_peak(Signal signal);

/* Its mean power against a constant 1, and never below SILENCE_DB. */
float signal_level_db(Signal signal);

/* The same, of what lies within about 15 Hz of a frequency. Needs 50 ms or more. */
float signal_level_at_db(Signal signal, float hz);

float signal_strongest_hz(Signal signal, int from_hz, int to_hz);

/* Its greatest fourth difference. A step or a kink stands far above a smooth wave in that. */
float signal_sharpest(Signal signal);

#endif
