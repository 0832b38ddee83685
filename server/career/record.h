/* What people did since the last record, on its way from a host to the leaderboard. */
#ifndef SERVER_CAREER_RECORD_H
#define SERVER_CAREER_RECORD_H

#include "common/world/habits.h"
#include "proto/secure/keys.h"

enum {
    ENTRIES_MAX = 3 * SEATS_MAX,
    BOUTS_MAX = 8 * SEATS_MAX,
    NO_ENTRY = -1,
};

/* One key's part. */
typedef struct Entry {
    PublicKey key;
    Name name;
    uint32_t ticks_seated;
    uint32_t kills;
    uint32_t deaths;
    uint32_t rounds;
    uint32_t hits;
    uint32_t captures;
    bool has_finished;
    bool has_won;
    Habits habits; /* as they stand; blank ones leave what is stored alone */
} Entry;

/* A kill with a person on one side, or on both. */
typedef struct Bout {
    int16_t winner; /* an entry, or NO_ENTRY for a bot */
    int16_t loser;
    Level bot; /* at which that bot fought */
} Bout;

typedef struct Result {
    ModeId mode;
    Name map;
    Name winner; /* a pilot or a side; empty for a draw */
    int seconds;
} Result;

/* Large: keep it off the stack. */
typedef struct Record {
    bool has_result; /* not when the match goes on, or is left unfinished */
    Result result;
    int entry_count;
    int bout_count;
    Entry entries[ENTRIES_MAX];
    Bout bouts[BOUTS_MAX]; /* in the order in which they happened */
} Record;

/* Only what is used, so that the rest takes no memory. */
void record_copy(Record *copy, const Record *record);

#endif
