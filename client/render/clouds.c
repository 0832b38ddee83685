#include "client/render/clouds.h"

#define OPACITY 0.92F
#define LEE_SHADE 0.4F /* how far the side away from the sun takes the colour of the shade */

/* A cloud fades by its size on the screen, so the small go first. */
#define FADES_SIZES 17.0F
#define GONE_SIZES 28.0F
#define FADES_M 32000.0F
#define GONE_M 42000.0F

#define SHADOW_OPACITY 0.42F
#define SHADOW_GONE_M 14000.0F

enum {
    PUFFS = 14,
    TOWER_PUFFS = 16,
};

/* Large puffs in the middle and small ones round them, all on one flat base. */
static void add_puffs(Sprites *sprites, Cloud cloud, const Daylight *daylight, float opacity)
{
    const int puffs = cloud.tower > 0 ? TOWER_PUFFS : PUFFS;
    for (int i = 0; i < puffs; i++) {
        const float outward = (float)i / (float)puffs;
        const float heading_rad = rng_between(&cloud.rng, 0, 2 * GLM_PIf);
        const float radius = mix(0.44F, 0.2F, outward) * rng_between(&cloud.rng, 0.8F, 1.2F);
        const float heaped = cloud.tower * ramp(outward, 0.55F, 0) * rng_between(&cloud.rng, 0, 1);
        const vec3s offset =
            vec3_of(cosf(heading_rad) * outward, sinf(heading_rad) * outward * CLOUD_HALF_BREADTH,
                    0.6F * radius + heaped);

        const float lee = ramp(glms_vec3_dot(offset, daylight->to_sun), 0.3F, -0.5F);
        const vec3s colour = glms_vec3_lerp(daylight->cloud, daylight->ambient, LEE_SHADE * lee);
        sprites_puff(sprites, vec3_along(cloud.base_m, offset, cloud.size_m), radius * cloud.size_m,
                     tint_solid(glms_vec4(colour, 1), opacity), i);
    }
}

void clouds_add(Sprites *sprites, const Cloudscape *cloudscape, const Daylight *daylight)
{
    for (int i = 0; i < cloudscape->count; i++) {
        const Cloud *cloud = &cloudscape->clouds[i];
        const float distance_m = glms_vec3_distance(cloud->base_m, sprites->camera.eye_m);
        const float presence = ramp(distance_m / cloud->size_m, GONE_SIZES, FADES_SIZES) *
                               ramp(distance_m, GONE_M, FADES_M);
        if (presence > 0 && sprites_in_view(sprites, cloud->base_m, 2 * cloud->size_m)) {
            add_puffs(sprites, *cloud, daylight, OPACITY * presence);
        }
    }
}

void clouds_add_shadows(Sprites *sprites, const Cloudscape *cloudscape, const Daylight *daylight)
{
    const Colour shade = glms_vec4(glms_vec3_scale(daylight->deep_sea, 0.5F), 1);
    for (int i = 0; i < cloudscape->count; i++) {
        const Cloud *cloud = &cloudscape->clouds[i];
        const vec3s middle_m = cloud_shadow_m(cloud, daylight->to_sun, 0);
        const float distance_m = glms_vec3_distance(middle_m, sprites->camera.eye_m);
        const float presence = ramp(distance_m, SHADOW_GONE_M, SHADOW_GONE_M / 2);
        if (presence > 0) {
            sprites_stain(sprites, middle_m, cloud->size_m,
                          tint_solid(shade, SHADOW_OPACITY * presence), i);
        }
    }
}
