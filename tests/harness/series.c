#include "tests/harness/series.h"

#include <math.h>
#include <stdlib.h>

#include "tests/support/testing.h"

enum {
    VALUES_MAX = 1 << 20,
    VALUES_MIN = 100,
};

void series_add(Series *series, float value)
{
    if (series->values == NULL) {
        series->values = calloc(VALUES_MAX, sizeof *series->values);
        assert_non_null(series->values);
    }
    assert_true(series->count < VALUES_MAX && isfinite(value));
    series->values[series->count++] = value;
}

static int rising(const void *left, const void *right)
{
    const float a = *(const float *)left;
    const float b = *(const float *)right;
    return (a > b) - (a < b);
}

float series_percentile(Series *series, size_t percent)
{
    assert_true(series->count >= VALUES_MIN);
    qsort(series->values, series->count, sizeof *series->values, rising);
    return series->values[(series->count * percent + 99) / 100 - 1];
}

void series_free(Series *series)
{
    free(series->values);
    *series = (Series){0};
}
