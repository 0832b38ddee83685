#include "client/render/flames.h"

#define FLAME_LENGTH_RADII 13.0F
#define DIAMONDS_WITHIN_M 300.0F
#define FLICKER_RADPS 83.0F
#define MUZZLE_FLASH_RADIUS_M 1.1F

#define WRECK_FIRE_RADIUS_M 4.5F
#define WRECK_FIRE_LEAST_RAD 0.005F
#define WRECK_FIRE_LENGTH_S 0.16F
#define WRECK_PUFF_EVERY_S 0.11F
#define WRECK_SMOKE_RADIUS_M 7.0F
#define WRECK_SMOKE_SPREAD_M 19.0F
#define WRECK_SMOKE_OPACITY 0.7F

enum {
    SHOCK_DIAMONDS = 4,
    WRECK_PUFFS = 36,
};

/* From 0 to 1. */
static float flicker_at(const Sprites *sprites, float time_s)
{
    return mix(0.5F, fabsf(sinf(time_s * FLICKER_RADPS)), sprites->flashing);
}

static void add_afterburner(Sprites *sprites, const Contact *jet, Nozzle nozzle, float flicker)
{
    const float strength = cast_afterburner(jet);
    const vec3s exit_m = cast_place_m(jet, nozzle.exit_m);
    const vec3s aft = glms_vec3_negate(attitude_axes(jet->attitude).forward);
    const float length_m = nozzle.radius_m * FLAME_LENGTH_RADII * strength * mix(0.9F, 1, flicker);

    const Knot root = {exit_m, 1.7F * nozzle.radius_m, tint_light(COLOUR_FIRE, strength)};
    const Knot tip = {vec3_along(exit_m, aft, length_m), nozzle.radius_m,
                      tint_light(COLOUR_BURNER_TIP, strength / 2)};
    sprites_streak(sprites, root, tip);
    if (glms_vec3_distance(exit_m, sprites->camera.eye_m) > DIAMONDS_WITHIN_M) {
        return;
    }

    const Knot core = {exit_m, 1.1F * nozzle.radius_m, tint_light(COLOUR_FLASH, strength)};
    sprites_streak(sprites, core,
                   (Knot){tip.position_m, nozzle.radius_m / 3, tint_light(COLOUR_FIRE, 0)});

    for (int i = 0; i < SHOCK_DIAMONDS; i++) {
        const float along = ((float)i + 0.5F) / SHOCK_DIAMONDS;
        sprites_glow(sprites, vec3_along(exit_m, aft, 0.6F * along * length_m),
                     nozzle.radius_m * mix(0.9F, 0.5F, along),
                     tint_light(COLOUR_FLASH, strength * mix(0.7F, 0.35F, along)));
    }
}

void flames_add(Sprites *sprites, const Cast *cast, const Fittings *fittings, float time_s)
{
    for (int i = 0; i < cast->count; i++) {
        const Contact *jet = &cast->jets[i];
        const Fittings *own = &fittings[jet->aircraft];
        const float flicker = flicker_at(sprites, time_s + (float)jet->seat);

        for (int nozzle = 0; nozzle < own->nozzle_count && cast_afterburner(jet) > 0; nozzle++) {
            add_afterburner(sprites, jet, own->nozzles[nozzle], flicker);
        }
        if (jet->firing) {
            sprites_glow(sprites, cast_place_m(jet, own->muzzle_m),
                         MUZZLE_FLASH_RADIUS_M * mix(0.5F, 1, flicker),
                         tint_light(COLOUR_FLASH, 1));
        }
    }
}

/* Puffs of one size in one line would look like beads. */
static void add_wreck_puff(Sprites *sprites, Knot trail, float age, int puff)
{
    Rng rng = {(uint64_t)puff};
    trail.position_m.z += trail.radius_m * rng_between(&rng, -0.6F, 0.6F);
    const float swell = ramp(age, 0, 0.05F) * rng_between(&rng, 1.1F, 2.1F);
    sprites_puff(sprites, trail.position_m, 1 + swell * trail.radius_m, trail.tint, puff);
}

/* Each puff stays where the wreck left it, and a ribbon joins them while the wreck is fast. */
static void add_wreck_smoke(Sprites *sprites, const Wreck *wreck)
{
    const int newest = (int)(wreck->age_s / WRECK_PUFF_EVERY_S);
    const float smoke_life_s = WRECK_PUFF_EVERY_S * (WRECK_PUFFS - 1);

    Knot previous = {wreck_position_m(wreck, lesser(wreck->age_s, wreck->fall_s)), 0, {{0}}};
    for (int puff = newest; puff >= 0 && puff > newest - WRECK_PUFFS; puff--) {
        const float made_s = (float)puff * WRECK_PUFF_EVERY_S;
        const float age = ramp(wreck->age_s - made_s, 0, smoke_life_s);
        const float radius_m = WRECK_SMOKE_RADIUS_M + WRECK_SMOKE_SPREAD_M * age;
        const Knot knot = {wreck_position_m(wreck, made_s), 0.7F * radius_m,
                           tint_solid(COLOUR_SMOKE, WRECK_SMOKE_OPACITY * (1 - age))};
        if (made_s < wreck->fall_s) {
            sprites_ribbon(sprites, previous, knot);
            add_wreck_puff(sprites, knot, age, puff);
            previous = knot;
        }
    }
}

static void add_wreck_fire(Sprites *sprites, const Wreck *wreck)
{
    const vec3s head_m = wreck_position_m(wreck, wreck->age_s);
    const vec3s tail_m = wreck_position_m(wreck, greater(wreck->age_s - WRECK_FIRE_LENGTH_S, 0));
    const float radius_m =
        sprites_visible_radius_m(sprites, head_m, WRECK_FIRE_RADIUS_M, WRECK_FIRE_LEAST_RAD) *
        mix(0.8F, 1, flicker_at(sprites, wreck->age_s));

    sprites_streak(sprites, (Knot){head_m, radius_m, tint_light(COLOUR_CAUTION, 1.5F)},
                   (Knot){tail_m, radius_m, tint_light(COLOUR_FIRE, 1)});
}

void flames_add_wrecks(Sprites *sprites, const Effects *effects)
{
    for (int i = 0; i < effects->wreck_count; i++) {
        const Wreck *wreck = &effects->wrecks[i];
        add_wreck_smoke(sprites, wreck);
        if (wreck_is_falling(wreck)) {
            add_wreck_fire(sprites, wreck);
        }
    }
}
