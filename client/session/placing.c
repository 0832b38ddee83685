#include "client/session/placing.h"

#define CARRIED_WHOLLY_M 100.0F
#define CARRIED_NOT_AT_ALL_M 500.0F

void place_missiles(View *view, float lag_s)
{
    if (view->self.status != JET_FLYING) {
        return;
    }

    const FlightState *jet = &view->self.flight;
    const FlightReadings now = flight_read(jet, view_airframe(view));
    const float pull_mps2 = flight_load_g(&now, view_airframe(view)) * GRAVITY_MPS2;
    const vec3s bend_mps2 = vec3_along(vec3_of(0, 0, -GRAVITY_MPS2), now.lift_axis, pull_mps2);
    const vec3s ahead_m =
        glms_vec3_scale(vec3_along(jet->velocity_mps, bend_mps2, -lag_s / 2), lag_s);
    const vec3s was_m = glms_vec3_sub(jet->position_m, ahead_m);

    for (int i = 0; i < view->missile_count; i++) {
        MissileContact *missile = &view->missiles[i];
        const bool hit_another =
            missile->has_ended && missile->target != NO_SEAT && missile->target != view->seat;
        if (hit_another) {
            continue;
        }
        const float range_m = glms_vec3_distance(missile->motion.position_m, was_m);
        const float share = ramp(range_m, CARRIED_NOT_AT_ALL_M, CARRIED_WHOLLY_M);
        missile->motion.position_m = vec3_along(missile->motion.position_m, ahead_m, share);
    }
}

static void place_on_carrier(const View *view, FlagSighting *sighting)
{
    const Contact *carrier = view_contact(view, sighting->flag.carrier);
    if (sighting->flag.carrier == view->seat) {
        sighting->flag.position_m = view->self.flight.position_m;
        sighting->bearing = NO_BEARING;
    } else if (carrier != NULL) {
        sighting->flag.position_m = carrier->position_m;
        sighting->bearing = NO_BEARING;
    } else if (sighting->bearing == NO_BEARING) {
        /* The carrier has come into sight, but the shown clock has yet to get there. */
        const vec3s goal_m = view->flags[1 - team_side(sighting->flag.team)].base_m;
        sighting->bearing = view_bearing_of(glms_vec3_sub(goal_m, view->self.flight.position_m));
    }
}

void place_flags(View *view, const Snapshot *snapshot)
{
    view->flag_count = snapshot->flag_count;
    for (int side = 0; side < view->flag_count; side++) {
        view->flags[side] = snapshot->flags[side];
        view->flags[side].base_m = team_base_m(team_of_side(side), &view->arena, view->terrain);
    }

    for (int side = 0; side < view->flag_count; side++) {
        FlagSighting *sighting = &view->flags[side];
        if (sighting->flag.state == TEAM_FLAG_HOME) {
            sighting->flag.position_m = sighting->base_m;
        } else if (sighting->flag.state == TEAM_FLAG_CARRIED) {
            place_on_carrier(view, sighting);
        }
    }
}
