#include "proto/wire/reels.h"

#include "proto/wire/society.h"

static void wire_name_or_none(Wire *wire, ChatText *name)
{
    bool is_set = name->text[0] != '\0';
    wire_bool(wire, &is_set);
    if (is_set) {
        wire_chat_text(wire, name);
    }
}

static void wire_offset(Wire *wire, uint32_t *offset)
{
    wire_u32(wire, offset);
    wire_require(wire, *offset <= REEL_BYTES_MAX);
}

void wire_reel_news(Wire *wire, ReelNews *news)
{
    wire_name_or_none(wire, &news->current);
    wire_name_or_none(wire, &news->finished);
    wire_u16(wire, &news->finished_number, 0, UINT16_MAX);
    wire_offset(wire, &news->finished_bytes);
    wire_bool(wire, &news->is_practice);
}

void wire_reel_order(Wire *wire, ReelOrder *order)
{
    wire_u16(wire, &order->number, 0, UINT16_MAX);
    wire_offset(wire, &order->offset);
}

void wire_reel_piece(Wire *wire, ReelPiece *piece)
{
    wire_offset(wire, &piece->offset);
    wire_u16(wire, &piece->size, 0, PIECE_BYTES);
    wire_bytes(wire, piece->bytes, piece->size);
}
