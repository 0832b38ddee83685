/* The solo match that the player has saved: a kept recording, and a note of where to go on. */
#ifndef CLIENT_REPLAY_SAVED_MATCH_H
#define CLIENT_REPLAY_SAVED_MATCH_H

#include "client/replay/spot.h"
#include "client/scene/scene.h"
#include "proto/record/recording.h"

#define SAVED_MATCH_NOTE "saved-match.json"

/* All zero is none. */
typedef struct SavedMatch {
    ReplaySpot spot;
    RecordingLabel label;
} SavedMatch;

/* From the folder of recordings. With no note, or once its recording is deleted, there is none.
 * False for a note or a recording that is damaged. */
bool saved_match_read(SavedMatch *saved, const char *folder, Error *error);

/* Saves the paused solo match that the scene shows. It fails, and leaves the earlier one, unless
 * the recording really reaches this moment. */
bool saved_match_write(SavedMatch *saved, const char *folder, const Scene *scene, Error *error);

bool saved_match_exists(const SavedMatch *saved);

#endif
