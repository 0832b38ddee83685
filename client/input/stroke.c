#include "client/input/stroke.h"

#define FADE_S 0.1F
#define SLOW_PX_PER_S 400.0F
#define QUICK_PX_PER_S 2400.0F
#define QUICK_GAIN_MAX 2.5F /* added to 1, at the greatest acceleration */

/* SDL stamps an event as it is fetched, so the speed cannot be had from time stamps. */
vec2s stroke_take_motion(Stroke *stroke, Tuning tuning, const SDL_MouseMotionEvent *motion)
{
    /* Sensitivity comes first, so that a fine mouse turned down accelerates like a coarse one. */
    const vec2s counted = {{(float)motion->xrel, (float)-motion->yrel}};
    const vec2s moved_px = glms_vec2_scale(counted, tuning.sensitivity);
    const float travel_px = glms_vec2_norm(moved_px);

    /* Judged half way along, one long motion counts the same as many short ones. */
    const float speed_px_per_s = (stroke->recent_px + travel_px / 2) / FADE_S;
    stroke->recent_px += travel_px;

    const float quickness = ramp(speed_px_per_s, SLOW_PX_PER_S, QUICK_PX_PER_S);
    const float gain = 1 + tuning.curve * QUICK_GAIN_MAX * quickness;
    return (vec2s){{moved_px.x * gain, moved_px.y * (tuning.inverted ? -gain : gain)}};
}

void stroke_fade(Stroke *stroke, float elapsed_s)
{
    stroke->recent_px *= expf(-elapsed_s / FADE_S);
}
