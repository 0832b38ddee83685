/* All that the coach keeps on one pilot in one match. Plain data, of a fixed size. */
#ifndef SERVER_COACH_DOSSIER_H
#define SERVER_COACH_DOSSIER_H

#include "server/coach/chart.h"
#include "server/coach/inquest.h"

/* A spell on one foe's tail. */
typedef struct Chase {
    SeatId quarry; /* or NO_SEAT */
    uint8_t quarry_life;
    uint8_t own_life;
    int held_beats;
    int lost_beats;
} Chase;

typedef struct Dossier {
    SeatId seat;
    Standing standing; /* as last seen */
    Tick first_tick;
    Tick last_tick;

    uint16_t rounds_seen; /* the jet's counters, as last seen */
    uint16_t hits_seen;
    uint32_t rounds;
    uint32_t hits;

    uint32_t flying_beats;
    uint32_t attacking_beats;
    uint32_t defending_beats;
    Chart chart;
    Chase chase;

    int finding_count;
    Finding findings[TURNING_POINTS_MAX]; /* by rising tick */
    Inquest inquest;
} Dossier;

void dossier_open(Dossier *dossier, const Moment *moment, SeatId seat);

/* For a pilot who has come back, perhaps to another seat. */
void dossier_reopen(Dossier *dossier, const Moment *moment, SeatId seat);

bool dossier_is_of(const Dossier *dossier, const Standing *standing);

/* Takes the score and the counters from any moment. */
void dossier_tally(Dossier *dossier, const Moment *moment);

/* At each beat. Returns the foe who has just got away for good, or NO_SEAT. */
SeatId dossier_watch(Dossier *dossier, const Moment *moment);

/* Keeps those that teach most, and prefers a variety. */
void dossier_file(Dossier *dossier, const Finding *finding);

void dossier_debrief(const Dossier *dossier, PilotDebrief *debrief);

#endif
