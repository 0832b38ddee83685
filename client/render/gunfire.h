/* Tracers, and the sparks, fireballs and splashes that they lead to. */
#ifndef CLIENT_RENDER_GUNFIRE_H
#define CLIENT_RENDER_GUNFIRE_H

#include "client/render/sprites.h"
#include "client/scene/effects.h"

void gunfire_add(Sprites *sprites, const Effects *effects, SeatId own_seat);

#endif
