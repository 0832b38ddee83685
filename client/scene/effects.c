#include "client/scene/effects.h"

const float BURST_LIFE_S[BURST_KIND_COUNT] = {
    [BURST_HIT] = 0.6F,
    [BURST_EXPLOSION] = 6,
    [BURST_SPLASH] = 4,
};

void effects_fire(Effects *effects, SeatId shooter, const FlightState *jet, const Cannon *cannon,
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
        .shooter = shooter,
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

void effects_advance(Effects *effects, const Cannon *cannon, float elapsed_s)
{
    int tracers_kept = 0;
    for (int i = 0; i < effects->tracer_count; i++) {
        Tracer tracer = effects->tracers[i];
        tracer.age_s += elapsed_s;
        if (tracer.age_s < cannon->round_life_s) {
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
