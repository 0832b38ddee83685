#include "proto/record/recording.h"

#include <stdlib.h>
#include <string.h>

#include "common/assets/assets.h"
#include "proto/record/block.h"
#include "proto/record/contents.h"
#include "proto/record/row.h"
#include "proto/record/sheet.h"

#define CUT_SHORT "is unfinished or cut short"
#define DAMAGED "is damaged"

enum {
    NO_CHUNK = -1,

    /* Which keeps every sum of ticks far from wrapping. */
    FIRST_TICK_MAX = 1 << 30,
};

struct Recording {
    BlockFile blocks;
    Preface preface;
    RecordingLabel label;
    Error flaw;
    Bundle bundle;
    Catalog catalog;

    Sheet sheet;
    int loaded; /* the chunk that is in the sheet */
    ChunkIndex index;
    Moment scratch;

    bool has_terrain;
    Terrain terrain;
};

/* Returns where the moments begin, or 0. */
static uint64_t read_preface(Recording *recording)
{
    BlockFile *blocks = &recording->blocks;
    BlockHead head;
    if (!blocks_read_head(blocks, OPENING_BYTES, &head) || head.kind != BLOCK_PREFACE ||
        !blocks_make_room(blocks, PREFACE_BYTES_MAX) || !blocks_read_body(blocks, &head)) {
        return 0;
    }

    Wire wire = wire_reader(blocks->plain, head.plain_size);
    wire_preface(&wire, &recording->preface);
    wire_bundle(&wire, &recording->bundle);
    return wire.failed ? 0 : OPENING_BYTES + BLOCK_HEAD_BYTES + (uint64_t)head.packed_size;
}

static bool is_moments(const BlockHead *head)
{
    return head->kind == BLOCK_MOMENTS && head->tick_count > 0 &&
           head->tick_count <= SHEET_ROWS_MAX;
}

static bool read_index(Recording *recording, uint64_t offset)
{
    BlockFile *blocks = &recording->blocks;
    ChunkIndex *index = &recording->index;
    uint64_t index_offset = 0;
    BlockHead head;
    if (!blocks_read_trailer(blocks, &index_offset) ||
        !blocks_read_head(blocks, index_offset, &head) || head.kind != BLOCK_INDEX ||
        !blocks_read_body(blocks, &head)) {
        return false;
    }

    Wire wire = wire_reader(blocks->plain, head.plain_size);
    wire_chunk_index(&wire, index, recording->preface.slots);
    Tick tick = recording->label.first_tick;
    for (int i = 0; i < index->chunk_count; i++) {
        index->chunks[i].offset = offset;
        index->chunks[i].first_tick = tick;
        offset += index->chunks[i].size;
        tick += index->chunks[i].tick_count;
    }
    return !wire.failed && offset == index_offset;
}

/* For a file that has lost its index. Returns what is wrong with it. */
static const char *walk_chunks(Recording *recording, uint64_t offset)
{
    ChunkIndex *index = &recording->index;
    index->chunk_count = 0;
    index->milestone_count = 0;

    Tick tick = recording->label.first_tick;
    BlockHead head;
    while (index->chunk_count < CHUNKS_MAX && blocks_read_head(&recording->blocks, offset, &head) &&
           is_moments(&head) && head.first_tick == tick) {
        const uint32_t size = BLOCK_HEAD_BYTES + head.packed_size;
        index->chunks[index->chunk_count++] = (Chunk){offset, size, tick, (uint8_t)head.tick_count};
        offset += size;
        tick += head.tick_count;
    }
    return blocks_read_trailer(&recording->blocks, &offset) ? DAMAGED : CUT_SHORT;
}

static void stop_at(Recording *recording, Tick last_tick, const char *flaw)
{
    RecordingLabel *label = &recording->label;
    ChunkIndex *index = &recording->index;
    label->last_tick = last_tick;
    while (index->milestone_count > 0 &&
           ticks_between(index->milestones[index->milestone_count - 1].tick, last_tick) < 0) {
        index->milestone_count--;
    }

    const int seconds = (ticks_between(label->first_tick, last_tick) + 1) / TICKS_PER_S;
    if (flaw != NULL) {
        error_set(&recording->flaw, "The recording %s, and stops after %d:%02d.", flaw,
                  seconds / 60, seconds % 60);
    }
}

static bool read_contents(Recording *recording, const char *path, Error *error)
{
    if (!blocks_open(&recording->blocks, path, error)) {
        return false;
    }

    const uint64_t offset = read_preface(recording);
    BlockHead first;
    if (offset == 0 || !blocks_read_head(&recording->blocks, offset, &first) ||
        !is_moments(&first) || first.first_tick > FIRST_TICK_MAX) {
        return error_set(error, "%s is damaged or cut short before its first moment", path);
    }

    const Preface *preface = &recording->preface;
    recording->label = (RecordingLabel){
        .date_s = preface->date_s,
        .server = preface->server,
        .mode = preface->mode,
        .map = preface->map_name,
        .slots = preface->slots,
        .first_tick = first.first_tick,
    };
    const bool is_indexed = read_index(recording, offset) && recording->index.chunk_count > 0;
    const char *flaw = is_indexed ? NULL : walk_chunks(recording, offset);
    const Chunk *last = &recording->index.chunks[recording->index.chunk_count - 1];
    stop_at(recording, last->first_tick + last->tick_count - 1, flaw);
    return true;
}

static Recording *open_contents(const char *path, Error *error)
{
    Recording *recording = calloc(1, sizeof *recording);
    if (recording == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    recording->loaded = NO_CHUNK;
    if (!read_contents(recording, path, error)) {
        recording_close(recording);
        return NULL;
    }
    return recording;
}

static bool parse_files(Recording *recording, const char *path, Error *error)
{
    Error cause = {"it lacks its map"};
    if (!assets_parse(&recording->bundle, &recording->catalog, &cause) ||
        recording->preface.terrain.map >= recording->catalog.map_count) {
        text_make_plain(cause.text);
        return error_set(error, "%s has files that this game refuses: %s", path, cause.text);
    }
    return (sheet_open(&recording->sheet, row_width(recording->preface.slots)) &&
            blocks_make_room(&recording->blocks, sheet_packed_bytes_max(&recording->sheet))) ||
           error_set(error, "out of memory");
}

static void find_milestones(Recording *recording)
{
    Moment *moment = &recording->scratch;
    for (Tick tick = recording->label.first_tick; recording_at(recording, tick, moment); tick++) {
        index_note_kills(&recording->index, moment);
    }
}

Recording *recording_open(const char *path, Error *error)
{
    Recording *recording = open_contents(path, error);
    if (recording == NULL) {
        return NULL;
    }

    const bool is_indexed = recording_flaw(recording) == NULL;
    if (!parse_files(recording, path, error) ||
        (!recording_at(recording, recording->label.first_tick, &recording->scratch) &&
         !error_set(error, "%s is damaged from its first moment on", path))) {
        recording_close(recording);
        return NULL;
    }
    if (!is_indexed) {
        find_milestones(recording);
    }
    return recording;
}

void recording_close(Recording *recording)
{
    if (recording != NULL) {
        blocks_close(&recording->blocks);
        bundle_free(&recording->bundle);
        sheet_close(&recording->sheet);
        free(recording);
    }
}

bool recording_peek(const char *path, RecordingLabel *label, Error *error)
{
    Recording *recording = open_contents(path, error);
    if (recording == NULL) {
        return false;
    }
    *label = recording->label;
    recording_close(recording);
    return true;
}

static int chunk_of(const ChunkIndex *index, Tick tick)
{
    int low = 0;
    int high = index->chunk_count - 1;
    while (low < high) {
        const int middle = (low + high + 1) / 2;
        if (index->chunks[middle].first_tick <= tick) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return low;
}

static bool load(Recording *recording, int number)
{
    const Chunk *chunk = &recording->index.chunks[number];
    BlockFile *blocks = &recording->blocks;
    BlockHead head;
    recording->sheet.row_count = chunk->tick_count;
    const bool is_sound = blocks_read_head(blocks, chunk->offset, &head) &&
                          head.first_tick == chunk->first_tick &&
                          head.tick_count == chunk->tick_count && blocks_read_body(blocks, &head) &&
                          sheet_unpack(&recording->sheet, blocks->plain, head.plain_size);
    recording->loaded = is_sound ? number : NO_CHUNK;
    return is_sound;
}

bool recording_at(Recording *recording, Tick tick, Moment *moment)
{
    const RecordingLabel *label = &recording->label;
    if (tick < label->first_tick || tick >= label->last_tick + 1) {
        return false;
    }

    const int number = chunk_of(&recording->index, tick);
    const Tick first_tick = recording->index.chunks[number].first_tick;
    if (number != recording->loaded && !load(recording, number)) {
        stop_at(recording, first_tick - 1, DAMAGED);
        return false;
    }

    const Preface *preface = &recording->preface;
    memset(moment, 0, offsetof(Moment, kills));
    moment->tick = tick;
    moment->status = (MatchStatus){.mode = preface->mode,
                                   .terrain = preface->terrain,
                                   .friendly_fire = preface->friendly_fire,
                                   .slots = preface->slots};
    moment->has_missiles = preface->has_missiles;
    sheet_fetch_row(&recording->sheet, (int)(tick - first_tick));
    if (!row_read(recording->sheet.row, &recording->catalog, moment)) {
        stop_at(recording, tick - 1, DAMAGED);
        return false;
    }
    return true;
}

const RecordingLabel *recording_label(const Recording *recording)
{
    return &recording->label;
}

const char *recording_flaw(const Recording *recording)
{
    return recording->flaw.text[0] == '\0' ? NULL : recording->flaw.text;
}

const Bundle *recording_bundle(const Recording *recording)
{
    return &recording->bundle;
}

const Catalog *recording_catalog(const Recording *recording)
{
    return &recording->catalog;
}

const Terrain *recording_terrain(Recording *recording)
{
    const TerrainRecipe recipe = recording->preface.terrain;
    if (!recording->has_terrain) {
        terrain_generate(&recording->terrain, &recording->catalog.maps[recipe.map], recipe);
        recording->has_terrain = true;
    }
    return &recording->terrain;
}

const Milestone *recording_milestones(const Recording *recording, int *count)
{
    *count = recording->index.milestone_count;
    return recording->index.milestones;
}
