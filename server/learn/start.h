/* Where two jets are when a fight begins. */
#ifndef SERVER_LEARN_START_H
#define SERVER_LEARN_START_H

#include "common/flight/flight.h"
#include "common/world/arena.h"
#include "common/world/rng.h"

/* As the first jet sees it. */
typedef enum Start {
    START_NEUTRAL, /* head-on or abeam, with equal chances */
    START_OFFENSIVE,
    START_DEFENSIVE,
    START_CORNERS,
    START_COUNT,
} Start;

/* As flags spell them. */
extern const char *const START_NAMES[START_COUNT];

typedef struct Lineup {
    FlightState jets[2];
} Lineup;

Lineup start_draw(Start start, const Arena *arena, Rng *rng);

#endif
