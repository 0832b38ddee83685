#include "server/store/careers.h"

#include "common/flight/maths.h"
#include "server/career/rating.h"
#include "server/store/habit_table.h"

#define DAY_S 86400.0F
#define MERIT "rating - 2 * deviation"
#define CAREER "key, name, rating, deviation, matches, wins, kills, deaths, rounds, hits, captures"

enum {
    /* Those who only looked in get no line. */
    VISIT_TICKS_MIN = 5 * TICKS_PER_S,
};

static Rating read_rating(Query *query)
{
    const float value = clamp((float)query_real(query), 0, RATING_MAX);
    return (Rating){value, clamp((float)query_real(query), 1, RATING_AT_FIRST.deviation)};
}

static Career read_career(Query *query)
{
    Career career = {.name = {"?"}};
    PublicKey key = {0};
    key_parse(query_text(query), &key);
    career.tag = key_tag(&key);
    name_set(&career.name, query_text(query));
    career.rating = read_rating(query);

    uint32_t *const counts[] = {&career.matches, &career.wins, &career.kills,   &career.deaths,
                                &career.rounds,  &career.hits, &career.captures};
    for (size_t i = 0; i < sizeof counts / sizeof counts[0]; i++) {
        *counts[i] = (uint32_t)query_int(query);
    }
    return career;
}

bool careers_find(sqlite3 *database, const PublicKey *key, Career *career, Error *error)
{
    Query query = query_start(
        database, "SELECT " CAREER ", 1 + (SELECT count(*) FROM pilots WHERE " MERIT
                  " > own.rating - 2 * own.deviation) FROM pilots AS own WHERE key = ?");
    query_bind_text(&query, key_text(key).text);

    *career = (Career){.rating = RATING_AT_FIRST};
    if (query_step(&query)) {
        *career = read_career(&query);
        career->rank = (uint32_t)query_int(&query);
    }
    return query_end(&query, error);
}

bool careers_lead(sqlite3 *database, Leaders *leaders, Error *error)
{
    Query query = query_start(database, "SELECT " CAREER ", rank() OVER (ORDER BY merit DESC) FROM"
                                        " (SELECT *, " MERIT " AS merit FROM pilots"
                                        "  ORDER BY " MERIT " DESC LIMIT ?) ORDER BY merit DESC");
    query_bind_int(&query, LEADERS_MAX);

    for (leaders->count = 0; query_step(&query); leaders->count++) {
        leaders->careers[leaders->count] = read_career(&query);
        leaders->careers[leaders->count].rank = (uint32_t)query_int(&query);
    }
    return query_end(&query, error);
}

static bool find_rating(sqlite3 *database, const PublicKey *key, int64_t date_s, Rating *rating,
                        Error *error)
{
    Query query =
        query_start(database, "SELECT rating, deviation, last_seen FROM pilots WHERE key = ?");
    query_bind_text(&query, key_text(key).text);

    *rating = RATING_AT_FIRST;
    if (query_step(&query)) {
        *rating = read_rating(&query);
        *rating =
            rating_after_absence(*rating, (float)((double)date_s - query_real(&query)) / DAY_S);
    }
    return query_end(&query, error);
}

static void fight_again(Bout bout, Rating *ratings)
{
    if (bout.loser == NO_ENTRY) {
        ratings[bout.winner] = rating_after_bout_with_bot(ratings[bout.winner], bout.bot, true);
    } else if (bout.winner == NO_ENTRY) {
        ratings[bout.loser] = rating_after_bout_with_bot(ratings[bout.loser], bout.bot, false);
    } else {
        const Rating winner = ratings[bout.winner];
        ratings[bout.winner] = rating_after_bout(winner, ratings[bout.loser], true);
        ratings[bout.loser] = rating_after_bout(ratings[bout.loser], winner, false);
    }
}

static bool add_entry(sqlite3 *database, const Entry *entry, Rating rating, int64_t date_s,
                      Error *error)
{
    if (entry->ticks_seated < VISIT_TICKS_MIN && entry->kills + entry->deaths == 0 &&
        !entry->has_finished) {
        return true;
    }

    Query query = query_start(
        database, "INSERT INTO pilots (" CAREER ", last_seen) VALUES (?,?,?,?,?,?,?,?,?,?,?,?)"
                  " ON CONFLICT (key) DO UPDATE SET name = excluded.name, rating = excluded.rating,"
                  "    deviation = excluded.deviation, last_seen = excluded.last_seen,"
                  "    matches = matches + excluded.matches, wins = wins + excluded.wins,"
                  "    kills = kills + excluded.kills, deaths = deaths + excluded.deaths,"
                  "    rounds = rounds + excluded.rounds, hits = hits + excluded.hits,"
                  "    captures = captures + excluded.captures");
    query_bind_text(&query, key_text(&entry->key).text);
    query_bind_text(&query, entry->name.text);
    query_bind_real(&query, (double)rating.value);
    query_bind_real(&query, (double)rating.deviation);

    const int64_t numbers[] = {entry->has_finished, entry->has_won, entry->kills,    entry->deaths,
                               entry->rounds,       entry->hits,    entry->captures, date_s};
    for (size_t i = 0; i < sizeof numbers / sizeof numbers[0]; i++) {
        query_bind_int(&query, numbers[i]);
    }
    return query_end(&query, error) &&
           (habits_are_blank(&entry->habits) ||
            habit_table_store(database, &entry->key, &entry->habits, error));
}

static bool add_entries(sqlite3 *database, const Record *record, int64_t date_s, Error *error)
{
    Rating ratings[ENTRIES_MAX] = {0};
    for (int i = 0; i < record->entry_count; i++) {
        if (!find_rating(database, &record->entries[i].key, date_s, &ratings[i], error)) {
            return false;
        }
    }
    for (int i = 0; i < record->bout_count; i++) {
        fight_again(record->bouts[i], ratings);
    }
    for (int i = 0; i < record->entry_count; i++) {
        if (!add_entry(database, &record->entries[i], ratings[i], date_s, error)) {
            return false;
        }
    }
    return true;
}

static bool add_result(sqlite3 *database, const Result *result, int64_t date_s, Error *error)
{
    Query query = query_start(
        database, "INSERT INTO matches (ended, mode, map, seconds, winner) VALUES (?,?,?,?,?)");
    query_bind_int(&query, date_s);
    query_bind_text(&query, MODE_NAMES[result->mode]);
    query_bind_text(&query, result->map.text);
    query_bind_int(&query, result->seconds);
    query_bind_text(&query, result->winner.text);
    return query_end(&query, error);
}

bool careers_add(sqlite3 *database, const Record *record, int64_t date_s, Error *error)
{
    if (database_run(database, "BEGIN IMMEDIATE", error) &&
        add_entries(database, record, date_s, error) &&
        (!record->has_result || add_result(database, &record->result, date_s, error)) &&
        database_run(database, "COMMIT", error)) {
        return true;
    }

    /* This fails in turn where SQLite has rolled back by itself. */
    database_run(database, "ROLLBACK", &(Error){0});
    return false;
}
