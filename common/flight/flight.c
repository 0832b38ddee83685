#include "common/flight/flight.h"

#include "common/flight/equations.h"

FlightState flight_step(FlightState jet, Controls controls, const Airframe *airframe, float step_s)
{
    const Stick stick = {
        .pitch = (float)controls.pitch / STICK_MAX,
        .roll = (float)controls.roll / STICK_MAX,
        .yaw = (float)controls.yaw / STICK_MAX,
        .throttle = (float)controls.throttle / THROTTLE_MAX,
    };
    return equations_step(jet, equations_read(&jet, airframe), stick, airframe, step_s);
}

FlightReadings flight_read(const FlightState *jet, const Airframe *airframe)
{
    return equations_read(jet, airframe);
}

float flight_load_g(const FlightReadings *readings, const Airframe *airframe)
{
    return equations_load_g(readings, airframe);
}
