#include "common/sys/watch.h"

#include <assert.h>
#include <math.h>
#include <poll.h>

void watch_for_input(const int *descriptors, bool *is_readable, int count, double timeout_s)
{
    assert(count <= WATCHED_MAX);
    struct pollfd watched[WATCHED_MAX];
    for (int i = 0; i < count; i++) {
        watched[i] = (struct pollfd){.fd = descriptors[i], .events = POLLIN};
    }

    poll(watched, (nfds_t)count, (int)ceil(fmax(timeout_s, 0) * 1000));
    for (int i = 0; i < count; i++) {
        is_readable[i] = watched[i].revents != 0;
    }
}
