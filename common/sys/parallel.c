#include "common/sys/parallel.h"

#include <assert.h>
#include <pthread.h>
#include <unistd.h>

typedef struct Worker {
    pthread_t handle;
    ParallelWork work;
    void *context;
    int thread;
} Worker;

int parallel_cores(void)
{
    const long cores = sysconf(_SC_NPROCESSORS_ONLN);
    if (cores < 1) {
        return 1;
    }
    return cores < PARALLEL_THREADS_MAX ? (int)cores : PARALLEL_THREADS_MAX;
}

static void *run_worker(void *argument)
{
    const Worker *worker = argument;
    worker->work(worker->context, worker->thread);
    return NULL;
}

void parallel_run(ParallelWork work, void *context, int threads)
{
    assert(threads >= 1 && threads <= PARALLEL_THREADS_MAX);

    Worker workers[PARALLEL_THREADS_MAX];
    int running = 1;
    for (; running < threads; running++) {
        Worker *worker = &workers[running];
        *worker = (Worker){.work = work, .context = context, .thread = running};
        if (pthread_create(&worker->handle, NULL, run_worker, worker) != 0) {
            break;
        }
    }

    work(context, 0);
    for (int thread = 1; thread < running; thread++) {
        pthread_join(workers[thread].handle, NULL);
    }
}
