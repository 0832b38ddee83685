/* The sun, a deck of fair-weather cloud, and motes in the air that make speed felt. */
#ifndef CLIENT_RENDER_WEATHER_H
#define CLIENT_RENDER_WEATHER_H

#include "client/render/sprites.h"
#include "common/world/terrain.h"

typedef struct Weather {
    vec3s to_sun; /* unit */
    float visibility_m;
    vec3s haze_colour;
} Weather;

extern const Weather WEATHER_FAIR;

void weather_add_sun(Sprites *sprites, const Weather *weather);

/* Every client sees the same clouds. The terrain may be NULL. */
void weather_add_clouds(Sprites *sprites, const Terrain *terrain);

/* `velocity_mps` is the eye's. */
void weather_add_motes(Sprites *sprites, vec3s velocity_mps);

#endif
