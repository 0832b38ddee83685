/* Reads a recording, in memory that does not depend on its length. Any file is safe.
 * docs/recordings.md has the format. */
#ifndef PROTO_RECORD_RECORDING_H
#define PROTO_RECORD_RECORDING_H

#include "common/sys/error.h"
#include "common/world/bundle.h"
#include "common/world/moment.h"

typedef struct Recording Recording;

typedef struct RecordingLabel {
    int64_t date_s; /* of its first moment, since 1970 in UTC */
    Name server;
    ModeId mode;
    Name map; /* as people read it */
    uint16_t slots;
    Tick first_tick; /* it has every moment from this one to the last */
    Tick last_tick;
} RecordingLabel;

/* A kill, for a timeline. */
typedef struct Milestone {
    Tick tick;
    Kill kill;
} Milestone;

/* NULL for a file that is no recording, is of a newer version, or has no sound moment. */
Recording *recording_open(const char *path, Error *error);
void recording_close(Recording *recording);

/* The last tick falls when recording_at comes upon damage. */
const RecordingLabel *recording_label(const Recording *recording);

/* NULL for a whole one. Else a sentence on where it stops, and why. */
const char *recording_flaw(const Recording *recording);

/* These three live as long as the recording. The terrain is made at the first call. */
const Bundle *recording_bundle(const Recording *recording);
const Catalog *recording_catalog(const Recording *recording);
const Terrain *recording_terrain(Recording *recording);

/* By rising tick. Of a match with very many, only the first few thousand. */
const Milestone *recording_milestones(const Recording *recording, int *count);

/* Any tick, in any order; the next one is the cheapest. False outside the label's ticks. */
bool recording_at(Recording *recording, Tick tick, Moment *moment);

/* Only the label, for a list of many. */
bool recording_peek(const char *path, RecordingLabel *label, Error *error);

#endif
