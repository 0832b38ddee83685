/* What has been heard of one other jet, and where that puts it at any instant. */
#ifndef CLIENT_SESSION_TRACK_H
#define CLIENT_SESSION_TRACK_H

#include "client/session/blend.h"
#include "client/session/timeline.h"

typedef struct Fix {
    Tick tick;
    Sample sample;
} Fix;

/* Starts zeroed. */
typedef struct Track {
    uint32_t count;             /* ever added */
    Fix fixes[SNAPSHOT_WINDOW]; /* a ring, in order of tick */
    Blend blend;
} Track;

/* NULL if there is none for this tick. */
const Sample *track_sample(const Track *track, Tick tick);

/* The jet does not jump at `shown`, whatever the new fix says of that instant. */
void track_add(Track *track, Fix fix, Instant shown);

/* False if the jet is out of sight at that instant. */
bool track_contact(const Track *track, SeatId seat, Instant instant, Contact *contact);

#endif
