/* The time of day: where the sun stands, and the colours that it gives. Uses no OpenGL. */
#ifndef CLIENT_RENDER_DAYLIGHT_H
#define CLIENT_RENDER_DAYLIGHT_H

#include <stdint.h>

#include "common/flight/maths.h"

typedef struct Daylight {
    vec3s to_sun; /* unit */
    float visibility_m;
    vec3s sun;     /* the light on what faces it */
    vec3s ambient; /* the light in the shade */
    vec3s glare;   /* the sky round the sun */
    vec3s zenith;
    vec3s low_sky;
    vec3s haze;
    vec3s deep_sea; /* seen from straight above */
    vec3s far_sea;
    vec3s cloud; /* on its sunny side */
} Daylight;

/* Of a terrain's seed, so every pilot of a match flies at the same hour. It is never night. */
Daylight daylight_of(uint32_t seed);

#endif
