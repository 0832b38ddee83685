/* Each key's habits in the database. */
#ifndef SERVER_STORE_HABIT_TABLE_H
#define SERVER_STORE_HABIT_TABLE_H

#include "common/world/habits.h"
#include "proto/secure/keys.h"
#include "server/store/database.h"

/* Blank for a key that is not there. */
bool habit_table_find(sqlite3 *database, const PublicKey *key, Habits *habits, Error *error);

/* In the place of those that were there. Call within a transaction. */
bool habit_table_store(sqlite3 *database, const PublicKey *key, const Habits *habits, Error *error);

bool habit_table_erase(sqlite3 *database, const PublicKey *key, Error *error);

#endif
