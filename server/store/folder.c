#include "server/store/folder.h"

#include <stdio.h>

#include "common/sys/files.h"
#include "proto/secure/key_file.h"

typedef struct Contents {
    Path key;
    Path database;
} Contents;

static bool take_folder(const char *folder, Contents *contents, Error *error)
{
    if (!folder_prepare(folder, error)) {
        error_append(error,
                     "; give it to the user who runs the server, or choose another with --data");
        return false;
    }

    bool is_taken = false;
    if (!folder_lock(folder, &is_taken, error)) {
        return is_taken && error_set(error,
                                     "the data folder %s is in use by another server; stop that "
                                     "one, or give this one its own with --data",
                                     folder);
    }
    return path_join(&contents->key, folder, "server.key", error) &&
           path_join(&contents->database, folder, "furball.db", error);
}

sqlite3 *data_folder_open(const char *folder, KeyPair *keys, Error *error)
{
    if (folder[0] == '\0') {
        *keys = key_pair_create();
        return database_open(":memory:", SCHEMA, error);
    }

    Contents contents;
    if (!take_folder(folder, &contents, error)) {
        return NULL;
    }

    /* A refusal changes nothing: no upgrade beside a damaged key, and no new key beside a damaged
     * database. */
    if (file_exists(contents.key.text) && !key_file_open(contents.key.text, keys, error)) {
        return NULL;
    }
    sqlite3 *database = database_open(contents.database.text, SCHEMA, error);
    if (database != NULL && !key_file_open(contents.key.text, keys, error)) {
        sqlite3_close(database);
        return NULL;
    }
    return database;
}

static bool run_with_text(sqlite3 *database, const char *sql, const char *text, Error *error)
{
    Query query = query_start(database, sql);
    query_bind_text(&query, text);
    return query_end(&query, error);
}

static bool put_key_in(const Path *draft, const KeyPair *keys, Error *error)
{
    sqlite3 *copy = database_open(draft->text, SCHEMA, error);
    const bool is_in =
        copy != NULL && database_run(copy, "CREATE TABLE identity (secret TEXT NOT NULL)", error) &&
        run_with_text(copy, "INSERT INTO identity VALUES (?)", key_pair_text(keys).text, error);
    sqlite3_close(copy);
    return is_in;
}

bool data_folder_back_up(sqlite3 *database, const KeyPair *keys, const char *backup, Error *error)
{
    Path draft;
    if (!file_draft(backup, &draft, error)) {
        return false;
    }
    if (!run_with_text(database, "VACUUM INTO ?", draft.text, error) ||
        !put_key_in(&draft, keys, error)) {
        remove(draft.text);
        return false;
    }
    return file_publish(&draft, backup, error);
}

static bool take_key_out(const Path *draft, KeyPair *keys)
{
    Error ignored;
    sqlite3 *copy = database_open(draft->text, SCHEMA, &ignored);
    if (copy == NULL) {
        return false;
    }

    Query query = query_start(copy, "SELECT secret FROM identity");
    const bool has_key = query_step(&query) && key_pair_parse(query_text(&query), keys);
    const bool is_out =
        query_end(&query, &ignored) && has_key &&
        database_run(copy, "PRAGMA secure_delete = ON; DROP TABLE identity", &ignored);
    sqlite3_close(copy);
    return is_out;
}

static bool unpack(const char *backup, const Path *draft, const Contents *contents, PublicKey *key,
                   Error *error)
{
    KeyPair keys;
    if (!file_copy(backup, draft->text, error)) {
        return false;
    }
    if (!take_key_out(draft, &keys)) {
        return error_set(error, "%s is no whole backup of this version of Furball or an older one",
                         backup);
    }
    *key = keys.public;
    return key_file_write(contents->key.text, &keys, error);
}

bool data_folder_restore(const char *folder, const char *backup, PublicKey *key, Error *error)
{
    Contents contents;
    if (!take_folder(folder, &contents, error)) {
        return false;
    }
    if (file_exists(contents.key.text) || file_exists(contents.database.text)) {
        return error_set(error, "%s has a key or a database already; restore into an empty folder",
                         folder);
    }

    Path draft;
    if (!file_draft(contents.database.text, &draft, error)) {
        return false;
    }
    if (!unpack(backup, &draft, &contents, key, error)) {
        remove(draft.text);
        return false;
    }
    return file_publish(&draft, contents.database.text, error);
}
