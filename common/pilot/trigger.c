#include "common/pilot/trigger.h"

#define SHOT_WIDTH_M 9.0F
#define SHOT_WIDTH_RAD 0.008F

#define MISSILE_NEAREST_M 700.0F
#define MISSILE_FARTHEST_M 2600.0F
#define MISSILE_NEAREST_S 2.0F

#define FRIEND_MARGIN_M 20.0F
#define FRIEND_MARGIN_RAD 0.03F

bool trigger_has_gun_shot(const View *view, vec3s aim, GunSolution lead)
{
    const float miss_rad =
        glms_vec3_distance(attitude_axes(view->self.flight.attitude).forward, aim);
    return lead.in_range && miss_rad < SHOT_WIDTH_RAD + SHOT_WIDTH_M / greater(lead.range_m, 1);
}

bool trigger_has_missile_shot(const View *view)
{
    const Contact *target = view_contact(view, view->self.lock.target);
    if (view->self.lock.progress < 1 || target == NULL) {
        return false;
    }
    for (int i = 0; i < view->missile_count; i++) {
        const MissileContact *missile = &view->missiles[i];
        if (missile->shooter == view->seat && missile->target == target->seat) {
            return false;
        }
    }

    const FlightState *jet = &view->self.flight;
    const vec3s offset_m = glms_vec3_sub(target->position_m, jet->position_m);
    const vec3s drift_mps = glms_vec3_sub(jet->velocity_mps, target->velocity_mps);
    const float range_m = glms_vec3_norm(offset_m);
    const float closing_mps = glms_vec3_dot(drift_mps, vec3_unit(offset_m));
    return range_m > greater(MISSILE_NEAREST_M, closing_mps * MISSILE_NEAREST_S) &&
           range_m < MISSILE_FARTHEST_M;
}

bool trigger_endangers_a_friend(const View *view, float range_m)
{
    const vec3s nose = attitude_axes(view->self.flight.attitude).forward;
    for (int i = 0; i < view->contact_count; i++) {
        const Contact *contact = &view->contacts[i];
        if (contact->foe || contact->status != JET_FLYING) {
            continue;
        }
        const GunSolution lead = view_lead(view, contact);
        const float margin_rad = FRIEND_MARGIN_RAD + FRIEND_MARGIN_M / greater(lead.range_m, 1);
        if (lead.range_m < range_m + FRIEND_MARGIN_M &&
            glms_vec3_distance(lead.direction, nose) < margin_rad) {
            return true;
        }
    }
    return false;
}
