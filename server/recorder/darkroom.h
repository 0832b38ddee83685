/* The recorder's work on the disk. All of it runs on the recorder's thread. */
#ifndef SERVER_RECORDER_DARKROOM_H
#define SERVER_RECORDER_DARKROOM_H

#include <stdio.h>

#include "server/recorder/recorder.h"

/* Starts zeroed, but for its setup. */
typedef struct Darkroom {
    RecorderSetup setup;
    ReelNews news;
    Path path;           /* of the match in hand; or empty */
    Scribe *scribe;      /* NULL once its recording has stopped */
    uint64_t trimmed_at; /* the recording's size when the folder was last trimmed */
    FILE *finished;      /* stays readable even if it is trimmed away */
} Darkroom;

/* Each is false, with the cause, when it stops a recording. Until the next match begins, the others
 * then do nothing and succeed. */
bool darkroom_begin(Darkroom *room, const Moment *first, Error *error);
bool darkroom_add(Darkroom *room, Moment *moment, Error *error);
bool darkroom_flush(Darkroom *room, Error *error);

/* Only now is the recording offered, also one that stopped early. */
bool darkroom_end(Darkroom *room, Error *error);

/* Returns how many bytes it has read: up to REEL_BLOCK_BYTES, and 0 if that recording is gone. */
size_t darkroom_read(Darkroom *room, ReelOrder order, uint8_t *bytes);

void darkroom_close(Darkroom *room);

#endif
