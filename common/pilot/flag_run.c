#include "common/pilot/flag_run.h"

/* Anybody turns aside for a loose flag this near. */
#define FETCH_RANGE_M 2000.0F

/* This near to the carrier of its flag, a hunter goes back to fighting. */
#define HUNT_RANGE_M 1500.0F

#define TURN_G 6.0F

/* A pilot changes roles with every life, so a side of one raids too. Seats alternate sides. */
static bool is_raider(const View *view)
{
    return (view->seat / SIDES + view->self.life) % 2 == 0;
}

static float range_m(const View *view, const TeamFlag *flag)
{
    return glms_vec3_distance(view->self.flight.position_m, flag->position_m);
}

static bool is_loose_nearby(const View *view, const TeamFlag *flag)
{
    return flag->state == TEAM_FLAG_DROPPED && range_m(view, flag) < FETCH_RANGE_M;
}

/* A point inside the turning circle would be circled for ever, so the jet first flies on. */
static Steering fly_through(const View *view, vec3s point_m)
{
    const FlightState *jet = &view->self.flight;
    const vec3s offset_m = glms_vec3_sub(point_m, jet->position_m);
    const vec3s path = vec3_unit(jet->velocity_mps);
    const float aside_m = glms_vec3_norm(glms_vec3_cross(offset_m, path));
    const float radius_m = glms_vec3_norm2(jet->velocity_mps) / (TURN_G * GRAVITY_MPS2);

    if (glms_vec3_norm2(offset_m) < 2 * radius_m * (aside_m - TEAM_FLAG_REACH_M)) {
        return (Steering){.aim = vec3_unit(vec3_of(path.x, path.y, 0)),
                          .throttle = THROTTLE_FULL_DRY};
    }

    const vec3s way = vec3_unit(offset_m);
    const bool is_ahead = glms_vec3_dot(way, path) > 0;
    return (Steering){.aim = way, .throttle = is_ahead ? 1 : THROTTLE_FULL_DRY};
}

static Steering hunt(Steering steering, const View *view, const FlagSighting *stolen)
{
    if (stolen->bearing != NO_BEARING) {
        return (Steering){.aim = view_bearing_direction(stolen->bearing), .throttle = 1};
    }
    return range_m(view, &stolen->flag) > HUNT_RANGE_M ? fly_through(view, stolen->flag.position_m)
                                                       : steering;
}

Steering flag_run_steer(Steering steering, const View *view)
{
    if (view->flag_count == 0 || view->self.team == TEAM_NONE) {
        return steering;
    }
    const FlagSighting *ours = &view->flags[team_side(view->self.team)];
    const TeamFlag *theirs = &view->flags[team_side(team_opposite(view->self.team))].flag;

    if (theirs->carrier == view->seat) {
        return fly_through(view, ours->base_m);
    }
    if (is_loose_nearby(view, &ours->flag)) {
        return fly_through(view, ours->flag.position_m);
    }
    if (is_loose_nearby(view, theirs) || (is_raider(view) && theirs->state != TEAM_FLAG_CARRIED)) {
        return fly_through(view, theirs->position_m);
    }
    return ours->flag.state == TEAM_FLAG_CARRIED ? hunt(steering, view, ours) : steering;
}
