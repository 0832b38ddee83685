/* Stand-ins that sit as people through many lives, in one match after another. */
#ifndef SERVER_LAB_STINT_H
#define SERVER_LAB_STINT_H

#include "server/learn/pilot.h"
#include "server/match/match.h"

enum {
    STAND_INS_MAX = 4,
};

typedef struct StintRules {
    const Catalog *catalog;
    const Academy *academy;
    int stand_in_count;
    LabPilot stand_ins[STAND_INS_MAX];
    int lives;
    int settling_lives; /* the first so many do not count */
} StintRules;

/* How one stand-in fared. A decided fight is a kill between it and a bot. */
typedef struct StintTally {
    int wins;
    int losses;
    int other_deaths; /* by another stand-in, or by nobody */

    /* Of the level at which the bot fought, over the decided fights. */
    double level_sum;
    double level_square_sum;
} StintTally;

/* Fills one tally for each stand-in. Fails if a pilot does, or finds no seat. */
bool stint_run(const StintRules *rules, const MatchSettings *settings, StintTally *tallies,
               Error *error);

void stint_add_up(StintTally *total, const StintTally *part);

/* These are 0 with no decided fight. */
double stint_share_lost(const StintTally *tally);
double stint_mean_level(const StintTally *tally);
double stint_level_deviation(const StintTally *tally);

#endif
