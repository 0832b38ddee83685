/* The International Standard Atmosphere, to 1% up to 18 km, with no call but sqrtf. */
#ifndef COMMON_FLIGHT_ATMOSPHERE_H
#define COMMON_FLIGHT_ATMOSPHERE_H

#include "common/flight/maths.h"

#define SEA_LEVEL_DENSITY_KGPM3 1.225F

typedef struct Air {
    float density_ratio; /* 1 at sea level */
    float sound_speed_mps;
} Air;

static inline Air atmosphere_at(float altitude_m)
{
    const float tropopause_m = 11000;
    const float cooling_per_m = 0.0065F / 288.15F;
    const float scale_height_m = 6342;
    const float sea_level_sound_speed_mps = 340.29F;

    /* Up to the tropopause, density goes as temperature to the power 4.256. */
    const float temperature = 1 - cooling_per_m * clamp(altitude_m, 0, tropopause_m);
    const float root = sqrtf(temperature);
    const float squared = temperature * temperature;
    const float density = squared * squared * sqrtf(root);

    /* Above it the fall is exponential. */
    const float x = greater(altitude_m - tropopause_m, 0) / scale_height_m;
    const float thinning = 1 + x * (1 + x * (1.0F / 2 + x * (1.0F / 6 + x / 24)));

    return (Air){density / thinning, sea_level_sound_speed_mps * root};
}

#endif
