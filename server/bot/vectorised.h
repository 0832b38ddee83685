/* Marks a function to be built for each width of vector, and chosen when the program starts. */
#ifndef SERVER_BOT_VECTORISED_H
#define SERVER_BOT_VECTORISED_H

/* A lane has far more values than there are registers. AVX-512 doubles those, and GCC spills fewer
 * if it orders the work first. Clang takes neither hint. */
#ifdef __clang__
#define VECTORISED __attribute__((target_clones("avx2", "default")))
#else
#define VECTORISED                                                                                 \
    __attribute__((flatten, target_clones("arch=x86-64-v4", "avx2", "default"),                    \
                   optimize("schedule-insns", "sched-pressure")))
#endif

#endif
