/* A server's dealings with its directory: heartbeats, and the visitors that it announces. */
#ifndef PROTO_MEETING_REGISTRAR_H
#define PROTO_MEETING_REGISTRAR_H

#include "common/world/publicity.h"
#include "proto/link/link.h"
#include "proto/meeting/postcard.h"

typedef struct Registrar Registrar;

typedef struct RegistrarSetup {
    Address directory;
    KeyPair keys;
    Mailbox mailbox; /* of the game's own socket, so that a router lets visitors through to it */

    /* Returns whether the server takes this visitor through the relay. */
    bool (*open_passage)(void *context, Passage passage);
    void *context;
} RegistrarSetup;

/* What the directory should know now. */
typedef struct Advert {
    ServerStatus status;
    bool is_listed;
    uint16_t public_port; /* or 0 */
    bool is_relayed;      /* for somebody, who then cannot wait long for a restarted directory */
} Advert;

/* NULL when memory runs out. */
Registrar *registrar_create(const RegistrarSetup *setup, double now_s);

/* Says farewell first. Takes NULL. */
void registrar_destroy(Registrar *registrar);

/* Call it a few times a second. */
void registrar_update(Registrar *registrar, const Advert *advert, double now_s);

/* Any bytes are safe. Returns whether they were for us. */
bool registrar_hear(Registrar *registrar, Endpoint sender, Bytes datagram, double now_s);

Registration registrar_state(const Registrar *registrar);

/* Where the directory says that the server is, once it has accepted it. */
Endpoint registrar_endpoint(const Registrar *registrar);

#endif
