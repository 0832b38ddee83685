/* Why a server ends a connection. */
#ifndef PROTO_WIRE_GOODBYE_H
#define PROTO_WIRE_GOODBYE_H

#include "common/world/chat.h"
#include "proto/wire/wire.h"

/* The numbers are on the wire: add new reasons at the end. */
typedef enum GoodbyeReason {
    GOODBYE_OTHER, /* also stands for any that this version does not know */
    GOODBYE_FULL,
    GOODBYE_SILENT,
    GOODBYE_STOPPING,
    GOODBYE_NO_SPECTATORS,
    GOODBYE_SPECTATORS_FULL,
    GOODBYE_OWNER_LEFT,
    GOODBYE_LEFT, /* acknowledges a leave */
    GOODBYE_REPLACED,
    GOODBYE_IDLE,
    GOODBYE_KICKED,
    GOODBYE_BANNED,
    GOODBYE_NEEDS_PASSWORD,
    GOODBYE_WRONG_PASSWORD,
    GOODBYE_GUESSING,
    GOODBYE_CROWDED,
    GOODBYE_DRAINING,
    GOODBYE_COUNT,
} GoodbyeReason;

typedef struct Goodbye {
    GoodbyeReason reason;
    ChatText remark; /* may be empty */
} Goodbye;

/* A phrase, such as "the server is full". */
typedef struct GoodbyeText {
    char text[2 * sizeof(ChatText)];
} GoodbyeText;

GoodbyeText goodbye_text(const Goodbye *goodbye);

void wire_goodbye(Wire *wire, Goodbye *goodbye);

#endif
