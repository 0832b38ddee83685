/* The part of a snapshot that tells of the other jets and the missiles.
 *
 * The news of one body depends on no other's, so the server encodes it once for all the clients
 * that hold the same baseline, and a snapshot is those bits laid end to end. */
#ifndef PROTO_WIRE_TIDINGS_H
#define PROTO_WIRE_TIDINGS_H

#include "proto/wire/sample.h"

enum {
    /* Each client gets every other tick, so a snapshot's tick is also its sequence number. */
    SNAPSHOT_TICKS = 2,

    /* Both in snapshots. A client keeps this many of each body, and ignores one that is overtaken
     * by so many that its baselines may be gone. */
    SNAPSHOT_WINDOW = 32,
    BASELINE_AGE_MAX = 24,

    TIDINGS_BODIES_MAX = 127,
    TIDINGS_BYTES_MAX = 1000,
    BODY_NEWS_BYTES_MAX = 96,
};

typedef struct BodyNews {
    BodyId body;
    bool in_sight;        /* if not, nothing more is said */
    uint8_t baseline_age; /* in snapshots; 0 for no baseline */
    Grain grain;
    Sample residual;
} BodyNews;

typedef struct Tidings {
    SeatId highest_seat; /* of the match, which decides how many bits name a body */
    uint8_t count;       /* a body that is not among them has no news */
    uint16_t size;
    uint8_t bytes[TIDINGS_BYTES_MAX];
} Tidings;

/* With a baseline of NULL, the age is 0. */
BodyNews body_news_of(BodyId body, const Sample *sample, Grain grain, const Sample *baseline,
                      uint8_t baseline_age);

/* The sample that the news tells of. The baseline is NULL where its age is 0. */
Sample body_news_sample(const BodyNews *news, const Sample *baseline);

void wire_body_news(Wire *wire, BodyNews *news, SeatId highest_seat);

/* Carries the bytes as they are. */
void wire_tidings(Wire *wire, Tidings *tidings);

/* Fills in `tidings->count` of them. False unless the bytes are exactly that many. */
bool tidings_read(const Tidings *tidings, BodyNews *news);

#endif
