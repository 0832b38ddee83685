/* What has been heard of one other jet or missile, and where that puts it at any instant. */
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
    uint32_t count; /* ever added */
    Tick lapses;    /* with no more news, nothing is shown from then on */
    Blend blend;
    Fix fixes[SNAPSHOT_WINDOW]; /* a ring, in order of tick */
} Track;

/* NULL if there is none for this tick. */
const Sample *track_sample(const Track *track, Tick tick);

/* The body does not jump at `shown`, whatever the new fix says of that instant. */
void track_add(Track *track, Fix fix, Instant shown);

bool track_has_lapsed(const Track *track, Instant shown);

/* The newest sample that is not after the instant, or NULL if the body is out of sight then. */
const Sample *track_reckon(const Track *track, Instant instant, Kinematics *now);

#endif
