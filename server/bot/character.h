/* What tells one bot from another of the same skill. A seat's bot always has the same. */
#ifndef SERVER_BOT_CHARACTER_H
#define SERVER_BOT_CHARACTER_H

#include "common/world/limits.h"
#include "common/world/name.h"

/* Each runs from -1 to 1, and shifts a choice only a little. */
typedef struct Temperament {
    float boldness; /* puts up with more danger, and picks more fights */
    float tenacity; /* stays longer with its target */
    float patience; /* waits for a better missile shot, and takes the long way round */
} Temperament;

Name character_callsign(SeatId seat);
Temperament character_temperament(SeatId seat);

#endif
