#include "client/scene/effects.h"

#include <string.h>

#define WRECK_ROLL_MAX_RADPS 6.0F
#define WRECK_SMOKE_LINGERS_S 4.0F

const float BURST_LIFE_S[BURST_KIND_COUNT] = {
    [BURST_HIT] = 0.6F, [BURST_EXPLOSION] = 6,  [BURST_SPLASH] = 4,
    [BURST_CRASH] = 9,  [BURST_WARHEAD] = 1.5F, [BURST_PUFF] = 2,
    [BURST_SPRAY] = 2,  [BURST_STRAY] = 0.8F,   [BURST_FLARE] = 3,
};

void effects_fire(Effects *effects, bool from_foe, const FlightState *jet, const Cannon *cannon,
                  float age_s)
{
    if (effects->tracer_count == TRACERS_MAX) {
        return;
    }

    const float across = rng_normal(&effects->rng);
    const float up = rng_normal(&effects->rng);
    effects->tracers[effects->tracer_count++] = (Tracer){
        .trajectory = ballistics_fire(jet, ballistics_scatter(jet, cannon, across, up), cannon),
        .age_s = age_s,
        .from_foe = from_foe,
    };
}

void effects_burst(Effects *effects, BurstKind kind, vec3s position_m, vec3s velocity_mps)
{
    if (effects->burst_count == BURSTS_MAX) {
        return;
    }

    effects->bursts[effects->burst_count++] = (Burst){
        .kind = kind,
        .position_m = position_m,
        .velocity_mps = velocity_mps,
        .seed = (uint32_t)rng_next(&effects->rng),
    };
}

void effects_wreck(Effects *effects, const Contact *jet)
{
    /* In a large match the newest matters more than the oldest, which is mostly smoke by then. */
    if (effects->wreck_count == WRECKS_MAX) {
        effects->wreck_count--;
        memmove(effects->wrecks, effects->wrecks + 1, (WRECKS_MAX - 1) * sizeof(Wreck));
    }

    effects->wrecks[effects->wreck_count++] = (Wreck){
        .attitude = jet->attitude,
        .position_m = jet->position_m,
        .velocity_mps = jet->velocity_mps,
        .roll_radps = rng_between(&effects->rng, -WRECK_ROLL_MAX_RADPS, WRECK_ROLL_MAX_RADPS),
        .fall_s = WRECK_FALL_MAX_S,
        .aircraft = jet->aircraft,
    };
}

static void drop_wreck(Effects *effects, Wreck *wreck, const Terrain *terrain)
{
    vec3s position_m = wreck_position_m(wreck, wreck->age_s);
    if (terrain_contains(terrain, position_m)) {
        wreck->fall_s = wreck->age_s;
        position_m.z = terrain_height_m(terrain, position_m.x, position_m.y);
        effects_burst(effects, position_m.z > 0 ? BURST_CRASH : BURST_SPLASH, position_m,
                      glms_vec3_zero());
    } else if (!wreck_is_falling(wreck)) {
        effects_burst(effects, BURST_PUFF, position_m, glms_vec3_zero());
    }
}

static void advance_wrecks(Effects *effects, const Terrain *terrain, float elapsed_s)
{
    int kept = 0;
    for (int i = 0; i < effects->wreck_count; i++) {
        Wreck wreck = effects->wrecks[i];
        const bool was_falling = wreck_is_falling(&wreck);
        wreck.age_s += elapsed_s;
        if (was_falling) {
            drop_wreck(effects, &wreck, terrain);
        }
        if (wreck.age_s < wreck.fall_s + WRECK_SMOKE_LINGERS_S) {
            effects->wrecks[kept++] = wreck;
        }
    }
    effects->wreck_count = kept;
}

/* Returns whether it flies on. */
static bool fly_tracer(Effects *effects, Tracer *tracer, const Terrain *terrain, float elapsed_s)
{
    const vec3s from_m = ballistics_position_m(&tracer->trajectory, greater(tracer->age_s, 0));
    tracer->age_s += elapsed_s;
    vec3s to_m = ballistics_position_m(&tracer->trajectory, greater(tracer->age_s, 0));
    if (to_m.z > 0 && !terrain_blocks(terrain, from_m, to_m)) {
        return true;
    }

    to_m.z = terrain_height_m(terrain, to_m.x, to_m.y);
    effects_burst(effects, BURST_STRAY, to_m, glms_vec3_zero());
    return false;
}

void effects_advance(Effects *effects, const Cannon *cannon, const Terrain *terrain,
                     float elapsed_s)
{
    advance_wrecks(effects, terrain, elapsed_s);

    int tracers_kept = 0;
    for (int i = 0; i < effects->tracer_count; i++) {
        Tracer tracer = effects->tracers[i];
        if (tracer.age_s + elapsed_s < cannon->round_life_s &&
            fly_tracer(effects, &tracer, terrain, elapsed_s)) {
            effects->tracers[tracers_kept++] = tracer;
        }
    }
    effects->tracer_count = tracers_kept;

    int bursts_kept = 0;
    for (int i = 0; i < effects->burst_count; i++) {
        Burst burst = effects->bursts[i];
        burst.age_s += elapsed_s;
        if (burst.age_s < BURST_LIFE_S[burst.kind]) {
            effects->bursts[bursts_kept++] = burst;
        }
    }
    effects->burst_count = bursts_kept;
}
