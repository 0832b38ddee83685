/* Records a server's matches on a thread of its own, and reads the last one back for pilots who
 * fetch it. Only recorder_close waits. */
#ifndef SERVER_RECORDER_RECORDER_H
#define SERVER_RECORDER_RECORDER_H

#include "common/sys/files.h"
#include "common/world/reel.h"
#include "proto/record/scribe.h"

typedef struct Recorder Recorder;

typedef struct RecorderSetup {
    Path folder;
    uint64_t bytes_max;    /* of the folder, those that are kept aside */
    Provenance provenance; /* its date is set for each match; what it points to outlives this */
    bool is_of_lessons;
} RecorderSetup;

/* What has come of the thread's work. Both get only what is borrowed for the call. */
typedef struct RecorderHandler {
    void *context;
    void (*on_news)(void *context, const ReelNews *news);
    void (*on_trouble)(void *context,
                       const Error *trouble); /* that match's recording has stopped */
    void (*on_block)(void *context, ReelOrder order, const uint8_t *bytes, size_t size);
} RecorderHandler;

/* NULL when memory or threads run out. */
Recorder *recorder_open(const RecorderSetup *setup, RecorderHandler handler);

/* Completes the recording in hand. Takes NULL. */
void recorder_close(Recorder *recorder);

/* Call after each tick that was played. A new `serial` is a new match. */
void recorder_add(Recorder *recorder, uint32_t serial, const Moment *moment);

/* The match stands still, or has been abandoned. Both are cheap to repeat. */
void recorder_rest(Recorder *recorder);
void recorder_end_match(Recorder *recorder);

bool recorder_can_read(const Recorder *recorder);
void recorder_read(Recorder *recorder, ReelOrder order);

/* Calls the handler. */
void recorder_collect(Recorder *recorder);

#endif
