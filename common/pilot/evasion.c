#include "common/pilot/evasion.h"

#include "common/combat/ballistics.h"

#define COLLISION_MARGIN_M 14.0F
#define DODGE_RAD 0.5F

#define BREAK_THROTTLE 0.6F
#define BEAM_COSINE 0.25F

const Contact *evasion_collision_ahead(const View *view, float foresight_s)
{
    const FlightState *jet = &view->self.flight;
    const float reach_m = FLIGHT_SPEED_MAX_MPS * foresight_s;
    for (int i = 0; i < view->contact_count; i++) {
        const Contact *contact = &view->contacts[i];
        const vec3s offset_m = glms_vec3_sub(contact->position_m, jet->position_m);
        if (contact->status != JET_FLYING || glms_vec3_norm2(offset_m) > reach_m * reach_m) {
            continue;
        }

        const vec3s drift_mps = glms_vec3_sub(contact->velocity_mps, jet->velocity_mps);
        const vec3s later_m = vec3_along(offset_m, drift_mps, foresight_s);
        if (glms_vec3_dot(offset_m, drift_mps) < 0 &&
            ballistics_closest_m(offset_m, later_m) < COLLISION_MARGIN_M) {
            return contact;
        }
    }
    return NULL;
}

/* There is no time to roll, so the choice is to pull or to push. Where both jets would pull the
 * same way, the one that is further that way keeps its pull. */
Steering evasion_dodge(const View *view, const Contact *contact)
{
    const FlightState *jet = &view->self.flight;
    const Axes axes = attitude_axes(jet->attitude);
    const vec3s offset_m = glms_vec3_sub(contact->position_m, jet->position_m);
    const vec3s drift_mps = glms_vec3_sub(contact->velocity_mps, jet->velocity_mps);
    const vec3s miss_m =
        ballistics_nearest_m(offset_m, vec3_along(offset_m, drift_mps, EVASION_DODGE_S));

    const bool passes_above = glms_vec3_dot(miss_m, axes.up) > 0;
    const float away_rad = passes_above ? -DODGE_RAD / 2 : DODGE_RAD;
    return (Steering){
        .aim = vec3_unit(vec3_along(axes.forward, axes.up, away_rad)),
        .throttle = jet->power,
    };
}

float evasion_time_to_impact_s(const View *view, const MissileContact *missile)
{
    if (missile == NULL) {
        return INFINITY;
    }
    const FlightState *jet = &view->self.flight;
    const vec3s offset_m = glms_vec3_sub(jet->position_m, missile->motion.position_m);
    const vec3s drift_mps = glms_vec3_sub(missile->motion.velocity_mps, jet->velocity_mps);
    const float boost_mps = missile->is_burning ? view->catalog->missile.thrust_mps2 : 0;
    const float closing_mps = glms_vec3_dot(drift_mps, vec3_unit(offset_m)) + boost_mps;
    return closing_mps > 0 ? glms_vec3_norm(offset_m) / closing_mps : INFINITY;
}

Steering evasion_break(const View *view, const MissileContact *missile)
{
    const FlightState *jet = &view->self.flight;
    const vec3s threat = vec3_unit(glms_vec3_sub(missile->motion.position_m, jet->position_m));
    const vec3s path = vec3_unit(jet->velocity_mps);
    const vec3s canopy = attitude_axes(jet->attitude).up;

    /* With the missile abeam, no turn in its plane helps: pull out of that plane instead. */
    const float ahead = glms_vec3_dot(path, threat);
    vec3s way = vec3_along(path, canopy, 0.3F);
    if (fabsf(ahead) < BEAM_COSINE) {
        const vec3s normal = glms_vec3_cross(path, threat);
        way = glms_vec3_scale(normal, copysignf(1, glms_vec3_dot(normal, canopy)));
    }

    const vec3s across = vec3_along(way, threat, -glms_vec3_dot(way, threat));
    return (Steering){.aim = vec3_unit(across), .throttle = BREAK_THROTTLE};
}

bool evasion_wants_flare(const View *view, const MissileContact *missile)
{
    const float range_m =
        glms_vec3_distance(missile->motion.position_m, view->self.flight.position_m);
    return range_m < view->catalog->flare.reach_m;
}
