#include "tests/harness/stand_ins.h"

#include "common/pilot/reflex.h"
#include "tests/support/flying.h"

static Controls jink(void *context, const View *view)
{
    Jinker *jinker = context;
    if (--jinker->ticks_left <= 0) {
        jinker->ticks_left = TICKS_PER_S / 2 + rng_below(&jinker->rng, 2 * TICKS_PER_S);
        jinker->aim = random_direction(&jinker->rng);
    }

    Steering steering = {.aim = jinker->aim, .throttle = 1};
    steering = reflex_avoid_ground(reflex_stay_inside(steering, view), view);
    return autopilot_follow(steering, &view->self.flight, view_airframe(view));
}

static Controls chase(void *context, const View *view)
{
    return chaser_fly(context, view);
}

static Controls hold(void *context, const View *view __attribute__((unused)))
{
    const Controls *controls = context;
    return controls != NULL ? *controls : controls_quantise(0, 0, 0, THROTTLE_FULL_DRY);
}

Pilot stand_in_jinking(Jinker *jinker)
{
    return (Pilot){jinker, jink};
}

Pilot stand_in_chasing(Chaser *chaser)
{
    return (Pilot){chaser, chase};
}

Pilot stand_in_holding(Controls *controls)
{
    return (Pilot){controls, hold};
}

Pilot stand_in_cruising(void)
{
    return stand_in_holding(NULL);
}
