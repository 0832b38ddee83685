/* What differs from one mode to the next. Each mode is one file that fills this in. */
#ifndef SERVER_MATCH_MODE_H
#define SERVER_MATCH_MODE_H

#include "server/match/match.h"

typedef struct Mode {
    int score_limit; /* 0 where the mode has none */
    int time_limit_s;

    /* Without respawns, a death during play eliminates, and a newcomer takes over a bot's jet. */
    bool respawns;

    /* Puts the jet of every taken seat in the air. */
    void (*line_up)(Match *match, const Catalog *catalog);

    /* Optional: the mode's own doings in each tick of play. */
    void (*play)(Match *match);

    /* Whether play ends before its time, and who has won once it ends: NO_SEAT for a draw. */
    bool (*is_decided)(const Match *match);
    SeatId (*winner)(const Match *match);
} Mode;

extern const Mode FFA;
extern const Mode ELIMINATION;

const Mode *mode_of(const Match *match);

#endif
