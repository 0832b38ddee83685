#include "proto/wire/delivery.h"

size_t piece_offset(PieceId id)
{
    return (size_t)id.number * PIECE_BYTES;
}

uint16_t piece_size(PieceId id, const AssetLabel *label)
{
    const size_t offset = piece_offset(id);
    const size_t rest = offset < label->size ? label->size - offset : 0;
    return (uint16_t)(rest < PIECE_BYTES ? rest : PIECE_BYTES);
}

uint32_t piece_rank(PieceId id)
{
    return (uint32_t)id.asset << 16 | id.number;
}

static void wire_hash(Wire *wire, uint64_t *hash)
{
    uint32_t low = (uint32_t)*hash;
    uint32_t high = (uint32_t)(*hash >> 32);
    wire_u32(wire, &low);
    wire_u32(wire, &high);
    *hash = (uint64_t)high << 32 | low;
}

void wire_manifest_line(Wire *wire, ManifestLine *line)
{
    wire_u8(wire, &line->index, 0, UINT8_MAX);
    wire_u8(wire, &line->count, 0, UINT8_MAX);
    line->label.kind = wire_choice(wire, line->label.kind, ASSET_KIND_COUNT);
    wire_name(wire, &line->label.id);
    wire_u32(wire, &line->label.size);
    wire_hash(wire, &line->label.hash);
}

void wire_piece_id(Wire *wire, PieceId *id)
{
    wire_u8(wire, &id->asset, 0, UINT8_MAX);
    wire_u16(wire, &id->number, 0, UINT16_MAX);
}

void wire_piece(Wire *wire, Piece *piece)
{
    wire_piece_id(wire, &piece->id);
    wire_u16(wire, &piece->size, 1, PIECE_BYTES);
    for (int i = 0; i < piece->size; i++) {
        wire_u8(wire, &piece->bytes[i], 0, UINT8_MAX);
    }
}
