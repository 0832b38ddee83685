/* Draws the flames of engines and guns, and the fire and smoke of falling wrecks. */
#ifndef CLIENT_RENDER_FLAMES_H
#define CLIENT_RENDER_FLAMES_H

#include "client/render/cast.h"
#include "client/render/fittings.h"
#include "client/render/sprites.h"
#include "client/scene/effects.h"

/* `fittings` is by aircraft. */
void flames_add(Sprites *sprites, const Cast *cast, const Fittings *fittings, float time_s);

void flames_add_wrecks(Sprites *sprites, const Effects *effects);

#endif
