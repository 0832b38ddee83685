/* Apart from the step, which must not reach the maths library. */
#include "common/flight/flight.h"

FlightState flight_level(vec3s position_m, float heading_rad, float speed_mps)
{
    const versors turn = {{0, 0, sinf(heading_rad / 2), cosf(heading_rad / 2)}};
    return (FlightState){
        .attitude = turn,
        .position_m = position_m,
        .velocity_mps = glms_vec3_scale(attitude_axes(turn).forward, speed_mps),
        .power = THROTTLE_FULL_DRY,
    };
}
