/* Tracers and bursts. They are only for show: the server alone decides what is hit. */
#ifndef CLIENT_SCENE_EFFECTS_H
#define CLIENT_SCENE_EFFECTS_H

#include "common/combat/ballistics.h"
#include "common/world/limits.h"
#include "common/world/rng.h"

enum {
    TRACERS_MAX = 1024,
    BURSTS_MAX = 256,
};

/* Draw it with ballistics_position_m. */
typedef struct Tracer {
    Trajectory trajectory;
    float age_s; /* negative while it waits in the barrel */
    SeatId shooter;
} Tracer;

typedef enum BurstKind {
    BURST_HIT,       /* a round strikes a jet */
    BURST_EXPLOSION, /* a jet is destroyed in the air */
    BURST_SPLASH,    /* a jet hits the sea */
    BURST_KIND_COUNT,
} BurstKind;

/* How long each kind stays in the scene. */
extern const float BURST_LIFE_S[BURST_KIND_COUNT];

typedef struct Burst {
    BurstKind kind;
    vec3s position_m;   /* where it began */
    vec3s velocity_mps; /* of the jet, at that time */
    float age_s;
    uint32_t seed; /* for scattering its pieces the same way in every frame */
} Burst;

/* A full pool ignores new effects. */
typedef struct Effects {
    Rng rng;
    int tracer_count;
    Tracer tracers[TRACERS_MAX];
    int burst_count;
    Burst bursts[BURSTS_MAX];
} Effects;

void effects_fire(Effects *effects, SeatId shooter, const FlightState *jet, const Cannon *cannon,
                  float age_s);
void effects_burst(Effects *effects, BurstKind kind, vec3s position_m, vec3s velocity_mps);

/* Ages every effect and drops those that are over. */
void effects_advance(Effects *effects, const Cannon *cannon, float elapsed_s);

#endif
