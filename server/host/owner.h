/* What the commands of a server's owner do to its match. */
#ifndef SERVER_HOST_OWNER_H
#define SERVER_HOST_OWNER_H

#include "proto/wire/owner_command.h"
#include "server/match/match.h"

/* The caller has checked the secret. A command that does not suit the moment does nothing. */
void owner_obey(Match *match, const OwnerCommand *command, bool is_alone, const Catalog *catalog);

#endif
