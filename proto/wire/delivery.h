/* The messages by which a joining client gets the server's aircraft, maps and weapons. */
#ifndef PROTO_WIRE_DELIVERY_H
#define PROTO_WIRE_DELIVERY_H

#include "common/world/bundle.h"
#include "proto/wire/wire.h"

enum {
    PIECE_BYTES = 1024,

    /* Each piece earns a join this much more time, so a link must carry 4 KiB/s. */
    PIECE_GRACE_TICKS = TICKS_PER_S / 4,
};

/* One line of the manifest. Its numbers travel unchecked, so that a client can say which limit a
 * server has broken. */
typedef struct ManifestLine {
    uint8_t index;
    uint8_t count;
    AssetLabel label;
} ManifestLine;

typedef struct PieceId {
    uint8_t asset; /* index into the manifest */
    uint16_t number;
} PieceId;

typedef struct Piece {
    PieceId id;
    uint16_t size;
    uint8_t bytes[PIECE_BYTES];
} Piece;

/* Where the piece begins in its file. */
size_t piece_offset(PieceId id);

/* PIECE_BYTES but for a file's last piece, and 0 beyond that. */
uint16_t piece_size(PieceId id, const AssetLabel *label);

/* Orders pieces by asset, then by number. */
uint32_t piece_rank(PieceId id);

void wire_manifest_line(Wire *wire, ManifestLine *line);
void wire_piece_id(Wire *wire, PieceId *id);
void wire_piece(Wire *wire, Piece *piece);

#endif
