/* Scripted pilots for the rig's clients. */
#ifndef TESTS_HARNESS_STAND_INS_H
#define TESTS_HARNESS_STAND_INS_H

#include "client/session/session.h"
#include "common/pilot/chaser.h"

/* Rolls and pulls as hard as it can, a new way every second or so, whatever anyone else does. */
typedef struct Jinker {
    Rng rng;
    int ticks_left;
    vec3s aim;
} Jinker;

Pilot stand_in_jinking(Jinker *jinker);

/* Aims at the lead marker that it is shown. */
Pilot stand_in_chasing(Chaser *chaser);

Pilot stand_in_holding(Controls *controls);

/* Stick centred, at full dry power. */
Pilot stand_in_cruising(void);

#endif
