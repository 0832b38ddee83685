/* How one pilot stands at one moment: on the attack, on the defence, or neither. */
#ifndef SERVER_COACH_FOOTING_H
#define SERVER_COACH_FOOTING_H

#include "common/world/moment.h"

typedef struct Footing {
    float energy_m;
    float advantage; /* from -1, with a foe close on the tail, to 1 */
    bool is_defending;
    SeatId quarry; /* whom the pilot is attacking, or NO_SEAT */
} Footing;

/* Of a seat whose jet is flying. */
Footing footing_of(const Moment *moment, SeatId seat);

#endif
