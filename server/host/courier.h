/* Hands one joining client the manifest, and the pieces of files that it asks for. */
#ifndef SERVER_HOST_COURIER_H
#define SERVER_HOST_COURIER_H

#include "proto/wire/message.h"

/* All zero for a new connection. */
typedef struct Courier {
    bool has_sent_manifest;
    uint32_t next_rank; /* pieces go in rising order, so none goes twice */
} Courier;

/* Only the first call sends it. Returns whether this one did. */
bool courier_send_manifest(Courier *courier, const Bundle *bundle, Transport transport,
                           PeerId peer);

/* Returns false, and sends nothing, unless the piece exists and lies past all that were sent. */
bool courier_send_piece(Courier *courier, const Bundle *bundle, PieceId id, Transport transport,
                        PeerId peer);

#endif
