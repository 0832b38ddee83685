/* A gunsight leads a steady turn. A jink is none: it changes between a rolling pull and a push
 * about as often as a round takes to arrive. */
#ifndef COMMON_PILOT_JINK_H
#define COMMON_PILOT_JINK_H

#include "common/pilot/autopilot.h"
#include "common/world/rng.h"

typedef enum Hand {
    HAND_LEFT = -1,
    HAND_RIGHT = 1,
} Hand;

typedef struct JinkStyle {
    float pull_s; /* each lasts about this long */
    float push_s;
    float roll_rad; /* how far to one hand of its lift the jet pulls */
} JinkStyle;

/* Plain data. Starts zeroed, but for the seed. */
typedef struct Jink {
    Rng rng;
    bool is_pulling;
    float changes_in_s;
} Jink;

/* The aim of a full pull, so far to one hand of the lift that the jet never stops rolling. */
vec3s jink_rolling_pull(float roll_rad, Hand hand, const FlightReadings *now);

/* Where to aim. Call once a tick for as long as the jink lasts. */
vec3s jink_aim(Jink *jink, JinkStyle style, Hand hand, const FlightReadings *now);

#endif
