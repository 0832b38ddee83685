/* Waiting on several descriptors at once. */
#ifndef COMMON_SYS_WATCH_H
#define COMMON_SYS_WATCH_H

#include <stdbool.h>

enum {
    WATCHED_MAX = 16,
};

/* Sleeps until one can be read, a signal arrives or the time is up. A descriptor of -1 is passed
 * over, and one whose other side has gone counts as readable. */
void watch_for_input(const int *descriptors, bool *is_readable, int count, double timeout_s);

/* How long ago the datagram that was last read from this socket had arrived. A socket keeps such
 * times only from the first call on. */
double watch_datagram_age_s(int socket);

#endif
