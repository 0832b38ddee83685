/* What differs from one mode to the next. Each mode is one file that fills this in. */
#ifndef SERVER_MATCH_MODE_H
#define SERVER_MATCH_MODE_H

#include "server/match/match.h"

typedef struct Mode {
    int score_limit;  /* 0 where the mode has none */
    bool limit_grows; /* with the pilots, who all add to one of two scores */
    int time_limit_s;
    bool has_sides;
    Arena (*arena)(int seats);

    /* Begins the warm-up, from an empty sky and a clean scoreboard. */
    void (*line_up)(Match *match, const Catalog *catalog);

    /* Gives a new jet to a pilot who is not eliminated. */
    void (*respawn)(Match *match, SeatId seat, const Catalog *catalog);

    /* The seat has just passed to a person, a bot or nobody. Its jet is as it was. */
    void (*reseat)(Match *match, SeatId seat, const Catalog *catalog);

    /* Optional: what a death means beyond the pilots' own tallies, and each tick of play. */
    void (*score)(Match *match, const Kill *kill);
    void (*play)(Match *match);

    /* Whether play ends before its time. Once it ends, `finish` names the winner, if any. */
    bool (*is_decided)(const Match *match);
    void (*finish)(Match *match);
} Mode;

extern const Mode FFA;
extern const Mode ELIMINATION;
extern const Mode DUEL;
extern const Mode TEAMS;
extern const Mode CTF;

const Mode *mode_of(const Match *match);

#endif
