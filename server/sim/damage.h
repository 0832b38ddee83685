/* Hurting and destroying jets, and who gets the credit. */
#ifndef SERVER_SIM_DAMAGE_H
#define SERVER_SIM_DAMAGE_H

#include "server/sim/world.h"

/* The attacker is owed whatever death comes soon after. */
void damage_note_attack(World *world, SeatId victim, SeatId attacker);

/* Both take a flying jet. `share` is of a whole jet's health. */
void damage_deal(World *world, SeatId victim, float share, DeathCause cause);
void damage_destroy(World *world, SeatId victim, DeathCause cause);

/* Cancels what is owed to this seat. */
void damage_forget(World *world, SeatId attacker);

#endif
