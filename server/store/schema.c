/* To change the schema, add a step, and keep a file of the version before it in tests/data. */
#include "server/store/database.h"

static const char *const STEPS[] = {
    /* Dates are seconds since 1970 in UTC. */
    "CREATE TABLE pilots ("
    "    key TEXT PRIMARY KEY, name TEXT NOT NULL, rating REAL NOT NULL, deviation REAL NOT NULL,"
    "    matches INTEGER NOT NULL, wins INTEGER NOT NULL, kills INTEGER NOT NULL,"
    "    deaths INTEGER NOT NULL, rounds INTEGER NOT NULL, hits INTEGER NOT NULL,"
    "    captures INTEGER NOT NULL, last_seen INTEGER NOT NULL) STRICT, WITHOUT ROWID;"
    "CREATE INDEX pilots_by_merit ON pilots (rating - 2 * deviation);"
    "CREATE TABLE matches ("
    "    id INTEGER PRIMARY KEY, ended INTEGER NOT NULL, mode TEXT NOT NULL, map TEXT NOT NULL,"
    "    seconds INTEGER NOT NULL, winner TEXT NOT NULL) STRICT;"
    "CREATE TABLE bans (target TEXT PRIMARY KEY, reason TEXT NOT NULL) STRICT;",

    "CREATE TABLE habits ("
    "    key TEXT NOT NULL, encounter TEXT NOT NULL, response TEXT NOT NULL,"
    "    times INTEGER NOT NULL, PRIMARY KEY (key, encounter, response)) STRICT, WITHOUT ROWID;",
};

const Schema SCHEMA = {STEPS, sizeof STEPS / sizeof STEPS[0]};
