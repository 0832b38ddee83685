#include "common/sys/worker.h"

#include <math.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <time.h>

#include "common/sys/clock.h"

typedef struct Queue {
    Letter *first;
    Letter *last;
    int count;
} Queue;

struct Worker {
    Work work;
    void *context;
    double rest_s;
    pthread_t thread;

    pthread_mutex_t lock; /* of all below */
    pthread_cond_t news;
    Queue posted;
    Queue done;
    bool is_finishing;
    void (*release)(void *context); /* once abandoned */
};

static void push(Queue *queue, Letter *letter)
{
    letter->next = NULL;
    if (queue->count++ == 0) {
        queue->first = letter;
    } else {
        queue->last->next = letter;
    }
    queue->last = letter;
}

static Letter *pop(Queue *queue)
{
    if (queue->count == 0) {
        return NULL;
    }
    Letter *letter = queue->first;
    queue->first = letter->next;
    queue->count--;
    return letter;
}

/* Returns whether this is the thread's last turn. */
static bool await_letter(Worker *worker, Letter **letter)
{
    const double until_s = clock_now_s() + worker->rest_s;
    const struct timespec until = {(time_t)until_s, (long)(fmod(until_s, 1) * 1e9)};

    pthread_mutex_lock(&worker->lock);
    while (worker->posted.count == 0 && !worker->is_finishing &&
           pthread_cond_timedwait(&worker->news, &worker->lock, &until) == 0) {
    }
    *letter = pop(&worker->posted);
    const bool is_last = *letter == NULL && worker->is_finishing;
    pthread_mutex_unlock(&worker->lock);
    return is_last;
}

static void *run(void *context)
{
    Worker *worker = context;
    for (bool is_last = false; !is_last;) {
        Letter *letter = NULL;
        is_last = await_letter(worker, &letter);
        worker->work(worker->context, worker, letter);
    }
    if (worker->release != NULL) {
        worker->release(worker->context);
        worker_destroy(worker);
    }
    return NULL;
}

static bool start_thread(Worker *worker)
{
    sigset_t every_signal;
    sigset_t before;
    sigfillset(&every_signal);
    pthread_sigmask(SIG_SETMASK, &every_signal, &before);
    const bool has_started = pthread_create(&worker->thread, NULL, run, worker) == 0;
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return has_started;
}

Worker *worker_start(Work work, void *context, double rest_s)
{
    Worker *worker = malloc(sizeof *worker);
    if (worker == NULL) {
        return NULL;
    }
    *worker = (Worker){.work = work, .context = context, .rest_s = rest_s};

    pthread_condattr_t steady;
    pthread_condattr_init(&steady);
    pthread_condattr_setclock(&steady, CLOCK_MONOTONIC);
    pthread_cond_init(&worker->news, &steady);
    pthread_condattr_destroy(&steady);
    pthread_mutex_init(&worker->lock, NULL);

    if (!start_thread(worker)) {
        worker_destroy(worker);
        return NULL;
    }
    return worker;
}

void worker_finish(Worker *worker)
{
    pthread_mutex_lock(&worker->lock);
    worker->is_finishing = true;
    pthread_cond_signal(&worker->news);
    pthread_mutex_unlock(&worker->lock);
    pthread_join(worker->thread, NULL);
}

void worker_abandon(Worker *worker, void (*release)(void *context))
{
    pthread_detach(worker->thread);
    pthread_mutex_lock(&worker->lock);
    worker->release = release;
    worker->is_finishing = true;
    pthread_cond_signal(&worker->news);
    pthread_mutex_unlock(&worker->lock);
}

void worker_destroy(Worker *worker)
{
    pthread_cond_destroy(&worker->news);
    pthread_mutex_destroy(&worker->lock);
    free(worker);
}

void worker_post(Worker *worker, Letter *letter)
{
    pthread_mutex_lock(&worker->lock);
    push(&worker->posted, letter);
    pthread_cond_signal(&worker->news);
    pthread_mutex_unlock(&worker->lock);
}

Letter *worker_collect(Worker *worker)
{
    pthread_mutex_lock(&worker->lock);
    Letter *letter = pop(&worker->done);
    pthread_mutex_unlock(&worker->lock);
    return letter;
}

int worker_backlog(Worker *worker)
{
    pthread_mutex_lock(&worker->lock);
    const int count = worker->posted.count;
    pthread_mutex_unlock(&worker->lock);
    return count;
}

void worker_hand_back(Worker *worker, Letter *letter)
{
    pthread_mutex_lock(&worker->lock);
    push(&worker->done, letter);
    pthread_mutex_unlock(&worker->lock);
}
