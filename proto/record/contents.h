/* What a recording holds beside its moments: a preface before them, and an index after. */
#ifndef PROTO_RECORD_CONTENTS_H
#define PROTO_RECORD_CONTENTS_H

#include "proto/record/recording.h"
#include "proto/wire/wire.h"

enum {
    PREFACE_BYTES_MAX = BUNDLE_BYTES_MAX + 4096,
    CHUNKS_MAX = 16384, /* nine hours, which no match lasts */
    MILESTONES_MAX = 8192,
    INDEX_BYTES_MAX = 8 + CHUNKS_MAX * 5 + MILESTONES_MAX * 12,
};

/* What never changes in a match. */
typedef struct Preface {
    int64_t date_s;
    Name server;
    Name map_name;
    ModeId mode;
    uint16_t slots;
    TerrainRecipe terrain;
    bool friendly_fire;
    bool has_missiles;
} Preface;

/* A block of moments. */
typedef struct Chunk {
    uint64_t offset;
    uint32_t size; /* with its head */
    Tick first_tick;
    uint8_t tick_count;
} Chunk;

typedef struct ChunkIndex {
    int chunk_count;
    Chunk chunks[CHUNKS_MAX];
    int milestone_count;
    Milestone milestones[MILESTONES_MAX];
} ChunkIndex;

void wire_preface(Wire *wire, Preface *preface);

/* Reading takes memory for each file once its size is checked: call bundle_free in any case. */
void wire_bundle(Wire *wire, Bundle *bundle);

/* Chunks follow one another, so it holds only their sizes and lengths. Reading leaves offsets and
 * first ticks to the caller. */
void wire_chunk_index(Wire *wire, ChunkIndex *index, int slots);

/* Beyond MILESTONES_MAX, kills go unmarked. */
void index_note_kills(ChunkIndex *index, const Moment *moment);

#endif
