/* A remedy for one beat of an episode, and how much it would have changed. */
#ifndef SERVER_COACH_PROPOSAL_H
#define SERVER_COACH_PROPOSAL_H

#include "server/coach/rehearsal.h"

/* No advice leads lower than this. */
#define SAFE_HEIGHT_M 60.0F

enum {
    LEG_BEATS = LEG_S * TICKS_PER_S / BEAT_TICKS,
};

typedef struct Proposal {
    int beat;
    float merit; /* up to 1; with 0 there is no proposal, and the rest means nothing */
    Remedy remedy;
    Rehearsal rehearsal;
    Manoeuvre flown; /* but for a getaway: the one that is most like what the pilot did */
} Proposal;

/* Each looks at one beat, in about a millisecond, and replaces `best` if it can beat it. */

/* For a death by guns: manoeuvres in a row that stay out of the foe's fire. */
void propose_defence(Proposal *best, const Episode *episode, int beat, const CoachKit *kit);

/* For a missed chance: one manoeuvre that gives a shot. */
void propose_attack(Proposal *best, const Episode *episode, int beat, const CoachKit *kit);

/* For missiles, the ground, the boundary and collisions: a turn that misses them. */
void propose_getaway(Proposal *best, const Episode *episode, int beat, const CoachKit *kit);

#endif
