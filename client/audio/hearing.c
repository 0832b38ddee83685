#include "client/audio/hearing.h"

#include "client/audio/tones.h"

/* A camera that moves faster than any jet has cut to another shot. */
#define CUT_MPS (1.5F * FLIGHT_SPEED_MAX_MPS)
#define CAMERA_SETTLING_S 0.15F

#define IDLE_STRENGTH 0.45F
#define IDLE_PITCH 0.7F
#define FULL_PITCH 1.15F
#define LIGHTING_TRAVEL 0.1F     /* of the throttle, over which the afterburner comes in */
#define OWN_ENGINE_STRENGTH 0.6F /* it never stops, so it must not tire */

#define COCKPIT_MUFFLING 0.7F

#define WIND_FROM_MPS 40.0F
#define WIND_FULL_MPS 420.0F
#define WIND_SLOW_PITCH 0.6F
#define WIND_FAST_PITCH 1.4F
#define BUFFET_FROM_G 4.0F
#define BUFFET_FULL_G 9.0F

/* Jets start their loops this far apart, or two together would sound like one in a pipe. */
#define STAGGER_S 0.377F
#define BURST_PITCH_SPREAD 0.1F

enum {
    JET_CUES = 3,
};

/* No other jet has it, so a spectator who takes a seat hears the engine start afresh. */
static const uint32_t OWN_JET = SEATS_MAX;

typedef struct BurstSound {
    SoundId sound;
    float strength;
    float pitch;
    float drift; /* the share of the jet's velocity that the sound keeps */
} BurstSound;

static const BurstSound BURST_SOUNDS[BURST_KIND_COUNT] = {
    [BURST_HIT] = {SOUND_STRIKE, .strength = 1, .pitch = 1, .drift = 1},
    [BURST_EXPLOSION] = {SOUND_EXPLOSION, .strength = 1, .pitch = 1, .drift = 0.3F},
    [BURST_SPLASH] = {SOUND_SPLASH, .strength = 1, .pitch = 1},
    [BURST_CRASH] = {SOUND_EXPLOSION, .strength = 1, .pitch = 0.8F},
    [BURST_WARHEAD] = {SOUND_WARHEAD, .strength = 1, .pitch = 1, .drift = 0.7F},
    [BURST_PUFF] = {SOUND_WARHEAD, .strength = 0.4F, .pitch = 1.2F},
    [BURST_SPRAY] = {SOUND_SPLASH, .strength = 0.4F, .pitch = 1.4F},
    [BURST_STRAY] = {SOUND_STRIKE, .strength = 0.3F, .pitch = 0.6F},
    [BURST_FLARE] = {SOUND_FLARE, .strength = 1, .pitch = 1, .drift = 0.8F},
};

/* A pilot's ears move with the jet, so that looking round does not bend every pitch. */
static vec3s listener_velocity_mps(const Listener *before, const View *view, const Camera *camera,
                                   float elapsed_s)
{
    if (view->self.status == JET_FLYING) {
        return view->self.flight.velocity_mps;
    }

    const vec3s moved_m = glms_vec3_sub(camera->eye_m, before->position_m);
    if (glms_vec3_norm(moved_m) >= CUT_MPS * elapsed_s) {
        return before->velocity_mps;
    }
    return glms_vec3_lerp(before->velocity_mps, glms_vec3_divs(moved_m, elapsed_s),
                          1 - expf(-elapsed_s / CAMERA_SETTLING_S));
}

static void describe_jet(Cue sounds[JET_CUES], const Contact *jet, uint32_t maker,
                         float engine_strength, const Cannon *cannon)
{
    const float dry = ramp(jet->power, 0, THROTTLE_FULL_DRY);
    Cue engine = cue_of(SOUND_ENGINE, maker, engine_strength * mix(IDLE_STRENGTH, 1, dry));
    engine.pitch = mix(IDLE_PITCH, FULL_PITCH, jet->power);
    engine.age_s = STAGGER_S * (float)maker;

    const float lit = ramp(jet->power, THROTTLE_FULL_DRY, THROTTLE_FULL_DRY + LIGHTING_TRAVEL);
    Cue afterburner = cue_of(SOUND_AFTERBURNER, maker, engine_strength * lit);
    afterburner.age_s = engine.age_s;

    Cue gun = cue_of(SOUND_CANNON, maker, jet->firing ? 1 : 0);
    gun.pitch = cannon->rounds_per_s / SOUND_CANNON_ROUNDS_PER_S;

    sounds[0] = engine;
    sounds[1] = afterburner;
    sounds[2] = gun;
}

static void cue_own_jet(Cues *cues, const View *view, float muffling)
{
    const Contact jet = jet_contact(&view->self, view->seat);
    Cue sounds[JET_CUES];
    describe_jet(sounds, &jet, OWN_JET, OWN_ENGINE_STRENGTH, &view->catalog->cannon);
    for (int i = 0; i < JET_CUES; i++) {
        sounds[i].muffling = muffling;
        cues_add(cues, sounds[i]);
    }

    const Airframe *airframe = view_airframe(view);
    const FlightReadings readings = flight_read(&view->self.flight, airframe);
    const float strain = ramp(flight_load_g(&readings, airframe), BUFFET_FROM_G, BUFFET_FULL_G);
    cues_add(cues, cue_of(SOUND_BUFFET, OWN_JET, greater(strain, 1 - readings.authority)));
}

static void cue_wind(Cues *cues, float muffling)
{
    const float speed_mps = glms_vec3_norm(cues->listener.velocity_mps);
    const float rush = ramp(speed_mps, WIND_FROM_MPS, WIND_FULL_MPS);
    Cue wind = cue_of(SOUND_WIND, 0, rush);
    wind.pitch = mix(WIND_SLOW_PITCH, WIND_FAST_PITCH, rush);
    wind.muffling = muffling;
    cues_add(cues, wind);
}

static void cue_other_jets(Cues *cues, const View *view)
{
    for (int i = 0; i < view->contact_count; i++) {
        const Contact *jet = &view->contacts[i];
        if (jet->status != JET_FLYING) {
            continue;
        }

        Cue sounds[JET_CUES];
        describe_jet(sounds, jet, (uint32_t)jet->seat, 1, &view->catalog->cannon);
        for (int sound = 0; sound < JET_CUES; sound++) {
            cues_add_at(cues, sounds[sound], jet->position_m, jet->velocity_mps);
        }
    }
}

static void cue_missiles(Cues *cues, const View *view)
{
    for (int i = 0; i < view->missile_count; i++) {
        const MissileContact *missile = &view->missiles[i];
        if (missile->is_burning && !missile->has_ended) {
            const int maker = missile->shooter * MISSILES_PER_SEAT + missile->rail;
            Cue rocket = cue_of(SOUND_ROCKET, (uint32_t)maker, 1);
            rocket.age_s = STAGGER_S * (float)maker;
            cues_add_at(cues, rocket, missile->motion.position_m, missile->motion.velocity_mps);
        }
    }
}

static void cue_bursts(Cues *cues, const Effects *effects)
{
    for (int i = 0; i < effects->burst_count; i++) {
        const Burst *burst = &effects->bursts[i];
        const BurstSound *heard = &BURST_SOUNDS[burst->kind];
        Rng rng = {burst->seed};

        Cue cue = cue_of(heard->sound, burst->seed, heard->strength);
        cue.pitch = heard->pitch * (1 + rng_between(&rng, -BURST_PITCH_SPREAD, BURST_PITCH_SPREAD));
        cue.age_s = burst->age_s * cue.pitch;

        const vec3s velocity_mps = glms_vec3_scale(burst->velocity_mps, heard->drift);
        cues_add_at(cues, cue, vec3_along(burst->position_m, velocity_mps, burst->age_s),
                    velocity_mps);
    }
}

/* Slow motion is deeper and fast motion higher, by the cube root, as the true ratio would be a
 * rumble or a squeak. Fast motion also crowds more into each second, so it is quieter. */
static void bend_to_speed(Cues *cues, float speed)
{
    for (int i = 0; i < cues->count; i++) {
        cues->cues[i].pitch *= cbrtf(speed);
        cues->cues[i].gain /= sqrtf(greater(speed, 1));
    }
}

void hearing_update(Hearing *hearing, const Scene *scene, const Camera *camera)
{
    if (!hearing->has_begun || scene->time_s < hearing->time_s) {
        *hearing = (Hearing){.has_begun = true, .time_s = scene->time_s};
        hearing->chimes = chimes_start(scene);
        incidents_start(&hearing->incidents, scene);
    }
    const float elapsed_s = (float)(scene->time_s - hearing->time_s);
    hearing->time_s = scene->time_s;

    const View *view = &scene->view;
    const vec3s velocity_mps =
        listener_velocity_mps(&hearing->cues.listener, view, camera, elapsed_s);
    Cues *cues = &hearing->cues;
    *cues = (Cues){.listener = {camera->eye_m, velocity_mps, camera->axes}};

    const float muffling = camera->is_inside ? COCKPIT_MUFFLING : 0;
    if (view->self.status == JET_FLYING) {
        cue_own_jet(cues, view, muffling);
        tones_cue(cues, view);
    }
    cue_wind(cues, muffling);
    chimes_cue(&hearing->chimes, cues, scene);
    incidents_cue(&hearing->incidents, cues, scene, elapsed_s);
    cue_bursts(cues, &scene->effects);
    cue_missiles(cues, view);
    cue_other_jets(cues, view);
    cues_tame_crowds(cues);
    bend_to_speed(cues, scene_speed(scene));
}
