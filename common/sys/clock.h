/* Time as the operating system keeps it. */
#ifndef COMMON_SYS_CLOCK_H
#define COMMON_SYS_CLOCK_H

#include <stdint.h>

/* Since some fixed instant. Never steps, whatever happens to the date. */
double clock_now_s(void);

/* Takes a time of clock_now_s. A signal ends the sleep early. */
void clock_sleep_until(double time_s);

/* The date, in seconds since 1970 began in UTC. It may step. */
int64_t clock_date_s(void);

typedef struct DateText {
    char text[sizeof "2000-01-01T00:00:00Z"];
} DateText;

DateText date_text(int64_t date_s);

/* What this process has used so far, in the kernel and outside it. */
double clock_cpu_s(void);

/* A number that differs from run to run. No secret may rest on it. */
uint64_t clock_seed(void);

#endif
