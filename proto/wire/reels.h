/* The messages by which a pilot learns of a server's recordings, and fetches one. */
#ifndef PROTO_WIRE_REELS_H
#define PROTO_WIRE_REELS_H

#include "common/world/reel.h"
#include "proto/wire/delivery.h"

/* One with no bytes says that the recording is gone. */
typedef struct ReelPiece {
    uint32_t offset;
    uint16_t size;
    uint8_t bytes[PIECE_BYTES];
} ReelPiece;

void wire_reel_news(Wire *wire, ReelNews *news);
void wire_reel_order(Wire *wire, ReelOrder *order);
void wire_reel_piece(Wire *wire, ReelPiece *piece);

#endif
