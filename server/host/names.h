/* Keeps people's names apart from each other's, from the bots' and from the server's voice. */
#ifndef SERVER_HOST_NAMES_H
#define SERVER_HOST_NAMES_H

#include "common/world/name.h"
#include "proto/wire/transport.h"

enum {
    NAMES_TAKEN_MAX = 2 * PEERS_MAX,
};

/* Case, accents, punctuation and the commonest look-alike letters make no difference. */
bool names_look_alike(const Name *a, const Name *b);

/* Adds " (human)" to a name that could pass for a bot's or the server's, and " (2)" or the next
 * free number to one that looks like any that is taken. */
Name name_made_distinct(const Name *wanted, const Name *taken, int count);

#endif
