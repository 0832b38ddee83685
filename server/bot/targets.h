/* Whom to attack. Bots tell each other nothing: each judges from where the others are flying. */
#ifndef SERVER_BOT_TARGETS_H
#define SERVER_BOT_TARGETS_H

#include "server/bot/briefing.h"

/* The ball of sky in which a plan looks for targets. */
typedef struct Beat {
    vec3s centre_m;
    float radius_m;
} Beat;

#define BEAT_EVERYWHERE ((Beat){.radius_m = INFINITY})

typedef struct Target {
    SeatId seat; /* NO_SEAT where there is none */
    bool is_on_a_friend;
} Target;

/* The foe on the beat that is cheapest to reach and best for the side. */
Target targets_choose(const Briefing *briefing, Beat beat);

#endif
