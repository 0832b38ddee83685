/* The leaderboard in the database. Pilots rank by their rating less twice its deviation. */
#ifndef SERVER_STORE_CAREERS_H
#define SERVER_STORE_CAREERS_H

#include "common/world/career.h"
#include "server/career/record.h"
#include "server/store/database.h"

enum {
    LEADERS_MAX = 100,
};

typedef struct Leaders {
    int count;
    Career careers[LEADERS_MAX];
} Leaders;

/* All of the record or none of it. */
bool careers_add(sqlite3 *database, const Record *record, int64_t date_s, Error *error);

/* A key that is not there gets no rank, and a newcomer's rating. */
bool careers_find(sqlite3 *database, const PublicKey *key, Career *career, Error *error);

bool careers_lead(sqlite3 *database, Leaders *leaders, Error *error);

#endif
