/* Preloaded into a program, it moves the wall clock by a day or two every second: on, on, back. */
#include <sys/syscall.h>
#include <sys/time.h>
#include <time.h>
#include <unistd.h>

enum {
    DAY_S = 24 * 60 * 60,
};

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the library's are reserved */
int clock_gettime(clockid_t clock, struct timespec *now)
{
    const long result = syscall(SYS_clock_gettime, clock, now);
    if (clock == CLOCK_REALTIME) {
        now->tv_sec += (now->tv_sec % 3 - 1) * DAY_S;
    }
    return (int)result;
}

int gettimeofday(struct timeval *now, void *zone __attribute__((unused)))
{
    struct timespec exact;
    const int result = clock_gettime(CLOCK_REALTIME, &exact);
    *now = (struct timeval){exact.tv_sec, exact.tv_nsec / 1000};
    return result;
}

time_t time(time_t *copy)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    if (copy != NULL) {
        *copy = now.tv_sec;
    }
    return now.tv_sec;
}
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
