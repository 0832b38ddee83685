#include "server/store/habit_table.h"

#include <string.h>

/* A row that names no known count, or has a figure that none can reach, is left out. */
static void read_row(Query *query, Habits *habits)
{
    const char *encounter_name = query_text(query);
    const char *response_name = query_text(query);
    const int64_t times = query_int(query);
    if (times < 0 || times > HABIT_SIGHTINGS_MAX) {
        return;
    }

    for (Encounter encounter = 0; encounter < ENCOUNTER_COUNT; encounter++) {
        for (int response = 0; response < encounter_response_count(encounter); response++) {
            if (strcmp(encounter_name, ENCOUNTER_NAMES[encounter]) == 0 &&
                strcmp(response_name, habit_response_name(encounter, response)) == 0) {
                habits->counts[encounter][response] = (uint8_t)times;
            }
        }
    }
}

bool habit_table_find(sqlite3 *database, const PublicKey *key, Habits *habits, Error *error)
{
    Query query =
        query_start(database, "SELECT encounter, response, times FROM habits WHERE key = ?");
    query_bind_text(&query, key_text(key).text);

    *habits = (Habits){0};
    while (query_step(&query)) {
        read_row(&query, habits);
    }
    return query_end(&query, error);
}

static bool write_row(sqlite3 *database, const PublicKey *key, Encounter encounter, int response,
                      int times, Error *error)
{
    Query query = query_start(database, "INSERT INTO habits VALUES (?,?,?,?)");
    query_bind_text(&query, key_text(key).text);
    query_bind_text(&query, ENCOUNTER_NAMES[encounter]);
    query_bind_text(&query, habit_response_name(encounter, response));
    query_bind_int(&query, times);
    return query_end(&query, error);
}

bool habit_table_store(sqlite3 *database, const PublicKey *key, const Habits *habits, Error *error)
{
    if (!habit_table_erase(database, key, error)) {
        return false;
    }
    for (Encounter encounter = 0; encounter < ENCOUNTER_COUNT; encounter++) {
        for (int response = 0; response < encounter_response_count(encounter); response++) {
            const int times = habits->counts[encounter][response];
            if (times > 0 && !write_row(database, key, encounter, response, times, error)) {
                return false;
            }
        }
    }
    return true;
}

bool habit_table_erase(sqlite3 *database, const PublicKey *key, Error *error)
{
    Query query = query_start(database, "DELETE FROM habits WHERE key = ?");
    query_bind_text(&query, key_text(key).text);
    return query_end(&query, error);
}
