#include "proto/record/contents.h"

#include <stdlib.h>

#include "proto/record/sheet.h"

/* The last second of the year 9999. */
#define DATE_MAX_S UINT64_C(253402300799)

/* Every number here takes whole bytes, whatever the game's limits become. */
static int byte_below(Wire *wire, int value, int count)
{
    return (int)wire_byte_choice(wire, (unsigned)value, (unsigned)count);
}

static int short_within(Wire *wire, int value, int min, int max)
{
    wire_int(wire, &value, INT16_MIN, INT16_MAX);
    wire_require(wire, value >= min && value <= max);
    return wire->failed ? min : value;
}

static void padded_name(Wire *wire, Name *name)
{
    Name padded = {0};
    name_set(&padded, name->text);
    wire_bytes(wire, (uint8_t *)padded.text, NAME_BYTES_MAX);
    wire_require(wire, name_set(name, padded.text));
}

void wire_preface(Wire *wire, Preface *preface)
{
    uint64_t date_s = (uint64_t)preface->date_s;
    wire_u64(wire, &date_s);
    wire_require(wire, date_s <= DATE_MAX_S);
    preface->date_s = (int64_t)date_s;

    padded_name(wire, &preface->server);
    padded_name(wire, &preface->map_name);
    preface->mode = (ModeId)byte_below(wire, (int)preface->mode, MODE_COUNT);
    preface->slots = (uint16_t)short_within(wire, preface->slots, SEATS_MIN, SEATS_MAX);
    preface->terrain.map = (uint8_t)byte_below(wire, preface->terrain.map, MAPS_MAX);
    wire_u32(wire, &preface->terrain.seed);
    wire_u16(wire, &preface->terrain.arena_half_width_m, 0, UINT16_MAX);
    preface->friendly_fire = byte_below(wire, preface->friendly_fire, 2) != 0;
    preface->has_missiles = byte_below(wire, preface->has_missiles, 2) != 0;
}

static void wire_asset(Wire *wire, Asset *asset, size_t *room)
{
    AssetLabel *label = &asset->label;
    label->kind = (AssetKind)byte_below(wire, (int)label->kind, ASSET_KIND_COUNT);
    padded_name(wire, &label->id);
    wire_u32(wire, &label->size);
    wire_require(wire, label->size <= ASSET_BYTES_MAX && label->size <= *room);
    if (wire->failed) {
        return;
    }

    *room -= label->size;
    asset->bytes = asset->bytes != NULL ? asset->bytes : calloc(label->size + 1, 1);
    wire_require(wire, asset->bytes != NULL);
    if (asset->bytes != NULL && wire->source != NULL) {
        wire_bytes(wire, (uint8_t *)asset->bytes, label->size);
        label->hash = asset_hash(asset->bytes, label->size);
    } else if (asset->bytes != NULL) {
        /* A server's files are shared with its other threads, so nothing may be stored in them. */
        for (uint32_t i = 0; i < label->size; i++) {
            wire_u8(wire, &(uint8_t){(uint8_t)asset->bytes[i]}, 0, UINT8_MAX);
        }
    }
}

void wire_bundle(Wire *wire, Bundle *bundle)
{
    size_t room = BUNDLE_BYTES_MAX;
    bundle->count = byte_below(wire, bundle->count, BUNDLE_ASSETS_MAX + 1);
    for (int i = 0; i < bundle->count; i++) {
        wire_asset(wire, &bundle->assets[i], &room);
    }
}

static void wire_milestone(Wire *wire, Milestone *milestone, int slots)
{
    Kill *kill = &milestone->kill;
    wire_u32(wire, &milestone->tick);
    kill->victim = (SeatId)short_within(wire, kill->victim, 0, slots - 1);
    kill->killer = (SeatId)short_within(wire, kill->killer, NO_SEAT, slots - 1);
    kill->assistant = (SeatId)short_within(wire, kill->assistant, NO_SEAT, slots - 1);
    kill->cause = (DeathCause)byte_below(wire, (int)kill->cause, DEATH_CAUSE_COUNT);
}

void wire_chunk_index(Wire *wire, ChunkIndex *index, int slots)
{
    index->chunk_count = short_within(wire, index->chunk_count, 0, CHUNKS_MAX);
    for (int i = 0; i < index->chunk_count; i++) {
        Chunk *chunk = &index->chunks[i];
        wire_u32(wire, &chunk->size);
        chunk->tick_count = (uint8_t)byte_below(wire, chunk->tick_count, SHEET_ROWS_MAX + 1);
        wire_require(wire, chunk->tick_count > 0);
    }

    index->milestone_count = short_within(wire, index->milestone_count, 0, MILESTONES_MAX);
    for (int i = 0; i < index->milestone_count; i++) {
        wire_milestone(wire, &index->milestones[i], slots);
        wire_require(wire, i == 0 || index->milestones[i].tick >= index->milestones[i - 1].tick);
    }
}

void index_note_kills(ChunkIndex *index, const Moment *moment)
{
    for (int i = 0; i < moment->kill_count && index->milestone_count < MILESTONES_MAX; i++) {
        index->milestones[index->milestone_count++] = (Milestone){moment->tick, moment->kills[i]};
    }
}
