#include "client/audio/incidents.h"

#define NEAR_MISS_M 30.0F
#define NEAR_MISS_EVERY_S 0.06F
#define PITCH_SPREAD 0.03F /* so that a run of hits does not sound like a machine */

/* Returns whether this missile is new on its rail. */
static bool note_missile(Incidents *incidents, const MissileContact *missile)
{
    Rail *rail = &incidents->rails[missile->shooter][missile->rail];
    const bool is_new = !rail->has_fired || rail->serial != missile->serial;
    *rail = (Rail){.has_fired = true, .serial = missile->serial};
    return is_new;
}

void incidents_start(Incidents *incidents, const Scene *scene)
{
    const View *view = &scene->view;
    *incidents = (Incidents){.self = view->self};
    for (int i = 0; i < view->missile_count; i++) {
        note_missile(incidents, &view->missiles[i]);
    }
}

static Incident *begin(Incidents *incidents, SoundId sound)
{
    Incident *incident = &incidents->recent[incidents->total % INCIDENTS_MAX];
    *incident = (Incident){.cue = cue_of(sound, incidents->total++, 1)};
    incident->cue.pitch += rng_between(&incidents->rng, -PITCH_SPREAD, PITCH_SPREAD);
    return incident;
}

static void begin_at(Incidents *incidents, SoundId sound, vec3s position_m, vec3s velocity_mps)
{
    Incident *incident = begin(incidents, sound);
    incident->cue.is_placed = true;
    incident->position_m = position_m;
    incident->velocity_mps = velocity_mps;
}

/* A new match sets the counters back, which is no hit. */
static void notice_own_jet(Incidents *incidents, const OwnJet *self)
{
    const OwnJet *before = &incidents->self;
    if (self->life == before->life) {
        if ((int16_t)(self->hits_scored - before->hits_scored) > 0) {
            begin(incidents, SOUND_HIT_GIVEN);
        }
        if ((int8_t)(self->hits_taken - before->hits_taken) > 0) {
            begin(incidents, SOUND_HIT_TAKEN);
        }
        if (self->cannon.overheated && !before->cannon.overheated) {
            begin(incidents, SOUND_OVERHEAT);
        }
    }
    incidents->self = *self;
}

static void notice_launches(Incidents *incidents, const View *view)
{
    for (int i = 0; i < view->missile_count; i++) {
        const MissileContact *missile = &view->missiles[i];
        if (note_missile(incidents, missile) && missile->is_burning) {
            begin_at(incidents, SOUND_LAUNCH, missile->motion.position_m,
                     missile->motion.velocity_mps);
        }
    }
}

/* Whether the round has just gone by the jet, and if so how far off it was. */
static bool has_passed(const Tracer *tracer, const FlightState *jet, float elapsed_s, vec3s *miss_m)
{
    const float before_s = greater(tracer->age_s - elapsed_s, 0);
    const vec3s from_m = glms_vec3_sub(ballistics_position_m(&tracer->trajectory, before_s),
                                       vec3_along(jet->position_m, jet->velocity_mps, -elapsed_s));
    const vec3s to_m =
        glms_vec3_sub(ballistics_position_m(&tracer->trajectory, tracer->age_s), jet->position_m);
    const vec3s travel_m = glms_vec3_sub(to_m, from_m);

    *miss_m = ballistics_nearest_m(from_m, to_m);
    return glms_vec3_dot(from_m, travel_m) < 0 && glms_vec3_dot(to_m, travel_m) >= 0;
}

/* Each is placed around the listener as it lay around the jet, so that its side is plain from a
 * chase camera too. */
static void notice_near_misses(Incidents *incidents, const Listener *listener, const Scene *scene,
                               float elapsed_s)
{
    const Effects *effects = &scene->effects;
    incidents->near_miss_wait_s -= elapsed_s;
    for (int i = 0; i < effects->tracer_count && incidents->near_miss_wait_s <= 0; i++) {
        const Tracer *tracer = &effects->tracers[i];
        vec3s miss_m;
        if (tracer->from_foe && tracer->age_s > 0 &&
            has_passed(tracer, &scene->view.self.flight, elapsed_s, &miss_m) &&
            glms_vec3_norm(miss_m) < NEAR_MISS_M) {
            begin_at(incidents, SOUND_NEAR_MISS, glms_vec3_add(listener->position_m, miss_m),
                     listener->velocity_mps);
            incidents->near_miss_wait_s = NEAR_MISS_EVERY_S;
        }
    }
}

void incidents_cue(Incidents *incidents, Cues *cues, const Scene *scene, float elapsed_s)
{
    for (int i = 0; i < INCIDENTS_MAX; i++) {
        Incident *incident = &incidents->recent[i];
        incident->cue.age_s += elapsed_s * incident->cue.pitch;
        incident->position_m = vec3_along(incident->position_m, incident->velocity_mps, elapsed_s);
    }

    notice_own_jet(incidents, &scene->view.self);
    notice_launches(incidents, &scene->view);
    if (scene->view.self.status == JET_FLYING) {
        notice_near_misses(incidents, &cues->listener, scene, elapsed_s);
    }

    for (int i = 0; i < INCIDENTS_MAX; i++) {
        const Incident *incident = &incidents->recent[i];
        if (incident->cue.is_placed) {
            cues_add_at(cues, incident->cue, incident->position_m, incident->velocity_mps);
        } else {
            cues_add(cues, incident->cue);
        }
    }
}
