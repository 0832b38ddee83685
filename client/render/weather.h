/* The sun, and what hangs in the air and makes speed felt. */
#ifndef CLIENT_RENDER_WEATHER_H
#define CLIENT_RENDER_WEATHER_H

#include "client/render/daylight.h"
#include "client/render/sprites.h"

void weather_add_sun(Sprites *sprites, const Daylight *daylight);

/* Specks that streak past. `velocity_mps` is the eye's. */
void weather_add_motes(Sprites *sprites, vec3s velocity_mps);

/* Shreds of the cloud that the eye is in. */
void weather_add_wisps(Sprites *sprites, Colour colour, float mist);

#endif
