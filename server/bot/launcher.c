#include "server/bot/launcher.h"

#include "common/pilot/trigger.h"

/* A launch takes this many times longer to decide on than a burst. */
#define LAUNCH_SLOWNESS 1.25F

/* After a launch it goes in with the gun for this long, which keeps the match a dogfight. */
#define REST_S 45.0F
#define SHORT_REST_S 4.0F /* against one who is known to waste or forget his flares */

/* The least quality of shot that a flawless pilot takes, and what lowers or raises it. */
#define GOOD_SHOT 0.5F
#define BLUNDER_SHIFT (-1.2F)
#define PATIENCE_SHIFT 0.08F

/* A missile takes a moment to show in the view. */
#define APPEARING_S 0.5F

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

static const MissileContact *own_missile_on(const View *view, SeatId seat)
{
    for (int i = 0; i < view->missile_count; i++) {
        const MissileContact *missile = &view->missiles[i];
        if (missile->shooter == view->seat && missile->target == seat && !missile->has_ended) {
            return missile;
        }
    }
    return NULL;
}

static void watch_flares(Launcher *launcher, const View *view, Wisdom wisdom)
{
    const Contact *target = view_contact(view, launcher->target);
    Habits *habits = target == NULL ? NULL : wisdom_habits_of(wisdom, target);
    if (habits == NULL) {
        launcher->is_watching = false;
        return;
    }

    launcher->watched_s += TICK_S;
    const MissileContact *missile = own_missile_on(view, target->seat);
    const bool has_flared = target->flares_dropped != launcher->flares_dropped;
    launcher->flares_dropped = target->flares_dropped;

    /* A missile that is gone as a flare falls has been fooled by it. */
    const bool is_in_reach =
        missile == NULL || glms_vec3_distance(missile->motion.position_m, target->position_m) <
                               view->catalog->flare.reach_m;
    if (has_flared && is_in_reach) {
        habits_note(habits, ENCOUNTER_MISSILE, FLARING_IN_TIME);
        launcher->is_watching = false;
    } else if (has_flared) {
        launcher->saw_early_flare = true;
    } else if (missile == NULL && launcher->watched_s > APPEARING_S) {
        habits_note(habits, ENCOUNTER_MISSILE,
                    launcher->saw_early_flare ? FLARING_EARLY : FLARING_NEVER);
        launcher->is_watching = false;
    }
}

static bool is_easy_prey(const Contact *target, Wisdom wisdom)
{
    const Habits *habits = wisdom_habits_of(wisdom, target);
    const int usual = habits == NULL ? NO_HABIT : habits_usual(habits, ENCOUNTER_MISSILE);
    return usual == FLARING_NEVER || usual == FLARING_EARLY;
}

bool launcher_decide(Launcher *launcher, const View *view, const Skill *skill,
                     Temperament temperament, Wisdom wisdom)
{
    if (launcher->is_watching) {
        watch_flares(launcher, view, wisdom);
    }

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
    *launcher = (Launcher){.rest_s = is_easy_prey(target, wisdom) ? SHORT_REST_S : REST_S,
                           .is_watching = true,
                           .target = target->seat,
                           .flares_dropped = target->flares_dropped};
    return true;
}
