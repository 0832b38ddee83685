/* The look-ahead works on several cases side by side, one in each lane of a vector. */
#ifndef SERVER_BOT_LANES_H
#define SERVER_BOT_LANES_H

enum {
    LANES = 8,
};

/* Marks a function to be built for each width of vector, and chosen when the program starts. The
 * benchmark defines it otherwise, to build each width alone.
 *
 * A lane has far more values than there are registers. AVX-512 doubles those, and GCC spills fewer
 * if it orders the work first. Clang takes neither hint. */
#if defined(VECTORISED)
#elif defined(__clang__)
#define VECTORISED __attribute__((target_clones("avx2", "default")))
#else
#define VECTORISED                                                                                 \
    __attribute__((flatten, target_clones("arch=x86-64-v4", "avx2", "default"),                    \
                   optimize("schedule-insns", "sched-pressure")))
#endif

#endif
