/* A burst keeps no state: its seed and its age place every piece afresh in each frame. */
#include "client/render/gunfire.h"

#define TRACER_BLUR_S 0.018F
#define TRACER_RADIUS_M 0.36F
#define TRACER_LEAST_RAD 0.004F
#define TRACER_FADES_S 0.9F
#define TRACER_GONE_S 1.7F

#define FLASH_LEAST_RAD 0.016F
#define SPARK_LEAST_RAD 0.002F
#define SPARK_SPEED_MPS 40.0F
#define SPARK_BLUR_S 0.06F
#define SPARK_SLOWING_S 2.0F

#define BLAST_FLASH_S 0.3F
#define BLAST_FLASH_RADIUS_M 55.0F
#define FIREBALL_RADIUS_M 15.0F
#define FIREBALL_SLOWING_S 0.4F
#define FIREBALL_BURN_S 1.5F
#define DEBRIS_SPEED_MPS 55.0F
#define DEBRIS_SLOWING_S 1.3F
#define DEBRIS_TRAIL_S 2.2F

#define SPLASH_RISE_MPS 34.0F
#define SPLASH_SPREAD_MPS 7.0F
#define SPLASH_RADIUS_M 6.0F

enum {
    SPARKS = 7,
    FIREBALL_PUFFS = 12,
    DEBRIS_PIECES = 6,
    DEBRIS_TRAIL_STEPS = 8,
    SPLASH_PUFFS = 18,
};

static void add_tracer(Sprites *sprites, const Tracer *tracer, Colour colour)
{
    const float tail_age_s = greater(tracer->age_s - TRACER_BLUR_S, 0);
    const vec3s head_m = ballistics_position_m(&tracer->trajectory, tracer->age_s);
    const vec3s tail_m = ballistics_position_m(&tracer->trajectory, tail_age_s);
    const float brightness = ramp(tracer->age_s, TRACER_GONE_S, TRACER_FADES_S);
    if (head_m.z < 0) {
        return;
    }

    /* Above 1, the middle burns out to a paler colour than the edge. */
    const float overexposure = 1.45F;
    Knot ends[2] = {{.position_m = tail_m}, {.position_m = head_m}};
    for (int i = 0; i < 2; i++) {
        ends[i].radius_m = sprites_visible_radius_m(sprites, ends[i].position_m, TRACER_RADIUS_M,
                                                    TRACER_LEAST_RAD);
        ends[i].tint = tint_light(colour, overexposure * brightness);
    }
    sprites_streak(sprites, ends[0], ends[1]);
}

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
                 tint_light(COLOUR_FLASH, 1.5F * powf(left, 6)));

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
    const Colour fire = glms_vec4_scale(COLOUR_FIRE, 1.25F);
    const Colour cooling = glms_vec4_lerp(COLOUR_SMOKE, fire, ramp(heat, 0, 0.55F));
    return glms_vec4_lerp(cooling, glms_vec4_scale(COLOUR_FLASH, 1.3F), ramp(heat, 0.6F, 1));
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

static void add_explosion(Sprites *sprites, const Burst *burst, Rng *rng)
{
    const float life_s = BURST_LIFE_S[BURST_EXPLOSION];
    const float left = ramp(burst->age_s, life_s, life_s / 3);
    add_fireball(sprites, burst, left, rng);
    for (int i = 0; i < DEBRIS_PIECES; i++) {
        add_debris(sprites, burst, left, rng);
    }

    if (burst->age_s < BLAST_FLASH_S) {
        const vec3s core_m =
            thrown_m(burst->position_m, burst->velocity_mps, FIREBALL_SLOWING_S, burst->age_s);
        sprites_glow(sprites, core_m, BLAST_FLASH_RADIUS_M,
                     tint_light(COLOUR_FLASH, ramp(burst->age_s, BLAST_FLASH_S, 0)));
    }
}

static void add_splash(Sprites *sprites, const Burst *burst, Rng *rng)
{
    const float age_s = burst->age_s;
    const float left = ramp(age_s, BURST_LIFE_S[BURST_SPLASH], 1);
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

void gunfire_add(Sprites *sprites, const Effects *effects, SeatId own_seat)
{
    for (int i = 0; i < effects->burst_count; i++) {
        const Burst *burst = &effects->bursts[i];
        Rng rng = {burst->seed};
        if (burst->kind == BURST_HIT) {
            add_hit(sprites, burst, &rng);
        } else if (burst->kind == BURST_EXPLOSION) {
            add_explosion(sprites, burst, &rng);
        } else {
            add_splash(sprites, burst, &rng);
        }
    }

    for (int i = 0; i < effects->tracer_count; i++) {
        const Tracer *tracer = &effects->tracers[i];
        if (tracer->age_s > 0) {
            add_tracer(sprites, tracer, tracer->shooter == own_seat ? COLOUR_FIRE : COLOUR_FOE);
        }
    }
}
