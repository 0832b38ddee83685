/* The tick copies each moment into a batch, and the thread does all the rest. */
#include "server/recorder/recorder.h"

#include <stdlib.h>
#include <string.h>

#include "common/sys/worker.h"
#include "server/recorder/darkroom.h"

#define IDLE_WAKING_S 3600.0

enum {
    BATCH_MOMENTS = TICKS_PER_S / 2,

    /* The disk may stall for ten seconds. Only batches that get used take memory. */
    BATCHES = 20,

    READINGS = 8,

    /* So that the last kill is seen to its end. */
    RESULTS_TICKS_RECORDED = 2 * TICKS_PER_S,
};

/* What follows a batch's moments. */
typedef enum Sequel {
    SEQUEL_NONE,
    SEQUEL_FLUSH,
    SEQUEL_END,
} Sequel;

typedef struct Job {
    Letter letter;
    bool is_reading;
} Job;

typedef struct Batch {
    Job job;
    bool begins_match;
    int count;
    Sequel sequel;
    Moment *moments; /* packed, each only as large as its seats need */

    /* The thread's answer. */
    bool has_failed;
    Error trouble;
    ReelNews news;
} Batch;

typedef struct Reading {
    Job job;
    ReelOrder order;
    size_t size;
    uint8_t bytes[REEL_BLOCK_BYTES];
} Reading;

struct Recorder {
    RecorderHandler handler;
    Worker *worker;
    Darkroom room; /* the thread's */

    uint32_t serial;
    bool is_in_match;
    bool has_overrun; /* in this match */
    bool has_unflushed;
    int results_ticks;
    ReelNews news;

    Batch *filling; /* or NULL */
    Letter *free_batches;
    Letter *free_readings;
    Batch batches[BATCHES];
    Reading readings[READINGS];
};

static Moment *moment_in(const Batch *batch, size_t size, int index)
{
    return (Moment *)((uint8_t *)batch->moments + (size_t)index * size);
}

static void develop(Darkroom *room, Batch *batch)
{
    Moment *first = moment_in(batch, 0, 0);
    Error *trouble = &batch->trouble;
    bool is_well = true;
    if (batch->begins_match) {
        is_well = darkroom_end(room, trouble);
        is_well = darkroom_begin(room, first, trouble) && is_well;
    }
    for (int i = 0; i < batch->count; i++) {
        is_well = darkroom_add(room, moment_in(batch, moment_size(first), i), trouble) && is_well;
    }
    if (batch->sequel != SEQUEL_NONE) {
        is_well =
            (batch->sequel == SEQUEL_END ? darkroom_end : darkroom_flush)(room, trouble) && is_well;
    }
    batch->has_failed = !is_well;
    batch->news = room->news;
}

static void work(void *context, Worker *worker, Letter *letter)
{
    if (letter == NULL) {
        return;
    }
    if (((Job *)letter)->is_reading) {
        Reading *reading = (Reading *)letter;
        reading->size = darkroom_read(context, reading->order, reading->bytes);
    } else {
        develop(context, (Batch *)letter);
    }
    worker_hand_back(worker, letter);
}

static void push(Letter **stack, Letter *letter)
{
    letter->next = *stack;
    *stack = letter;
}

static Letter *pop(Letter **stack)
{
    Letter *letter = *stack;
    *stack = letter == NULL ? NULL : letter->next;
    return letter;
}

static void release(Recorder *recorder)
{
    for (int i = 0; i < BATCHES; i++) {
        free(recorder->batches[i].moments);
    }
    free(recorder);
}

Recorder *recorder_open(const RecorderSetup *setup, RecorderHandler handler)
{
    Recorder *recorder = calloc(1, sizeof *recorder);
    if (recorder == NULL) {
        return NULL;
    }
    recorder->handler = handler;
    recorder->room.setup = *setup;

    bool has_memory = true;
    for (int i = 0; i < BATCHES; i++) {
        recorder->batches[i].moments = malloc(BATCH_MOMENTS * sizeof(Moment));
        has_memory = has_memory && recorder->batches[i].moments != NULL;
        push(&recorder->free_batches, &recorder->batches[i].job.letter);
    }
    for (int i = 0; i < READINGS; i++) {
        recorder->readings[i].job.is_reading = true;
        push(&recorder->free_readings, &recorder->readings[i].job.letter);
    }

    recorder->worker = has_memory ? worker_start(work, &recorder->room, IDLE_WAKING_S) : NULL;
    if (recorder->worker == NULL) {
        release(recorder);
        return NULL;
    }
    return recorder;
}

/* NULL while the thread has them all. */
static Batch *batch_in_hand(Recorder *recorder)
{
    if (recorder->filling == NULL) {
        recorder->filling = (Batch *)pop(&recorder->free_batches);
        if (recorder->filling != NULL) {
            recorder->filling->begins_match = false;
            recorder->filling->count = 0;
        }
    }
    return recorder->filling;
}

static bool hand_over(Recorder *recorder, Sequel sequel)
{
    Batch *batch = batch_in_hand(recorder);
    if (batch != NULL) {
        batch->sequel = sequel;
        recorder->filling = NULL;
        recorder->has_unflushed = sequel == SEQUEL_NONE;
        worker_post(recorder->worker, &batch->job.letter);
    }
    return batch != NULL;
}

void recorder_rest(Recorder *recorder)
{
    if (recorder->has_unflushed) {
        hand_over(recorder, SEQUEL_FLUSH);
    }
}

void recorder_end_match(Recorder *recorder)
{
    if (recorder->is_in_match && hand_over(recorder, SEQUEL_END)) {
        recorder->is_in_match = false;
    }
}

static void take_in(Recorder *recorder, const Moment *moment, bool begins_match)
{
    Batch *batch = batch_in_hand(recorder);
    if (batch == NULL) {
        recorder->has_overrun = true;
        recorder->handler.on_trouble(recorder->handler.context,
                                     &(Error){"the disk has fallen ten seconds behind"});
        return;
    }

    batch->begins_match = batch->begins_match || begins_match;
    moment_copy(moment_in(batch, moment_size(moment), batch->count++), moment);
    recorder->has_unflushed = true;
    if (batch->count == BATCH_MOMENTS) {
        hand_over(recorder, SEQUEL_NONE);
    }
}

void recorder_add(Recorder *recorder, uint32_t serial, const Moment *moment)
{
    const bool is_over = moment->status.phase == PHASE_RESULTS;
    if (serial != recorder->serial) {
        recorder_end_match(recorder);
    }

    /* One that is rewound from its results goes on in a new file. */
    const bool begins_match = !is_over && (!recorder->is_in_match || serial != recorder->serial);
    if (begins_match) {
        recorder->serial = serial;
        recorder->is_in_match = true;
        recorder->has_overrun = false;
    }
    if (recorder->is_in_match && !recorder->has_overrun) {
        take_in(recorder, moment, begins_match);
    }

    recorder->results_ticks = is_over ? recorder->results_ticks + 1 : 0;
    if (recorder->results_ticks == 1) {
        recorder_rest(recorder);
    } else if (recorder->results_ticks >= RESULTS_TICKS_RECORDED) {
        recorder_end_match(recorder);
    }
}

bool recorder_can_read(const Recorder *recorder)
{
    return recorder->free_readings != NULL;
}

void recorder_read(Recorder *recorder, ReelOrder order)
{
    Reading *reading = (Reading *)pop(&recorder->free_readings);
    reading->order = order;
    worker_post(recorder->worker, &reading->job.letter);
}

static void take_back(Recorder *recorder, Batch *batch)
{
    const RecorderHandler *handler = &recorder->handler;
    if (batch->has_failed) {
        handler->on_trouble(handler->context, &batch->trouble);
    }
    if (batch->news.finished_number != recorder->news.finished_number ||
        strcmp(batch->news.current.text, recorder->news.current.text) != 0) {
        recorder->news = batch->news;
        handler->on_news(handler->context, &recorder->news);
    }
    push(&recorder->free_batches, &batch->job.letter);
}

void recorder_collect(Recorder *recorder)
{
    Worker *worker = recorder->worker;
    for (Letter *letter = worker_collect(worker); letter != NULL; letter = worker_collect(worker)) {
        if (((Job *)letter)->is_reading) {
            const Reading *reading = (Reading *)letter;
            recorder->handler.on_block(recorder->handler.context, reading->order, reading->bytes,
                                       reading->size);
            push(&recorder->free_readings, letter);
        } else {
            take_back(recorder, (Batch *)letter);
        }
    }
}

void recorder_close(Recorder *recorder)
{
    if (recorder == NULL) {
        return;
    }
    recorder_end_match(recorder);
    worker_finish(recorder->worker);
    recorder_collect(recorder);
    worker_destroy(recorder->worker);

    /* In case there was no batch to say so with. */
    darkroom_end(&recorder->room, &(Error){0});
    darkroom_close(&recorder->room);
    release(recorder);
}
