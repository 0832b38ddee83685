#include "common/sys/clock.h"

#include <time.h>

enum {
    NANOSECONDS_PER_S = 1000000000,
};

static double read_clock_s(clockid_t clock)
{
    struct timespec now = {0};
    clock_gettime(clock, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / NANOSECONDS_PER_S;
}

double clock_now_s(void)
{
    return read_clock_s(CLOCK_MONOTONIC);
}

void clock_sleep_until(double time_s)
{
    struct timespec until = {.tv_sec = (time_t)time_s};
    until.tv_nsec = (long)((time_s - (double)until.tv_sec) * NANOSECONDS_PER_S);
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &until, NULL);
}

double clock_cpu_s(void)
{
    return read_clock_s(CLOCK_PROCESS_CPUTIME_ID);
}

uint64_t clock_seed(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    return (uint64_t)now.tv_sec * NANOSECONDS_PER_S + (uint64_t)now.tv_nsec;
}

int64_t clock_date_s(void)
{
    return time(NULL);
}

DateText date_text(int64_t date_s)
{
    const time_t date = date_s;
    struct tm parts = {0};
    DateText text = {0};
    gmtime_r(&date, &parts);
    strftime(text.text, sizeof text.text, "%Y-%m-%dT%H:%M:%SZ", &parts);
    return text;
}
