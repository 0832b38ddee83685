/* Hurting and destroying jets, and who gets the credit. Every victim here must be flying. */
#ifndef SERVER_SIM_DAMAGE_H
#define SERVER_SIM_DAMAGE_H

#include "server/sim/world.h"

/* A round or a warhead, as it arrives. */
typedef struct Blow {
    SeatId attacker;
    DeathCause cause;
    float points;
    vec3s offset_m;  /* from the middle of the jet */
    vec3s direction; /* of its travel */
} Blow;

/* Costs health and harms the part that is hit. The attacker is owed any death soon after. */
void damage_strike(World *world, SeatId victim, Blow blow, const Catalog *catalog);

/* `share` is of a whole jet's health. */
void damage_deal(World *world, SeatId victim, float share, DeathCause cause);
void damage_destroy(World *world, SeatId victim, DeathCause cause);

/* Destroys both, and credits neither with the other. */
void damage_collide(World *world, SeatId one, SeatId other);

/* Cancels what a jet owes, or what is owed to a seat. */
void damage_mend(Jet *jet);
void damage_forget(World *world, SeatId attacker);

#endif
