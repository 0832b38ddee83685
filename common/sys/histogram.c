#include "common/sys/histogram.h"

#include <math.h>

/* Bucket n holds the samples up to SMALLEST * GROWTH^n. */
#define SMALLEST 1e-6
#define GROWTH 1.01

void histogram_add(Histogram *histogram, double sample)
{
    const double bucket = ceil(log(fmax(sample, SMALLEST) / SMALLEST) / log(GROWTH));
    histogram->buckets[(int)fmin(bucket, HISTOGRAM_BUCKETS - 1)]++;
    histogram->count++;
    histogram->largest = fmax(histogram->largest, sample);
}

double histogram_percentile(const Histogram *histogram, double share)
{
    const double wanted = share * (double)histogram->count;
    uint64_t seen = 0;
    for (int bucket = 0; bucket < HISTOGRAM_BUCKETS - 1; bucket++) {
        seen += histogram->buckets[bucket];
        if ((double)seen >= wanted) {
            return bucket == 0 ? 0 : fmin(SMALLEST * pow(GROWTH, bucket), histogram->largest);
        }
    }
    return histogram->largest;
}
