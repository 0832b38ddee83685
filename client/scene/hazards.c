#include "client/scene/hazards.h"

#define SEA_TOLD_S 5.0F
#define LAND_TOLD_S 3.0F /* less, or it would never stop in a canyon */
#define STALL_AUTHORITY 0.6F

Obstacle hazards_obstacle(const View *view)
{
    const FlightState *flight = &view->self.flight;
    const bool is_diving_in = flight->position_m.z + flight->velocity_mps.z * SEA_TOLD_S < 0;
    const vec3s ahead_m = vec3_along(flight->position_m, flight->velocity_mps,
                                     is_diving_in ? SEA_TOLD_S : LAND_TOLD_S);
    if (terrain_blocks(view->terrain, flight->position_m, ahead_m)) {
        return OBSTACLE_LAND;
    }
    return is_diving_in ? OBSTACLE_SEA : OBSTACLE_NONE;
}

bool hazards_is_stalling(const View *view)
{
    return flight_read(&view->self.flight, view_airframe(view)).authority < STALL_AUTHORITY;
}
