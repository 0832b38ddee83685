/* What everybody may know about a match: its phase, its pilots, and who shot whom. */
#ifndef COMMON_WORLD_STANDING_H
#define COMMON_WORLD_STANDING_H

#include "common/world/limits.h"
#include "common/world/name.h"

typedef enum ModeId {
    MODE_FFA,
    MODE_ELIMINATION,
    MODE_COUNT,
} ModeId;

/* As flags and JSON spell them. */
extern const char *const MODE_NAMES[MODE_COUNT];

typedef enum Phase {
    PHASE_WARM_UP, /* jets fly, and weapons are cold */
    PHASE_PLAY,
    PHASE_RESULTS, /* jets fly on, and nothing counts */
    PHASE_COUNT,
} Phase;

typedef struct MatchStatus {
    ModeId mode;
    Phase phase;
    Tick phase_end;       /* at the latest */
    uint16_t score_limit; /* 0 where the mode has none */
    SeatId winner;        /* in the results; NO_SEAT for a draw */
} MatchStatus;

typedef enum Occupant {
    OCCUPANT_NONE,
    OCCUPANT_BOT,
    OCCUPANT_PERSON,
    OCCUPANT_COUNT,
} Occupant;

/* One line of the scoreboard. */
typedef struct Standing {
    Occupant occupant;
    Name name;
    uint16_t kills;
    uint16_t deaths;
    uint16_t ping_ms;
    bool eliminated; /* has no life left in this match */
} Standing;

typedef enum DeathCause {
    DEATH_GUNS,
    DEATH_CRASH,
    DEATH_BOUNDARY,
    DEATH_CAUSE_COUNT,
} DeathCause;

typedef struct Kill {
    SeatId victim;
    SeatId killer; /* NO_SEAT where nobody earned it */
    DeathCause cause;
} Kill;

/* Negative when `a` ranks above `b`: survivors first, then most kills, then fewest deaths. */
int standing_compare(const Standing *a, const Standing *b);

#endif
