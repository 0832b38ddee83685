/* Percentiles of any number of samples, in fixed memory. */
#ifndef COMMON_SYS_HISTOGRAM_H
#define COMMON_SYS_HISTOGRAM_H

#include <stdint.h>

enum {
    HISTOGRAM_BUCKETS = 2560,
};

/* Starts zeroed. Good to 1% for samples from a millionth to 100,000. */
typedef struct Histogram {
    uint64_t buckets[HISTOGRAM_BUCKETS];
    uint64_t count;
    double largest;
} Histogram;

void histogram_add(Histogram *histogram, double sample);

/* A value that this share of the samples, from 0 to 1, do not exceed. 0 with no samples. */
double histogram_percentile(const Histogram *histogram, double share);

#endif
