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

bool beginner_see(Beginner *beginner, const View *view, View *seen)
{
    View *oldest = &beginner->views[beginner->views_seen % BEGINNER_LAG_TICKS];
    const bool has_seen = beginner->views_seen >= BEGINNER_LAG_TICKS;
    if (has_seen) {
        *seen = *oldest;
        carry_forward(seen);

        /* Mouse aim steers by the jet's present state, however slow the hand is. */
        seen->self.flight = view->self.flight;
    }
    *oldest = *view;
    beginner->views_seen++;
    return has_seen;
}

Controls beginner_fly(Beginner *beginner, const View *view)
{
    if (view->self.status != JET_FLYING) {
        beginner->views_seen = 0;
        return chaser_fly(&beginner->chaser, view);
    }

    View seen;
    Controls controls = {0};
    if (beginner_see(beginner, view, &seen)) {
        controls = chaser_fly(&beginner->chaser, &seen);
    }
    controls.throttle = controls_quantise(0, 0, 0, THROTTLE_FULL_DRY).throttle;
    controls.flare = false;
    return controls;
}
