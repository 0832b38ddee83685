#include "server/store/database.h"

#include <stdio.h>
#include <string.h>

#define REMEDY "restore a backup, or move the file away to start an empty leaderboard"

enum {
    APPLICATION_ID = 0x46757262, /* "Furb" */
    BUSY_PATIENCE_MS = 500,      /* somebody may be reading it with another program */
    CACHE_KIB = 512,
};

static bool fail(sqlite3 *database, Error *error)
{
    return error_set(error, "%s", sqlite3_errmsg(database));
}

bool database_run(sqlite3 *database, const char *sql, Error *error)
{
    return sqlite3_exec(database, sql, NULL, NULL, NULL) == SQLITE_OK || fail(database, error);
}

Query query_start(sqlite3 *database, const char *sql)
{
    Query query = {.database = database};
    query.result = sqlite3_prepare_v2(database, sql, -1, &query.statement, NULL);
    return query;
}

void query_bind_text(Query *query, const char *text)
{
    if (query->result == SQLITE_OK) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): that is how SQLite defines it
        query->result =
            sqlite3_bind_text(query->statement, ++query->bound, text, -1, SQLITE_TRANSIENT);
    }
}

void query_bind_int(Query *query, int64_t number)
{
    if (query->result == SQLITE_OK) {
        query->result = sqlite3_bind_int64(query->statement, ++query->bound, number);
    }
}

void query_bind_real(Query *query, double number)
{
    if (query->result == SQLITE_OK) {
        query->result = sqlite3_bind_double(query->statement, ++query->bound, number);
    }
}

bool query_step(Query *query)
{
    if (query->result == SQLITE_OK || query->result == SQLITE_ROW) {
        query->result = sqlite3_step(query->statement);
    }
    query->column = 0;
    return query->result == SQLITE_ROW;
}

const char *query_text(Query *query)
{
    const unsigned char *text = sqlite3_column_text(query->statement, query->column++);
    return text == NULL ? "" : (const char *)text;
}

int64_t query_int(Query *query)
{
    return sqlite3_column_int64(query->statement, query->column++);
}

double query_real(Query *query)
{
    return sqlite3_column_double(query->statement, query->column++);
}

bool query_end(Query *query, Error *error)
{
    while (query_step(query)) {
    }
    const bool is_done = query->result == SQLITE_DONE || fail(query->database, error);
    sqlite3_finalize(query->statement);
    return is_done;
}

/* A file with no tables is one whose making was cut short, and counts as version 0. */
static bool examine(sqlite3 *database, Schema schema, int *version, Error *error)
{
    Query query = query_start(database, "SELECT application_id, user_version, integrity_check,"
                                        "    (SELECT count(*) FROM sqlite_schema)"
                                        " FROM pragma_application_id, pragma_user_version,"
                                        "    pragma_integrity_check LIMIT 1");
    const bool has_row = query_step(&query);
    const bool is_ours = has_row && query_int(&query) == APPLICATION_ID;
    query.column = 1;
    *version = has_row ? (int)query_int(&query) : 0;
    const bool is_sound = has_row && strcmp(query_text(&query), "ok") == 0;
    const bool is_blank = has_row && query_int(&query) == 0 && *version == 0;

    Error cause;
    if (!query_end(&query, &cause) && query.result == SQLITE_BUSY) {
        return error_set(error, "it is locked; close the program that has it open");
    }
    if (query.result != SQLITE_DONE || !is_sound) {
        return error_set(error, "it is damaged (%s); " REMEDY,
                         has_row ? "it fails SQLite's integrity check" : cause.text);
    }
    if (!is_blank && (!is_ours || *version < 1)) {
        return error_set(error, "it is not Furball's; move it away");
    }
    if (*version > schema.version) {
        return error_set(error,
                         "it is of version %d, and this server knows up to %d; run a newer server, "
                         "or " REMEDY,
                         *version, schema.version);
    }
    return true;
}

/* All steps or none: closing the database takes back what has not been committed. */
static bool migrate(sqlite3 *database, Schema schema, int version, Error *error)
{
    if (version == schema.version) {
        return true;
    }

    bool is_well = database_run(database, "BEGIN IMMEDIATE", error);
    for (; version < schema.version && is_well; version++) {
        is_well = database_run(database, schema.steps[version], error);
    }

    char ending[128];
    snprintf(ending, sizeof ending, "PRAGMA application_id = %d; PRAGMA user_version = %d; COMMIT",
             APPLICATION_ID, schema.version);
    return is_well && database_run(database, ending, error);
}

/* The journal stays SQLite's default. Unlike WAL it can be read on a full disk, and leaves one
 * file. */
static bool prepare(sqlite3 *database, Schema schema, Error *error)
{
    if (sqlite3_db_readonly(database, "main") != 0) {
        return error_set(error, "it is read-only; give it to the user who runs the server");
    }
    sqlite3_busy_timeout(database, BUSY_PATIENCE_MS);

    char settings[64];
    snprintf(settings, sizeof settings, "PRAGMA temp_store = MEMORY; PRAGMA cache_size = -%d",
             CACHE_KIB);
    int version = 0;
    return examine(database, schema, &version, error) && database_run(database, settings, error) &&
           migrate(database, schema, version, error);
}

sqlite3 *database_open(const char *path, Schema schema, Error *error)
{
    sqlite3 *database = NULL;
    Error cause;
    const bool is_open = sqlite3_open(path, &database) == SQLITE_OK || fail(database, &cause);
    if (!is_open || !prepare(database, schema, &cause)) {
        error_set(error, "cannot use %s: %s", path, cause.text);
        sqlite3_close(database);
        return NULL;
    }
    return database;
}
