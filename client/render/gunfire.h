/* Draws tracers: red for a foe's, and orange for the pilot's and its friends'. */
#ifndef CLIENT_RENDER_GUNFIRE_H
#define CLIENT_RENDER_GUNFIRE_H

#include "client/render/sprites.h"
#include "client/scene/effects.h"

void gunfire_add(Sprites *sprites, const Effects *effects);

#endif
