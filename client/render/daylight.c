#include "client/render/daylight.h"

#include "common/world/rng.h"

/* Blends of these would be muddy, so each is painted whole. */
typedef struct Hour {
    float sun_height_deg;
    float sun_heading_deg; /* anticlockwise from east */
    Daylight light;
} Hour;

static const Hour DAWN = {
    .sun_height_deg = 12,
    .sun_heading_deg = -5,
    .light.visibility_m = 24000,
    .light.sun = {{1.35F, 1.00F, 0.78F}},
    .light.ambient = {{0.56F, 0.58F, 0.76F}},
    .light.glare = {{1.15F, 0.96F, 0.82F}},
    .light.zenith = {{0.14F, 0.25F, 0.54F}},
    .light.low_sky = {{0.50F, 0.59F, 0.84F}},
    .light.haze = {{0.90F, 0.78F, 0.80F}},
    .light.deep_sea = {{0.05F, 0.15F, 0.30F}},
    .light.far_sea = {{0.22F, 0.35F, 0.55F}},
    .light.cloud = {{1.00F, 0.90F, 0.88F}},
};

static const Hour MORNING = {
    .sun_height_deg = 29,
    .sun_heading_deg = -40,
    .light.visibility_m = 30000,
    .light.sun = {{1.05F, 0.97F, 0.82F}},
    .light.ambient = {{0.58F, 0.64F, 0.77F}},
    .light.glare = {{0.90F, 0.98F, 1.05F}},
    .light.zenith = {{0.10F, 0.29F, 0.62F}},
    .light.low_sky = {{0.38F, 0.62F, 0.88F}},
    .light.haze = {{0.76F, 0.85F, 0.92F}},
    .light.deep_sea = {{0.03F, 0.17F, 0.30F}},
    .light.far_sea = {{0.13F, 0.40F, 0.58F}},
    .light.cloud = {{1.00F, 0.99F, 0.97F}},
};

static const Hour MIDDAY = {
    .sun_height_deg = 52,
    .sun_heading_deg = -100,
    .light.visibility_m = 38000,
    .light.sun = {{0.90F, 0.87F, 0.78F}},
    .light.ambient = {{0.54F, 0.60F, 0.72F}},
    .light.glare = {{0.85F, 0.95F, 1.05F}},
    .light.zenith = {{0.07F, 0.28F, 0.66F}},
    .light.low_sky = {{0.32F, 0.62F, 0.92F}},
    .light.haze = {{0.74F, 0.87F, 0.95F}},
    .light.deep_sea = {{0.01F, 0.19F, 0.33F}},
    .light.far_sea = {{0.08F, 0.43F, 0.60F}},
    .light.cloud = {{1.00F, 1.00F, 1.00F}},
};

static const Hour AFTERNOON = {
    .sun_height_deg = 20,
    .sun_heading_deg = -150,
    .light.visibility_m = 28000,
    .light.sun = {{1.35F, 1.10F, 0.72F}},
    .light.ambient = {{0.55F, 0.60F, 0.72F}},
    .light.glare = {{1.12F, 1.02F, 0.82F}},
    .light.zenith = {{0.11F, 0.29F, 0.56F}},
    .light.low_sky = {{0.42F, 0.63F, 0.81F}},
    .light.haze = {{0.88F, 0.86F, 0.79F}},
    .light.deep_sea = {{0.03F, 0.17F, 0.27F}},
    .light.far_sea = {{0.15F, 0.39F, 0.51F}},
    .light.cloud = {{1.00F, 0.96F, 0.87F}},
};

static const Hour SUNSET = {
    .sun_height_deg = 8,
    .sun_heading_deg = 175,
    .light.visibility_m = 28000,
    .light.sun = {{1.65F, 1.00F, 0.52F}},
    .light.ambient = {{0.56F, 0.53F, 0.70F}},
    .light.glare = {{1.25F, 0.88F, 0.56F}},
    .light.zenith = {{0.12F, 0.19F, 0.44F}},
    .light.low_sky = {{0.43F, 0.49F, 0.72F}},
    .light.haze = {{0.92F, 0.71F, 0.61F}},
    .light.deep_sea = {{0.05F, 0.12F, 0.25F}},
    .light.far_sea = {{0.22F, 0.29F, 0.46F}},
    .light.cloud = {{1.00F, 0.82F, 0.70F}},
};

#define SUN_WANDER_DEG 25.0F

Daylight daylight_of(uint32_t seed)
{
    const Hour hours[] = {DAWN, MORNING, MIDDAY, AFTERNOON, SUNSET};
    Rng rng = {seed};
    const Hour *hour = &hours[rng_below(&rng, sizeof hours / sizeof hours[0])];

    const float wander_deg = rng_between(&rng, -SUN_WANDER_DEG, SUN_WANDER_DEG);
    const float heading_rad = (hour->sun_heading_deg + wander_deg) * RADIANS_PER_DEGREE;
    const float height_rad = hour->sun_height_deg * RADIANS_PER_DEGREE;

    Daylight light = hour->light;
    light.to_sun = vec3_of(cosf(heading_rad) * cosf(height_rad),
                           sinf(heading_rad) * cosf(height_rad), sinf(height_rad));
    return light;
}
