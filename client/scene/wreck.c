#include "client/scene/wreck.h"

#define SLOWING_S 3.0F
#define SINKING_MPS 130.0F /* what its fall tends to */
#define SINKING_RESPONSE_S 7.0F
#define TUMBLE_RADPS 0.9F

static float carried_s(float age_s, float slowing_s)
{
    return slowing_s * (1 - expf(-age_s / slowing_s));
}

vec3s wreck_position_m(const Wreck *wreck, float age_s)
{
    vec3s position_m =
        vec3_along(wreck->position_m, wreck->velocity_mps, carried_s(age_s, SLOWING_S));
    position_m.z -= SINKING_MPS * (age_s - carried_s(age_s, SINKING_RESPONSE_S));
    return position_m;
}

versors wreck_attitude(const Wreck *wreck)
{
    const versors tumble = glms_quatv(TUMBLE_RADPS * wreck->age_s, vec3_of(0, 1, 0));
    const versors roll = glms_quatv(wreck->roll_radps * wreck->age_s, vec3_of(1, 0, 0));
    return glms_quat_mul(wreck->attitude, glms_quat_mul(tumble, roll));
}
