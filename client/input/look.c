#include "client/input/look.h"

#define RAD_PER_PX 0.004F
#define ROUND_MAX_RAD GLM_PIf
#define UP_MAX_RAD 1.4F
#define AXIS_ROUND_RAD 2.6F
#define GLANCE_UP_RAD 1.0F

Look look_turned(Look look, float right_rad, float up_rad)
{
    return (Look){
        .right_rad = clamp(look.right_rad + right_rad, -ROUND_MAX_RAD, ROUND_MAX_RAD),
        .up_rad = clamp(look.up_rad + up_rad, -UP_MAX_RAD, UP_MAX_RAD),
    };
}

Look look_dragged(Look look, vec2s right_and_up_px)
{
    return look_turned(look, right_and_up_px.x * RAD_PER_PX, right_and_up_px.y * RAD_PER_PX);
}

/* Back and to one side together is over that shoulder. */
static float glance_right_rad(const Grasp *grasp)
{
    const float side = grasp_pair(grasp, ACTION_LOOK_LEFT, ACTION_LOOK_RIGHT);
    if (grasp_holds(grasp, ACTION_LOOK_BACK)) {
        return side == 0 ? GLM_PIf : side * (GLM_PI_2f + GLM_PI_4f);
    }
    return side * GLM_PI_2f;
}

Look look_with_grasp(Look look, const Grasp *grasp, const Bindings *bindings)
{
    const float glance_up_rad = grasp_holds(grasp, ACTION_LOOK_UP) ? GLANCE_UP_RAD : 0;
    return look_turned(look,
                       glance_right_rad(grasp) +
                           grasp_axis(grasp, bindings, AXIS_LOOK_RIGHT) * AXIS_ROUND_RAD,
                       glance_up_rad + grasp_axis(grasp, bindings, AXIS_LOOK_UP) * UP_MAX_RAD);
}

bool look_is_ahead(Look look)
{
    return look.right_rad == 0 && look.up_rad == 0;
}
