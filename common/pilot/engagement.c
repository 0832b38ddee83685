#include "common/pilot/engagement.h"

#include "common/pilot/evasion.h"
#include "common/pilot/reflex.h"
#include "common/pilot/trigger.h"

#define THROTTLE_BAND_MPS 30.0F

#define SEARCH_HEIGHT_M 2500.0F
#define SEARCH_REACH_M 4000.0F

Engagement engagement_with_nearest(const View *view)
{
    const FlightState *jet = &view->self.flight;
    const Contact *foe = view_nearest_foe(view);
    Engagement engagement = {.foe = foe, .now = flight_read(jet, view_airframe(view))};
    if (foe == NULL) {
        return engagement;
    }

    const vec3s offset_m = glms_vec3_sub(foe->position_m, jet->position_m);
    const vec3s line = vec3_unit(offset_m);
    engagement.line = line;
    engagement.range_m = glms_vec3_norm(offset_m);
    engagement.closing_mps =
        glms_vec3_dot(glms_vec3_sub(jet->velocity_mps, foe->velocity_mps), line);
    engagement.ahead = glms_vec3_dot(engagement.now.path, line);
    engagement.facing = -glms_vec3_dot(attitude_axes(foe->attitude).forward, line);
    engagement.lead = view_lead(view, foe);
    return engagement;
}

bool engagement_is_threat(const Engagement *engagement, float range_m, float off_nose_rad)
{
    return engagement->foe != NULL && engagement->range_m < range_m &&
           engagement->facing > cosf(off_nose_rad);
}

float engagement_throttle(const Engagement *engagement, float wanted_mps)
{
    return ramp(engagement->now.speed_mps - wanted_mps, 2 * THROTTLE_BAND_MPS, 0);
}

Steering engagement_search(const View *view)
{
    const FlightState *jet = &view->self.flight;
    const vec3s heading = view->bearing == NO_BEARING ? vec3_unit(jet->velocity_mps)
                                                      : view_bearing_direction(view->bearing);
    vec3s way_m = glms_vec3_scale(heading, SEARCH_REACH_M);
    way_m.z = SEARCH_HEIGHT_M - jet->position_m.z;
    return (Steering){.aim = vec3_unit(way_m), .throttle = THROTTLE_FULL_DRY};
}

Controls engagement_fly(Steering steering, const View *view)
{
    const MissileContact *missile = view_incoming(view);
    const bool breaks = evasion_time_to_impact_s(view, missile) < EVASION_BREAK_S;
    if (breaks) {
        steering = evasion_break(view, missile);
    }
    const Contact *obstacle = evasion_collision_ahead(view, EVASION_DODGE_S);
    if (obstacle != NULL) {
        steering = evasion_dodge(view, obstacle);
    }
    steering = reflex_avoid_ground(reflex_stay_inside(steering, view), view);

    Controls controls = autopilot_follow(steering, &view->self.flight, view_airframe(view));
    controls.flare = breaks && evasion_wants_flare(view, missile);
    return controls;
}

Controls engagement_shoot(Controls controls, const Engagement *engagement, const View *view)
{
    const GunSolution lead = engagement->lead;
    controls.fire = engagement->foe != NULL && !engagement->foe->shielded &&
                    trigger_has_gun_shot(view, lead.direction, lead) &&
                    !trigger_endangers_a_friend(view, lead.range_m);
    controls.launch = trigger_has_missile_shot(view);
    return controls;
}
