#include "client/session/blend.h"

#define FADE_S 0.1F
#define SHIFT_MAX_M 100.0F
#define TURN_MAX_RAD 1.0F

vec3s turn_between(versors from, versors to)
{
    const versors turn = glms_quat_mul(to, glms_quat_conjugate(from));
    const vec3s axis = glms_vec3_scale(vec3_of(turn.x, turn.y, turn.z), copysignf(1, turn.w));
    const float sine = glms_vec3_norm(axis);
    const float tiny = 1e-12F;
    return glms_vec3_scale(axis, 2 * atan2f(sine, fabsf(turn.w)) / (sine + tiny));
}

void blend_absorb(Blend *blend, Pose before, Pose after)
{
    const Pose drawn = blend_apply(blend, before);
    blend->shift_m = glms_vec3_sub(drawn.position_m, after.position_m);
    blend->turn_rad = turn_between(after.attitude, drawn.attitude);

    if (glms_vec3_norm(blend->shift_m) > SHIFT_MAX_M) {
        blend->shift_m = glms_vec3_zero();
    }
    if (glms_vec3_norm(blend->turn_rad) > TURN_MAX_RAD) {
        blend->turn_rad = glms_vec3_scale_as(blend->turn_rad, TURN_MAX_RAD);
    }
}

float blend_share_left(float elapsed_s)
{
    return expf(-elapsed_s / FADE_S);
}

void blend_fade(Blend *blend, float share_left)
{
    blend->shift_m = glms_vec3_scale(blend->shift_m, share_left);
    blend->turn_rad = glms_vec3_scale(blend->turn_rad, share_left);

    /* Arithmetic on the subnormal numbers that it would fade through is very slow. */
    const float negligible = 1e-12F;
    if (glms_vec3_norm2(blend->shift_m) + glms_vec3_norm2(blend->turn_rad) < negligible) {
        *blend = (Blend){0};
    }
}

Pose blend_apply(const Blend *blend, Pose pose)
{
    return (Pose){
        .attitude = attitude_turn(pose.attitude, blend->turn_rad),
        .position_m = glms_vec3_add(pose.position_m, blend->shift_m),
    };
}
