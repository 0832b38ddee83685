/* A fight at one instant, as much of it as the look-ahead needs. Plain data. */
#ifndef SERVER_BOT_SITUATION_H
#define SERVER_BOT_SITUATION_H

#include "common/world/thought.h"
#include "common/world/view.h"

typedef struct Combatant {
    FlightState flight;
    vec3s acceleration_mps2;
    float health;
    uint8_t aircraft;
} Combatant;

typedef struct Situation {
    Combatant self;
    Combatant foe;
    SeatId foe_seat;
    Sector sector;       /* of the foe */
    float foe_pull;      /* the share of its g limit that the foe is pulling */
    float flinch;        /* 1 while the bot is breaking off an exchange, else 0 */
    bool is_outgunned;   /* in that exchange, beyond doubt */
    float gun_readiness; /* below 1 while the own cannon is overheated */

    /* The most dangerous other foe, which is taken to fly straight. */
    float third_presence; /* 0 where there is none, else 1 */
    vec3s third_position_m;
    vec3s third_velocity_mps;

    Arena arena;
    float floor_m; /* the highest ground near the own jet's way */
} Situation;

Situation situation_of(const View *view, const Contact *foe);

#endif
