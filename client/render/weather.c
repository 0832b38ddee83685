#include "client/render/weather.h"

#include "common/world/rng.h"

#define SUN_DISTANCE_M 100000.0F
#define SUN_RADIUS_RAD 0.035F
#define SUN_HALO_RAD 0.13F

#define MOTE_FIELD_M 200.0F
#define MOTE_BLUR_S 0.035F
#define MOTE_RADIUS_M 0.07F
#define MOTE_OPACITY 0.42F
#define MOTES_BEGIN_MPS 60.0F
#define MOTES_FULL_MPS 340.0F

#define WISP_FIELD_M 420.0F
#define WISP_RADIUS_M 24.0F
#define WISP_OPACITY 0.6F

enum {
    MOTES = 120,
    WISPS = 70,
};

/* Sprites are hazed by their distance, which the sun must make up for. */
void weather_add_sun(Sprites *sprites, const Daylight *daylight)
{
    const vec3s sun_m = vec3_along(sprites->camera.eye_m, daylight->to_sun, SUN_DISTANCE_M);
    const float through_haze = expf(SUN_DISTANCE_M / daylight->visibility_m);

    const vec3s light = glms_vec3_scale(daylight->sun, through_haze);
    sprites_glow(sprites, sun_m, SUN_DISTANCE_M * SUN_RADIUS_RAD,
                 (Tint){{3 * light.r, 3 * light.g, 3 * light.b, 0}});
    sprites_glow(sprites, sun_m, SUN_DISTANCE_M * SUN_HALO_RAD,
                 (Tint){{light.r / 3, light.g / 3, light.b / 3, 0}});
}

typedef struct Speck {
    vec3s position_m;
    float nearness; /* 0 before it is so far that another copy takes over */
} Speck;

/* Specks stand still in a pattern that repeats, of which the eye sees the nearest copy. */
static Speck next_speck(Rng *rng, vec3s eye_m, float field_m)
{
    vec3s offset_m;
    for (int axis = 0; axis < 3; axis++) {
        offset_m.raw[axis] = remainderf(rng_between(rng, 0, field_m) - eye_m.raw[axis], field_m);
    }
    return (Speck){glms_vec3_add(eye_m, offset_m),
                   ramp(glms_vec3_norm(offset_m), field_m / 2, field_m / 4)};
}

void weather_add_motes(Sprites *sprites, vec3s velocity_mps)
{
    const float rush = ramp(glms_vec3_norm(velocity_mps), MOTES_BEGIN_MPS, MOTES_FULL_MPS);

    Rng rng = {0};
    for (int i = 0; i < MOTES; i++) {
        const Speck mote = next_speck(&rng, sprites->camera.eye_m, MOTE_FIELD_M);
        const Knot head = {mote.position_m, MOTE_RADIUS_M,
                           tint_solid(COLOUR_VAPOUR, MOTE_OPACITY * rush * mote.nearness)};
        Knot tail = head;
        tail.position_m = vec3_along(head.position_m, velocity_mps, MOTE_BLUR_S);
        if (mote.nearness > 0) {
            sprites_streak(sprites, tail, head);
        }
    }
}

void weather_add_wisps(Sprites *sprites, Colour colour, float mist)
{
    Rng rng = {1};
    for (int i = 0; i < WISPS && mist > 0; i++) {
        const Speck wisp = next_speck(&rng, sprites->camera.eye_m, WISP_FIELD_M);
        if (wisp.nearness > 0) {
            sprites_puff(sprites, wisp.position_m, WISP_RADIUS_M,
                         tint_solid(colour, WISP_OPACITY * mist * wisp.nearness), i);
        }
    }
}
