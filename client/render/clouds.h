/* Fair-weather cloud on two decks: one below the fight, and a thin one in the midst of it.
 * The terrain's seed places them, so every pilot of a match sees the same. */
#ifndef CLIENT_RENDER_CLOUDS_H
#define CLIENT_RENDER_CLOUDS_H

#include "client/render/sprites.h"
#include "common/world/terrain.h"

/* In both, the terrain may be NULL. */
void clouds_add(Sprites *sprites, const Terrain *terrain, Colour colour);

/* From 0 in clear air to 1 in the heart of a cloud. */
float clouds_mist(const Terrain *terrain, vec3s point_m);

#endif
