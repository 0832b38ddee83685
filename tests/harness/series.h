/* Measurements, kept whole so that their percentiles are exact. */
#ifndef TESTS_HARNESS_SERIES_H
#define TESTS_HARNESS_SERIES_H

#include <stddef.h>

/* Starts zeroed. */
typedef struct Series {
    float *values;
    size_t count;
} Series;

void series_add(Series *series, float value);

/* Fails the test on a series too short to have this percentile. 100 is the largest value. */
float series_percentile(Series *series, size_t percent);

void series_free(Series *series);

#endif
