/* A thread that takes letters off a queue, one at a time, and hands them back when it is done. */
#ifndef COMMON_SYS_WORKER_H
#define COMMON_SYS_WORKER_H

#include <stdbool.h>

typedef struct Worker Worker;

/* The first member of whatever is queued. */
typedef struct Letter {
    struct Letter *next;
} Letter;

/* Runs on the thread. `letter` is NULL when `rest_s` have passed without one, and once more after
 * the last. */
typedef void (*Work)(void *context, Worker *worker, Letter *letter);

/* NULL when memory or threads run out. Signals never go to the thread. */
Worker *worker_start(Work work, void *context, double rest_s);

/* Waits for all that has been posted. Only worker_collect and worker_destroy may follow. */
void worker_finish(Worker *worker);

/* Once finished, and with all collected. */
void worker_destroy(Worker *worker);

/* In place of both, for work that cannot be interrupted. Never waits: the thread finishes alone
 * and then calls `release`, which is the last to see the context and may still collect. */
void worker_abandon(Worker *worker, void (*release)(void *context));

/* Neither waits for work in progress. worker_collect gives NULL when there is nothing. */
void worker_post(Worker *worker, Letter *letter);
Letter *worker_collect(Worker *worker);

/* How many letters the thread has yet to take up. */
int worker_backlog(Worker *worker);

/* For the thread. */
void worker_hand_back(Worker *worker, Letter *letter);

#endif
