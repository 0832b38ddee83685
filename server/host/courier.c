#include "server/host/courier.h"

#include <string.h>

bool courier_send_manifest(Courier *courier, const Bundle *bundle, Transport transport, PeerId peer)
{
    if (courier->has_sent_manifest) {
        return false;
    }
    courier->has_sent_manifest = true;

    Message message = {.kind = MESSAGE_MANIFEST};
    for (int i = 0; i < bundle->count; i++) {
        message.manifest =
            (ManifestLine){(uint8_t)i, (uint8_t)bundle->count, bundle->assets[i].label};
        message_send(transport, peer, &message);
    }
    return true;
}

bool courier_send_piece(Courier *courier, const Bundle *bundle, PieceId id, Transport transport,
                        PeerId peer)
{
    if (!courier->has_sent_manifest || id.asset >= bundle->count ||
        piece_rank(id) < courier->next_rank) {
        return false;
    }
    const Asset *asset = &bundle->assets[id.asset];
    const uint16_t size = piece_size(id, &asset->label);
    if (size == 0) {
        return false;
    }
    courier->next_rank = piece_rank(id) + 1;

    Message message = {.kind = MESSAGE_PIECE, .piece = {.id = id, .size = size}};
    memcpy(message.piece.bytes, asset->bytes + piece_offset(id), size);
    message_send(transport, peer, &message);
    return true;
}
