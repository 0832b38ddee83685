#include "common/flight/controls.h"

#include "common/flight/maths.h"

static long quantise(float value, float min, float steps)
{
    return isnan(value) ? 0 : lrintf(clamp(value, min, 1) * steps);
}

Controls controls_quantise(float pitch, float roll, float yaw, float throttle)
{
    return (Controls){
        .pitch = (int8_t)quantise(pitch, -1, STICK_MAX),
        .roll = (int8_t)quantise(roll, -1, STICK_MAX),
        .yaw = (int8_t)quantise(yaw, -1, STICK_MAX),
        .throttle = (uint8_t)quantise(throttle, 0, THROTTLE_MAX),
    };
}
