#include "common/sys/watch.h"

#include <assert.h>
#include <linux/sockios.h>
#include <math.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <time.h>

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

double watch_datagram_age_s(int socket)
{
    struct timespec arrived;
    struct timespec now;
    if (ioctl(socket, SIOCGSTAMPNS, &arrived) != 0 || clock_gettime(CLOCK_REALTIME, &now) != 0) {
        return 0;
    }
    const double age_s =
        (double)(now.tv_sec - arrived.tv_sec) + (double)(now.tv_nsec - arrived.tv_nsec) * 1e-9;
    return fmax(age_s, 0);
}
