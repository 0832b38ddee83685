#include "client/render/hinges.h"

#define RESPONSE_S 0.08F
#define FORGOTTEN_AFTER_S 0.5F

/* About what a full stick gives, in pitch, roll and yaw. */
static const vec3s FULL_STICK_RADPS = {{0.4F, 3, 0.4F}};

static vec3s stick_behind(versors before, versors after, float elapsed_s)
{
    const versors turn = glms_quat_mul(glms_quat_conjugate(before), after);
    const float to_radps = copysignf(2, turn.w) / elapsed_s;
    const vec3s rates_radps = glms_vec3_scale(vec3_of(-turn.y, turn.x, -turn.z), to_radps);
    return glms_vec3_clamp(glms_vec3_div(rates_radps, FULL_STICK_RADPS), -1, 1);
}

void hinges_follow(Hinges *hinges, const Cast *cast, Controls own, double time_s)
{
    const vec3s own_stick = glms_vec3_divs(vec3_of(own.pitch, own.roll, own.yaw), STICK_MAX);
    for (int i = 0; i < cast->count; i++) {
        const Contact *jet = &cast->jets[i];
        Hinge *hinge = &hinges->by_seat[jet->seat];
        const float elapsed_s = (float)(time_s - hinge->seen_s);
        if (elapsed_s > 0 && elapsed_s < FORGOTTEN_AFTER_S) {
            const vec3s stick = jet->seat == cast->own_seat
                                    ? own_stick
                                    : stick_behind(hinge->attitude, jet->attitude, elapsed_s);
            hinge->stick = glms_vec3_lerp(hinge->stick, stick, 1 - expf(-elapsed_s / RESPONSE_S));
        }
        hinge->attitude = jet->attitude;
        hinge->seen_s = time_s;
    }
}
