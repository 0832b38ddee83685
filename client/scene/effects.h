/* Tracers, bursts and wrecks. They are only for show: the server alone decides what is hit. */
#ifndef CLIENT_SCENE_EFFECTS_H
#define CLIENT_SCENE_EFFECTS_H

#include "client/scene/wreck.h"
#include "common/combat/ballistics.h"
#include "common/world/limits.h"
#include "common/world/rng.h"
#include "common/world/terrain.h"

enum {
    TRACERS_MAX = 1024,
    BURSTS_MAX = 512,
    WRECKS_MAX = 96,
};

/* Draw it with ballistics_position_m. */
typedef struct Tracer {
    Trajectory trajectory;
    float age_s; /* negative while it waits in the barrel */
    bool from_foe;
} Tracer;

typedef enum BurstKind {
    BURST_HIT,       /* a round strikes a jet */
    BURST_EXPLOSION, /* a jet is destroyed in the air */
    BURST_SPLASH,    /* a jet hits the sea */
    BURST_CRASH,     /* a jet hits land */
    BURST_WARHEAD,   /* a missile strikes a jet */
    BURST_PUFF,      /* a missile ends in the air or on land, and harms nobody */
    BURST_SPRAY,     /* a missile falls into the sea */
    BURST_STRAY,     /* a round strikes land or sea */
    BURST_FLARE,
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

/* A full pool ignores new tracers and bursts, and drops its oldest wreck. */
typedef struct Effects {
    Rng rng;
    int tracer_count;
    Tracer tracers[TRACERS_MAX];
    int burst_count;
    Burst bursts[BURSTS_MAX];
    int wreck_count;
    Wreck wrecks[WRECKS_MAX];
} Effects;

void effects_fire(Effects *effects, bool from_foe, const FlightState *jet, const Cannon *cannon,
                  float age_s);
void effects_burst(Effects *effects, BurstKind kind, vec3s position_m, vec3s velocity_mps);
void effects_wreck(Effects *effects, const Contact *jet);

/* Ages every effect and drops those that are over. Tracers and wrecks end at the ground. */
void effects_advance(Effects *effects, const Cannon *cannon, const Terrain *terrain,
                     float elapsed_s);

#endif
