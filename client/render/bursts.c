/* A burst keeps no state: its seed and its age place every piece afresh in each frame. */
#include "client/render/bursts.h"

#define FLASH_LEAST_RAD 0.016F
#define SPARK_LEAST_RAD 0.002F
#define SPARK_SPEED_MPS 40.0F
#define SPARK_BLUR_S 0.06F
#define SPARK_SLOWING_S 2.0F

#define BLAST_FLASH_S 0.3F
#define BLAST_FLASH_RADIUS_M 55.0F
#define FIREBALL_RADIUS_M 17.0F
#define FIREBALL_SLOWING_S 0.4F
#define FIREBALL_BURN_S 2.0F
#define EMBER_SPEED_MPS 150.0F
#define EMBER_SLOWING_S 0.6F
#define EMBER_LIFE_S 1.6F
#define DEBRIS_SPEED_MPS 55.0F
#define DEBRIS_SLOWING_S 1.3F
#define DEBRIS_TRAIL_S 2.2F

#define SPLASH_RISE_MPS 52.0F
#define SPLASH_SPREAD_MPS 8.0F
#define SPLASH_RADIUS_M 7.0F
#define FOAM_SPREAD_M 45.0F

#define CRASH_REBOUND_MPS 60.0F
#define PYRE_RISE_MPS 18.0F
#define PYRE_WIDENING 0.15F

#define WARHEAD_RADIUS_M 14.0F
#define WARHEAD_LEAST_RAD 0.03F
#define DUD_RADIUS_M 7.0F
#define STRAY_RADIUS_M 3.0F

#define FLARE_KICK_MPS 18.0F
#define FLARE_SLOWING_S 2.0F
#define FLARE_RADIUS_M 1.3F
#define FLARE_LEAST_RAD 0.008F
#define FLARE_TRAIL_S 1.0F

enum {
    SPARKS = 7,
    FIREBALL_PUFFS = 12,
    EMBERS = 24,
    DEBRIS_PIECES = 6,
    DEBRIS_TRAIL_STEPS = 8,
    SPLASH_PUFFS = 18,
    PYRE_PUFFS = 10,
    CLOUD_PUFFS = 3,
    FLARE_TRAIL_STEPS = 5,
};

static vec3s scatter(Rng *rng)
{
    const float x = rng_between(rng, -1, 1);
    const float y = rng_between(rng, -1, 1);
    return vec3_of(x, y, rng_between(rng, -1, 1));
}

/* Where something is that was thrown, is slowed by the air, and falls. */
static vec3s thrown_m(vec3s from_m, vec3s velocity_mps, float slowing_s, float age_s)
{
    const float carried_s = slowing_s * (1 - expf(-age_s / slowing_s));
    vec3s position_m = vec3_along(from_m, velocity_mps, carried_s);
    position_m.z -= GRAVITY_MPS2 * slowing_s * (age_s - carried_s);
    return position_m;
}

static void add_hit(Sprites *sprites, const Burst *burst, Rng *rng)
{
    const float left = ramp(burst->age_s, BURST_LIFE_S[BURST_HIT], 0);
    const vec3s jet_m = vec3_along(burst->position_m, burst->velocity_mps, burst->age_s);
    const vec3s wound_m = vec3_along(jet_m, scatter(rng), 2);
    sprites_glow(sprites, wound_m, sprites_visible_radius_m(sprites, jet_m, 2, FLASH_LEAST_RAD),
                 tint_light(COLOUR_FLASH, 1.5F * sprites->flashing * powf(left, 6)));

    const float radius_m = sprites_visible_radius_m(sprites, jet_m, 0.12F, SPARK_LEAST_RAD);
    for (int i = 0; i < SPARKS; i++) {
        const vec3s kick_mps = glms_vec3_scale(scatter(rng), SPARK_SPEED_MPS);
        const vec3s velocity_mps = glms_vec3_add(burst->velocity_mps, kick_mps);
        const vec3s head_m =
            thrown_m(burst->position_m, velocity_mps, SPARK_SLOWING_S, burst->age_s);
        const vec3s tail_m = vec3_along(head_m, kick_mps, -lesser(SPARK_BLUR_S, burst->age_s));
        sprites_streak(sprites, (Knot){tail_m, radius_m, tint_light(COLOUR_FIRE, left)},
                       (Knot){head_m, radius_m, tint_light(COLOUR_CAUTION, 1.5F * left)});
    }
}

/* From white heat at 1, through fire, to smoke at 0. */
static Colour burning(float heat)
{
    const Colour fire = glms_vec4_scale(COLOUR_FIRE, 1.7F);
    const Colour cooling = glms_vec4_lerp(COLOUR_SMOKE, fire, ramp(heat, 0, 0.55F));
    return glms_vec4_lerp(cooling, glms_vec4_scale(COLOUR_FLASH, 1.9F), ramp(heat, 0.6F, 1));
}

static void add_fireball(Sprites *sprites, const Burst *burst, float left, Rng *rng)
{
    const float age_s = burst->age_s;
    const float swell = 1 - expf(-age_s / 0.15F) + 0.15F * age_s;
    for (int i = 0; i < FIREBALL_PUFFS; i++) {
        const float slowing_s = FIREBALL_SLOWING_S * rng_between(rng, 0.5F, 1);
        const vec3s core_m = thrown_m(burst->position_m, burst->velocity_mps, slowing_s, age_s);
        const vec3s puff_m = vec3_along(core_m, scatter(rng), FIREBALL_RADIUS_M * swell);
        const float radius_m = FIREBALL_RADIUS_M * (0.2F + swell) * rng_between(rng, 0.7F, 1.2F);
        const float heat = ramp(age_s, FIREBALL_BURN_S * rng_between(rng, 0.4F, 1.3F), 0);
        sprites_puff(sprites, puff_m, radius_m, tint_solid(burning(heat), 0.9F * left), i);
    }
}

/* A burning piece, and the smoke along the way that it came. */
static void add_debris(Sprites *sprites, const Burst *burst, float left, Rng *rng)
{
    const vec3s velocity_mps = vec3_along(burst->velocity_mps, scatter(rng), DEBRIS_SPEED_MPS);
    const float slowing_s = DEBRIS_SLOWING_S * rng_between(rng, 0.6F, 1.4F);
    const float trail_s = lesser(burst->age_s, DEBRIS_TRAIL_S);

    Knot previous = {0};
    for (int step = 0; step <= DEBRIS_TRAIL_STEPS; step++) {
        const float back = (float)step / DEBRIS_TRAIL_STEPS;
        const Knot knot = {
            thrown_m(burst->position_m, velocity_mps, slowing_s, burst->age_s - back * trail_s),
            mix(1.2F, 5, back),
            tint_solid(COLOUR_SMOKE, 0.8F * left * (1 - back)),
        };
        if (step == 0) {
            sprites_glow(sprites, knot.position_m, 3.5F, tint_light(COLOUR_FIRE, 1.8F * left));
        } else {
            sprites_ribbon(sprites, previous, knot);
        }
        previous = knot;
    }
}

static void add_ember(Sprites *sprites, const Burst *burst, Rng *rng)
{
    const vec3s velocity_mps = vec3_along(burst->velocity_mps, scatter(rng), EMBER_SPEED_MPS);
    const float left = ramp(burst->age_s, EMBER_LIFE_S * rng_between(rng, 0.4F, 1), 0);
    const vec3s head_m = thrown_m(burst->position_m, velocity_mps, EMBER_SLOWING_S, burst->age_s);
    const vec3s tail_m = thrown_m(burst->position_m, velocity_mps, EMBER_SLOWING_S,
                                  greater(burst->age_s - 2 * SPARK_BLUR_S, 0));
    const float radius_m = sprites_visible_radius_m(sprites, head_m, 0.4F, SPARK_LEAST_RAD);
    sprites_streak(sprites, (Knot){tail_m, radius_m, tint_light(COLOUR_FIRE, left)},
                   (Knot){head_m, radius_m, tint_light(COLOUR_CAUTION, 2.5F * left)});
}

static void add_explosion(Sprites *sprites, const Burst *burst, Rng *rng)
{
    const float life_s = BURST_LIFE_S[BURST_EXPLOSION];
    const float left = ramp(burst->age_s, life_s, life_s / 3);
    add_fireball(sprites, burst, left, rng);
    for (int i = 0; i < DEBRIS_PIECES; i++) {
        add_debris(sprites, burst, left, rng);
    }

    for (int i = 0; i < EMBERS && burst->age_s < EMBER_LIFE_S; i++) {
        add_ember(sprites, burst, rng);
    }

    if (burst->age_s < BLAST_FLASH_S) {
        const vec3s core_m =
            thrown_m(burst->position_m, burst->velocity_mps, FIREBALL_SLOWING_S, burst->age_s);
        sprites_glow(
            sprites, core_m, BLAST_FLASH_RADIUS_M,
            tint_light(COLOUR_FLASH, sprites->flashing * ramp(burst->age_s, BLAST_FLASH_S, 0)));
    }
}

static void add_splash(Sprites *sprites, const Burst *burst, Rng *rng)
{
    const float age_s = burst->age_s;
    const float left = ramp(age_s, BURST_LIFE_S[BURST_SPLASH], 1);
    sprites_stain(sprites, burst->position_m, FOAM_SPREAD_M * sqrtf(age_s),
                  tint_solid(COLOUR_VAPOUR, 0.8F * left), 0);
    for (int i = 0; i < SPLASH_PUFFS; i++) {
        const float rise = (float)i / SPLASH_PUFFS;
        const float spread_m = SPLASH_SPREAD_MPS * age_s * (2 - rise);
        const float radius_m = SPLASH_RADIUS_M * (1 + age_s);

        vec3s puff_m = vec3_along(burst->position_m, scatter(rng), spread_m);
        puff_m.z =
            greater((SPLASH_RISE_MPS * rise - GRAVITY_MPS2 * age_s / 2) * age_s, 0) + radius_m / 2;
        sprites_puff(sprites, puff_m, radius_m, tint_solid(COLOUR_VAPOUR, 0.8F * left), i);
    }
}

static void add_crash(Sprites *sprites, const Burst *burst, Rng *rng)
{
    const float life_s = BURST_LIFE_S[BURST_CRASH];
    const float left = ramp(burst->age_s, life_s, life_s / 2);
    for (int i = 0; i < PYRE_PUFFS; i++) {
        const float height_m = PYRE_RISE_MPS * burst->age_s * (float)i / PYRE_PUFFS;
        const float radius_m = FIREBALL_RADIUS_M / 2 + PYRE_WIDENING * height_m;
        vec3s puff_m = vec3_along(burst->position_m, scatter(rng), radius_m / 2);
        puff_m.z += radius_m + height_m;
        const float heat = left * ramp(height_m, FIREBALL_RADIUS_M, 0) / 2;
        sprites_puff(sprites, puff_m, radius_m, tint_solid(burning(heat), 0.8F * left), i);
    }

    /* The ground stops the wreck, and throws its pieces up. */
    Burst rebound = *burst;
    rebound.velocity_mps = vec3_of(0, 0, CRASH_REBOUND_MPS);
    if (burst->age_s < BURST_LIFE_S[BURST_EXPLOSION]) {
        add_explosion(sprites, &rebound, rng);
    }
}

/* A few puffs that swell and thin away, and rise if they were thrown up from the ground. */
static void add_cloud(Sprites *sprites, const Burst *burst, Colour colour, float size_m,
                      float rise_m, Rng *rng)
{
    const float left = ramp(burst->age_s, BURST_LIFE_S[burst->kind], 0);
    const float swell = 1 - left * left * left;
    const vec3s core_m =
        thrown_m(burst->position_m, burst->velocity_mps, FIREBALL_SLOWING_S, burst->age_s);

    for (int i = 0; i < CLOUD_PUFFS; i++) {
        vec3s puff_m = vec3_along(core_m, scatter(rng), size_m * swell / 2);
        puff_m.z += rise_m * swell * (float)(i + 1) / CLOUD_PUFFS;
        sprites_puff(sprites, puff_m, size_m * mix(0.3F, 1, swell), tint_solid(colour, 0.8F * left),
                     i);
    }
}

static void add_warhead(Sprites *sprites, const Burst *burst, Rng *rng)
{
    add_cloud(sprites, burst, COLOUR_SMOKE, WARHEAD_RADIUS_M, 0, rng);
    add_hit(sprites, burst, rng);
    if (burst->age_s < BLAST_FLASH_S) {
        const vec3s core_m = vec3_along(burst->position_m, burst->velocity_mps, burst->age_s);
        sprites_glow(sprites, core_m,
                     sprites_visible_radius_m(sprites, core_m, WARHEAD_RADIUS_M, WARHEAD_LEAST_RAD),
                     tint_light(COLOUR_FLASH,
                                1.5F * sprites->flashing * ramp(burst->age_s, BLAST_FLASH_S, 0)));
    }
}

static void add_flare(Sprites *sprites, const Burst *burst, vec3s kick_mps, Rng *rng)
{
    const float life_s = BURST_LIFE_S[BURST_FLARE];
    const float left = ramp(burst->age_s, life_s, life_s / 2);
    const vec3s aside_mps = vec3_along(kick_mps, scatter(rng), FLARE_KICK_MPS / 4);
    const vec3s velocity_mps = glms_vec3_add(burst->velocity_mps, aside_mps);
    const float trail_s = lesser(burst->age_s, FLARE_TRAIL_S);

    Knot previous = {0};
    for (int step = 0; step <= FLARE_TRAIL_STEPS; step++) {
        const float back = (float)step / FLARE_TRAIL_STEPS;
        const vec3s at_m = thrown_m(burst->position_m, velocity_mps, FLARE_SLOWING_S,
                                    burst->age_s - back * trail_s);
        const Knot knot = {
            at_m,
            sprites_visible_radius_m(sprites, at_m, mix(0.3F, 2.5F, back), SPARK_LEAST_RAD),
            tint_solid(COLOUR_VAPOUR, 0.7F * left * (1 - back)),
        };
        if (step == 0) {
            const float radius_m =
                sprites_visible_radius_m(sprites, at_m, FLARE_RADIUS_M, FLARE_LEAST_RAD);
            sprites_glow(sprites, at_m, radius_m, tint_light(COLOUR_FIRE, 1.6F * left));
            sprites_glow(sprites, at_m, radius_m / 2, tint_light(COLOUR_FLASH, 2 * left));
        } else {
            sprites_ribbon(sprites, previous, knot);
        }
        previous = knot;
    }
}

/* One to each side, so that their pilot sees them go past the camera. */
static void add_flares(Sprites *sprites, const Burst *burst, Rng *rng)
{
    const vec3s side = vec3_unit(glms_vec3_cross(burst->velocity_mps, vec3_of(0, 0, 1)));
    add_flare(sprites, burst, glms_vec3_scale(side, FLARE_KICK_MPS), rng);
    add_flare(sprites, burst, glms_vec3_scale(side, -FLARE_KICK_MPS), rng);
}

static void add_burst(Sprites *sprites, const Burst *burst)
{
    Rng rng = {burst->seed};
    switch (burst->kind) {
    case BURST_HIT:
        add_hit(sprites, burst, &rng);
        break;
    case BURST_EXPLOSION:
        add_explosion(sprites, burst, &rng);
        break;
    case BURST_SPLASH:
        add_splash(sprites, burst, &rng);
        break;
    case BURST_CRASH:
        add_crash(sprites, burst, &rng);
        break;
    case BURST_WARHEAD:
        add_warhead(sprites, burst, &rng);
        break;
    case BURST_PUFF:
        add_cloud(sprites, burst, COLOUR_DUST, DUD_RADIUS_M, DUD_RADIUS_M, &rng);
        break;
    case BURST_SPRAY:
        add_cloud(sprites, burst, COLOUR_VAPOUR, DUD_RADIUS_M, 4 * DUD_RADIUS_M, &rng);
        break;
    case BURST_STRAY:
        add_cloud(sprites, burst, burst->position_m.z > 0 ? COLOUR_DUST : COLOUR_VAPOUR,
                  STRAY_RADIUS_M, 3 * STRAY_RADIUS_M, &rng);
        break;
    case BURST_FLARE:
        add_flares(sprites, burst, &rng);
        break;
    case BURST_KIND_COUNT:
        break;
    }
}

void bursts_add(Sprites *sprites, const Effects *effects)
{
    for (int i = 0; i < effects->burst_count; i++) {
        add_burst(sprites, &effects->bursts[i]);
    }
}
