/* What all clients' snapshots have in common: each body's recent samples, into which every baseline
 * points, and this tick's news of it, encoded once. */
#ifndef SERVER_HOST_ARCHIVE_H
#define SERVER_HOST_ARCHIVE_H

#include "proto/wire/tidings.h"
#include "server/sim/world.h"

enum {
    ARCHIVE_TICKS = SNAPSHOT_WINDOW * SNAPSHOT_TICKS,
    ARCHIVE_EDITIONS_MAX = 4096,
};

/* All that decides the bits of a body's news in one tick. */
typedef struct Telling {
    bool in_sight;
    uint8_t grain;
    uint8_t baseline_age;
    uint8_t baseline_grain;
} Telling;

typedef struct Edition {
    Telling telling;
    uint16_t next; /* of the same body, or 0 */
    uint16_t bit_count;
    uint8_t bytes[BODY_NEWS_BYTES_MAX];
} Edition;

/* Starts zeroed. */
typedef struct Archive {
    Tick tick;
    BodySet sampled; /* in that tick */
    uint16_t edition_count;
    uint16_t first_editions[BODIES_MAX];
    Edition editions[ARCHIVE_EDITIONS_MAX + 1]; /* from 1; when they run out, all are dropped */
    Sample samples[ARCHIVE_TICKS][BODIES_MAX];  /* only of what somebody was told */
} Archive;

/* A baseline must be one that was told of. The edition lasts until the next call. */
const Edition *archive_edition(Archive *archive, const World *world, BodyId body, Telling telling);

#endif
