/* The client's two clocks, both in the server's ticks.
 *
 * The own jet flies ahead of the server, so that each input arrives before its tick. The others are
 * shown behind the snapshots, so that there is nearly always one on either side. Both clocks are
 * steered by running a little fast or slow. */
#ifndef CLIENT_SESSION_TIMELINE_H
#define CLIENT_SESSION_TIMELINE_H

#include "proto/wire/snapshot.h"

/* A tick and a part of the next. */
typedef struct Instant {
    Tick tick;
    float fraction; /* from 0 to below 1 */
} Instant;

/* The recent mean and spread of a noisy measurement. */
typedef struct Estimate {
    double mean;
    double variance;
    int samples;
    int outliers; /* in a row */
    double last_outlier;
} Estimate;

/* Offsets are from the local clock to the server's, in ticks. */
typedef struct Timeline {
    Tick first_tick;
    double first_s;
    double now_s;

    Estimate sending;  /* what we send now reaches the server at this offset */
    Estimate arriving; /* what arrives now left the server at this offset */
    float loss;
    int doubted_frames; /* in which the times of arrival are not believed */

    double own_offset;
    double shown_offset;
} Timeline;

/* The server was at `tick` when it answered what we sent at `asked_s`. */
Timeline timeline_start(Tick tick, double asked_s, double now_s);

/* `missed` snapshots were skipped to reach this one; -1 if it is one of those, come late. */
void timeline_observe(Timeline *timeline, const Snapshot *snapshot, int missed, double now_s);

/* This frame is slow, so packets will be read long after or before the time given for them. */
void timeline_expect_stall(Timeline *timeline);

void timeline_advance(Timeline *timeline, double now_s);

Instant timeline_own(const Timeline *timeline);
Instant timeline_shown(const Timeline *timeline);

/* How far the shown clock is behind the own one, and behind the arriving snapshots. */
float timeline_lag_ticks(const Timeline *timeline);
float timeline_delay_s(const Timeline *timeline);

float timeline_round_trip_s(const Timeline *timeline);

uint16_t timeline_stamp_ms(const Timeline *timeline);

Instant instant_before(Tick tick, float ticks);

/* Positive when the instant is the later. */
float ticks_until(Tick tick, Instant instant);

#endif
