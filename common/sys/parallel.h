/* Runs one function on several threads at once. */
#ifndef COMMON_SYS_PARALLEL_H
#define COMMON_SYS_PARALLEL_H

enum {
    PARALLEL_THREADS_MAX = 256,
};

/* `thread` counts from 0, which is the caller's own. */
typedef void (*ParallelWork)(void *context, int thread);

/* 1 to PARALLEL_THREADS_MAX. */
int parallel_cores(void);

/* Returns once all have. The system may grant fewer threads than asked, so they must take their
 * work from a common pile. */
void parallel_run(ParallelWork work, void *context, int threads);

#endif
