#include "server/bot/launcher.h"

#include "common/pilot/trigger.h"

/* A launch takes this many times longer to decide on than a burst. */
#define LAUNCH_SLOWNESS 1.25F

/* After a launch it goes in with the gun for this long, which keeps the match a dogfight. */
#define REST_S 45.0F

/* The least quality of shot that a flawless pilot takes, and what lowers or raises it. */
#define GOOD_SHOT 0.5F
#define BLUNDER_SHIFT (-1.2F)
#define PATIENCE_SHIFT 0.08F

#define HARD_TURN_MPS2 (8 * GRAVITY_MPS2)
#define BEST_RANGE_M 1300.0F

/* From 0 to 1. Best from behind and near, at a jet that is not turning. */
static float shot_quality(const View *view, const Contact *target)
{
    const vec3s offset_m = glms_vec3_sub(target->position_m, view->self.flight.position_m);
    const float behind = glms_vec3_dot(vec3_unit(offset_m), vec3_unit(target->velocity_mps));
    const float near =
        ramp(glms_vec3_norm(offset_m), view->catalog->missile.lock_range_m, BEST_RANGE_M);
    const float steady = ramp(glms_vec3_norm(target->acceleration_mps2), HARD_TURN_MPS2, 0);
    return (ramp(behind, -1, 1) + near + steady) / 3;
}

static bool has_a_missile_on_it(const View *view, SeatId seat)
{
    for (int i = 0; i < view->missile_count; i++) {
        if (view->missiles[i].target == seat && !view->missiles[i].has_ended) {
            return true;
        }
    }
    return false;
}

bool launcher_decide(Launcher *launcher, const View *view, const Skill *skill,
                     Temperament temperament)
{
    launcher->rest_s -= TICK_S;
    const bool has_shot =
        launcher->rest_s <= 0 && view->self.lock.progress >= 1 && trigger_has_missile_shot(view);
    launcher->shot_open_s = has_shot ? launcher->shot_open_s + TICK_S : 0;
    if (launcher->shot_open_s <= LAUNCH_SLOWNESS * skill->reaction_s) {
        return false;
    }

    const Contact *target = view_contact(view, view->self.lock.target);
    const float range_m = glms_vec3_distance(target->position_m, view->self.flight.position_m);
    const float good_enough =
        GOOD_SHOT + BLUNDER_SHIFT * skill->blunder_chance + PATIENCE_SHIFT * temperament.patience;
    if (target->is_novice || shot_quality(view, target) < good_enough ||
        has_a_missile_on_it(view, target->seat) || trigger_endangers_a_friend(view, range_m)) {
        return false;
    }
    launcher->rest_s = REST_S;
    return true;
}
