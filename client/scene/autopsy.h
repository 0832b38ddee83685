/* Finds out from footage why its pilot died, and what would have helped most. */
#ifndef CLIENT_SCENE_AUTOPSY_H
#define CLIENT_SCENE_AUTOPSY_H

#include "client/scene/footage.h"

typedef enum Mistake {
    MISTAKE_UNSEEN_FOE,
    MISTAKE_HEAD_ON,
    MISTAKE_TOO_SLOW,
    MISTAKE_NO_TURN,
    MISTAKE_TOO_FAST,
    MISTAKE_STEADY_TURN,
    MISTAKE_NO_FLARES_DROPPED,
    MISTAKE_NO_FLARES_LEFT,
    MISTAKE_AFTERBURNER,
    MISTAKE_NO_BREAK,
    MISTAKE_FLARES_FAILED,
    MISTAKE_STALL,
    MISTAKE_LATE_PULL,
    MISTAKE_STAYED_OUTSIDE,
    MISTAKE_TOO_CLOSE,
    MISTAKE_COUNT,
} Mistake;

typedef struct Autopsy {
    Kill kill;
    Mistake mistake;
    float speed_mps;
    bool is_over_sea;

    /* Of the jet that fired, or of the missile when it was first seen. */
    int clock;     /* 1 to 12, with 12 ahead of the nose and 3 to the right; 0 if unseen */
    float range_m; /* of that jet */

    bool has_missile;
    MissileContact missile; /* the one that struck */
} Autopsy;

/* The footage must hold a still in which the jet flies. */
Autopsy autopsy_of(const Footage *footage, Kill kill);

#endif
