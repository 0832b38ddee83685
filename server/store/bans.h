/* Who may not join: the list that a server consults, and its copy in the database. */
#ifndef SERVER_STORE_BANS_H
#define SERVER_STORE_BANS_H

#include "common/world/chat.h"
#include "proto/secure/keys.h"
#include "server/store/database.h"

enum {
    BANS_MAX = 4096,
};

typedef struct Ban {
    KeyText target; /* a key in lower case, or a dotted address */
    ChatText reason;
    double until_s; /* on the caller's clock; infinite for one that is stored */
} Ban;

/* Starts zeroed. Large: keep it off the stack. */
typedef struct Bans {
    int count;
    Ban list[BANS_MAX];
} Bans;

/* NULL if the target is not banned now. */
const Ban *bans_find(const Bans *bans, const char *target, double now_s);

/* Replaces any ban on the same target. False if the list is full. */
bool bans_add(Bans *bans, const Ban *ban, double now_s);

void bans_lift(Bans *bans, const char *target);

bool bans_load(sqlite3 *database, Bans *bans, Error *error);
bool bans_store(sqlite3 *database, const Ban *ban, Error *error);
bool bans_erase(sqlite3 *database, const Ban *ban, Error *error);

#endif
