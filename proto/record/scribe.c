#include "proto/record/scribe.h"

#include <assert.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "common/sys/files.h"
#include "proto/record/block.h"
#include "proto/record/contents.h"
#include "proto/record/row.h"
#include "proto/record/sheet.h"

struct Scribe {
    Path path;
    BlockFile blocks;
    int slots;
    Sheet sheet;
    Tick sheet_tick; /* of its first row */
    bool has_failed;
    ChunkIndex index;
};

static bool fail(Scribe *scribe, const char *cause, Error *error)
{
    scribe->has_failed = true;
    return error_set(error, "cannot write %s: %s", scribe->path.text, cause);
}

static bool append(Scribe *scribe, BlockHead head, Error *error)
{
    return blocks_append(&scribe->blocks, head) || fail(scribe, strerror(errno), error);
}

static bool write_preface(Scribe *scribe, const Provenance *provenance, const Moment *first,
                          Error *error)
{
    const MatchStatus *status = &first->status;
    Preface preface = {
        .date_s = provenance->date_s,
        .server = provenance->server,
        .map_name = provenance->catalog->maps[status->terrain.map].name,
        .mode = status->mode,
        .slots = status->slots,
        .terrain = status->terrain,
        .friendly_fire = status->friendly_fire,
        .has_missiles = first->has_missiles,
    };
    Bundle bundle = *provenance->bundle;
    const size_t size_max = PREFACE_BYTES_MAX - BUNDLE_BYTES_MAX + bundle_size(&bundle);
    Wire wire = wire_writer(scribe->blocks.plain, size_max);
    wire_preface(&wire, &preface);
    wire_bundle(&wire, &bundle);
    assert(!wire.failed);
    return append(scribe, (BlockHead){BLOCK_PREFACE, .plain_size = (uint32_t)wire_size(&wire)},
                  error);
}

static bool make_room(Scribe *scribe, Error *error)
{
    return (sheet_open(&scribe->sheet, row_width(scribe->slots)) &&
            blocks_make_room(&scribe->blocks, PREFACE_BYTES_MAX) &&
            blocks_make_room(&scribe->blocks, sheet_packed_bytes_max(&scribe->sheet))) ||
           error_set(error, "out of memory");
}

Scribe *scribe_open(const char *path, const Provenance *provenance, const Moment *first,
                    Error *error)
{
    Scribe *scribe = calloc(1, sizeof *scribe);
    if (scribe == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    snprintf(scribe->path.text, sizeof scribe->path.text, "%s", path);
    scribe->slots = first->status.slots;
    scribe->sheet_tick = first->tick;

    if (!blocks_create(&scribe->blocks, path, error) || !make_room(scribe, error) ||
        !write_preface(scribe, provenance, first, error)) {
        scribe->has_failed = true;
        scribe_close(scribe, error);
        return NULL;
    }
    return scribe;
}

bool scribe_flush(Scribe *scribe, Error *error)
{
    Sheet *sheet = &scribe->sheet;
    ChunkIndex *index = &scribe->index;
    if (sheet->row_count == 0) {
        return true;
    }
    if (index->chunk_count == CHUNKS_MAX) {
        return fail(scribe, "the match is longer than a recording can be", error);
    }

    const uint64_t offset = scribe->blocks.size;
    const BlockHead head = {BLOCK_MOMENTS, scribe->sheet_tick, (uint16_t)sheet->row_count,
                            .plain_size = (uint32_t)sheet_pack(sheet, scribe->blocks.plain)};
    if (!append(scribe, head, error)) {
        return false;
    }

    index->chunks[index->chunk_count++] = (Chunk){offset, (uint32_t)(scribe->blocks.size - offset),
                                                  head.first_tick, (uint8_t)head.tick_count};
    scribe->sheet_tick += head.tick_count;
    sheet->row_count = 0;
    return true;
}

bool scribe_add(Scribe *scribe, Moment *moment, Error *error)
{
    Sheet *sheet = &scribe->sheet;
    assert(moment->tick == scribe->sheet_tick + (Tick)sheet->row_count);
    assert(moment->status.slots == scribe->slots && !scribe->has_failed);
    row_write(sheet->row, moment);
    sheet_add_row(sheet);
    index_note_kills(&scribe->index, moment);
    return sheet->row_count < SHEET_ROWS_MAX || scribe_flush(scribe, error);
}

uint64_t scribe_size(const Scribe *scribe)
{
    return scribe->blocks.size;
}

static bool write_index(Scribe *scribe, Error *error)
{
    static_assert((int)INDEX_BYTES_MAX <= (int)PREFACE_BYTES_MAX, "it has the same room");
    const uint64_t offset = scribe->blocks.size;
    Wire wire = wire_writer(scribe->blocks.plain, INDEX_BYTES_MAX);
    wire_chunk_index(&wire, &scribe->index, scribe->slots);
    assert(!wire.failed);
    return append(scribe, (BlockHead){BLOCK_INDEX, .plain_size = (uint32_t)wire_size(&wire)},
                  error) &&
           (blocks_append_trailer(&scribe->blocks, offset) || fail(scribe, strerror(errno), error));
}

bool scribe_close(Scribe *scribe, Error *error)
{
    const bool is_whole =
        !scribe->has_failed && scribe_flush(scribe, error) && write_index(scribe, error);
    blocks_close(&scribe->blocks);
    sheet_close(&scribe->sheet);
    free(scribe);
    return is_whole;
}
