/* What a server shows over HTTP, and the pages made of it. */
#ifndef SERVER_WEB_DASHBOARD_H
#define SERVER_WEB_DASHBOARD_H

#include <stdio.h>

#include "proto/link/link.h"
#include "server/host/host.h"
#include "server/store/careers.h"

enum {
    TICK_BUCKETS = 8,
};

extern const double TICK_BUCKET_LIMITS_S[TICK_BUCKETS];

/* Ticks that were slept through are not counted. */
typedef struct TickTimes {
    uint64_t count;
    uint64_t late; /* done only after the next was due */
    double sum_s;
    uint64_t within[TICK_BUCKETS]; /* how many took at most each limit */
} TickTimes;

typedef struct Pulse {
    double taken_s; /* by clock_now_s */
    int64_t started_date_s;
    ServerStatus status;
    PublicKey key;
    int spectators;
    bool is_asleep;
    HostTotals totals;
    TickTimes ticks;
    Traffic traffic;
    uint64_t refusals; /* of those who had proven a key */
    int unsaved;       /* changes that wait for the disk */
} Pulse;

void tick_times_add(TickTimes *times, double took_s, bool is_late);

/* In Prometheus's text format. */
void dashboard_print_metrics(FILE *page, const Pulse *pulse);

/* One line of JSON each. False when memory runs out. */
bool dashboard_print_status(FILE *page, const Pulse *pulse);
bool dashboard_print_leaders(FILE *page, const Leaders *leaders);

#endif
