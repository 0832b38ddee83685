/* What the owner of a server may tell it to do. */
#ifndef PROTO_WIRE_OWNER_COMMAND_H
#define PROTO_WIRE_OWNER_COMMAND_H

#include "common/world/publicity.h"
#include "common/world/secret.h"
#include "common/world/standing.h"
#include "proto/wire/wire.h"

/* The numbers are on the wire: add new kinds at the end. */
typedef enum OwnerCommandKind {
    OWNER_CLAIM, /* only says which connection is the owner's */
    OWNER_PAUSE,
    OWNER_RESUME,
    OWNER_RESTART,
    OWNER_START,
    OWNER_RETURN_TO_LOBBY,
    OWNER_SET_RULES,
    OWNER_SET_OPENNESS,
    OWNER_REWIND,
    OWNER_COMMAND_COUNT,
} OwnerCommandKind;

typedef struct OwnerCommand {
    OwnerCommandKind kind;
    Secret secret;
    Rules rules;       /* with OWNER_SET_RULES */
    Openness openness; /* with OWNER_SET_OPENNESS */
} OwnerCommand;

void wire_owner_command(Wire *wire, OwnerCommand *command);

#endif
