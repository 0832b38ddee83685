/* A server's data folder, and backups of it. A backup is one file: the database, with the key in
 * it.
 */
#ifndef SERVER_STORE_FOLDER_H
#define SERVER_STORE_FOLDER_H

#include "proto/secure/keys.h"
#include "server/store/database.h"

/* Takes the folder for this process, and makes what is missing in it. With an empty path, the key
 * is a fresh one and the database is in memory. */
sqlite3 *data_folder_open(const char *folder, KeyPair *keys, Error *error);

/* Neither overwrites anything. `backup` may be "-" to restore from standard input. */
bool data_folder_back_up(sqlite3 *database, const KeyPair *keys, const char *backup, Error *error);
bool data_folder_restore(const char *folder, const char *backup, PublicKey *key, Error *error);

#endif
