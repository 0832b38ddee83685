#include "server/lab/beginner.h"

#define LAG_S (BEGINNER_LAG_TICKS * TICK_S)
#define AIM_ERROR_DEG 3.0F

void beginner_start(Beginner *beginner, uint64_t seed)
{
    const Flaws flaws = {.reaction_s = LAG_S, .aim_error_rad = AIM_ERROR_DEG * RADIANS_PER_DEGREE};
    beginner->chaser = chaser_create(flaws, seed);
    beginner->views_seen = 0;
}

/* Anybody expects a moving thing to have moved on, but not to have turned. */
static void carry_forward(View *old)
{
    for (int i = 0; i < old->contact_count; i++) {
        Contact *contact = &old->contacts[i];
        contact->position_m = vec3_along(contact->position_m, contact->velocity_mps, LAG_S);
    }
    for (int i = 0; i < old->missile_count; i++) {
        Motion *motion = &old->missiles[i].motion;
        motion->position_m = vec3_along(motion->position_m, motion->velocity_mps, LAG_S);
    }
}

Controls beginner_fly(Beginner *beginner, const View *view)
{
    if (view->self.status != JET_FLYING) {
        beginner->views_seen = 0;
        return chaser_fly(&beginner->chaser, view);
    }

    View *oldest = &beginner->views[beginner->views_seen % BEGINNER_LAG_TICKS];
    Controls controls = {0};
    if (beginner->views_seen >= BEGINNER_LAG_TICKS) {
        carry_forward(oldest);

        /* Mouse aim steers by the jet's present state, however slow the hand is. */
        oldest->self.flight = view->self.flight;
        controls = chaser_fly(&beginner->chaser, oldest);
    }
    *oldest = *view;
    beginner->views_seen++;

    controls.throttle = controls_quantise(0, 0, 0, THROTTLE_FULL_DRY).throttle;
    controls.flare = false;
    return controls;
}
