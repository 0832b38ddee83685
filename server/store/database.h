/* The server's SQLite file: opening it, and running statements. For one thread at a time. */
#ifndef SERVER_STORE_DATABASE_H
#define SERVER_STORE_DATABASE_H

#include <sqlite3.h>
#include <stdint.h>

#include "common/sys/error.h"

/* Step N takes a database of version N to version N + 1. A released step never changes. */
typedef struct Schema {
    const char *const *steps;
    int version; /* the number of steps */
} Schema;

extern const Schema SCHEMA;

/* Makes the file if it is missing, and brings an older one up to date. One that is damaged, newer
 * or another program's is refused with the remedy, and left as it was. ":memory:" keeps nothing. */
sqlite3 *database_open(const char *path, Schema schema, Error *error);

/* Statements with no parameters. */
bool database_run(sqlite3 *database, const char *sql, Error *error);

/* A statement whose first failure is kept, so that its user checks once:
 *
 *     Query query = query_start(database, "SELECT kills FROM pilots WHERE key = ?");
 *     query_bind_text(&query, key);
 *     while (query_step(&query)) { ... }
 *     return query_end(&query, error);
 */
typedef struct Query {
    sqlite3 *database;
    sqlite3_stmt *statement;
    int result;
    int bound;  /* parameters are bound in order */
    int column; /* and a row's columns are read in order */
} Query;

Query query_start(sqlite3 *database, const char *sql);
void query_bind_text(Query *query, const char *text);
void query_bind_int(Query *query, int64_t number);
void query_bind_real(Query *query, double number);

/* Whether there is another row. */
bool query_step(Query *query);

/* Never NULL, and valid until the next step. Somebody may have edited it, so check it. */
const char *query_text(Query *query);
int64_t query_int(Query *query);
double query_real(Query *query);

/* Runs it to its end, if that has not been done, and releases it. */
bool query_end(Query *query, Error *error);

#endif
