#include "client/scene/effects.h"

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
