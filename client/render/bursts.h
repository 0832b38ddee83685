/* Draws sparks, explosions, splashes and flares. */
#ifndef CLIENT_RENDER_BURSTS_H
#define CLIENT_RENDER_BURSTS_H

#include "client/render/sprites.h"
#include "client/scene/effects.h"

void bursts_add(Sprites *sprites, const Effects *effects);

#endif
