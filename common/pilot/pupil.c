#include "common/pilot/pupil.h"

#include "common/pilot/aim_error.h"
#include "common/pilot/engagement.h"
#include "common/pilot/evasion.h"
#include "common/pilot/reflex.h"
#include "common/pilot/trigger.h"

/* As fast as a key moves it. */
#define THROTTLE_STEP (0.8F * TICK_S)
#define COOL_THROTTLE 0.2F /* just short of the airbrake */

#define SURE_SHOT_M 650.0F

static const JinkStyle JINK_STYLE = {.pull_s = 0.9F, .push_s = 0.5F, .roll_rad = 0.7F};

Pupil pupil_create(Flaws flaws, uint64_t seed)
{
    return (Pupil){.flaws = flaws, .rng = {seed}, .jink.rng = {~seed}};
}

static float wanted_throttle(const Pupil *pupil, const LessonReport *report)
{
    switch (report->occasion) {
    case OCCASION_TOO_SLOW:
    case OCCASION_OUT_OF_RANGE:
    case OCCASION_LONG_SHOT:
    case OCCASION_UNDER_GUNS:
        return 1;
    case OCCASION_TOO_FAST:
    case OCCASION_CLOSING_FAST:
        return 0;
    case OCCASION_AFTERBURNER:
    case OCCASION_LOCKED_ON:
    case OCCASION_MISSILE_FAR:
    case OCCASION_MISSILE_NEAR:
        return COOL_THROTTLE;
    default:
        return report->task == TASK_EVADE ? pupil->throttle : THROTTLE_FULL_DRY;
    }
}

static vec3s aim_for_task(const View *view, const LessonReport *report, const Engagement *fight)
{
    const FlightState *jet = &view->self.flight;
    const vec3s level = vec3_unit(vec3_of(fight->now.path.x, fight->now.path.y, 0));
    if (report->ring_count > 0) {
        return vec3_unit(glms_vec3_sub(report->rings_m[0], jet->position_m));
    }
    if (report->task == TASK_TURN && report->stage == LESSON_DRILL) {
        return vec3_of(-level.y, level.x, 0);
    }
    if (report->task != TASK_KILL && report->task != TASK_TAIL) {
        return level;
    }
    if (fight->foe == NULL) {
        return engagement_search(view).aim;
    }
    return report->task == TASK_KILL && fight->lead.in_range ? fight->lead.direction : fight->line;
}

/* Returns whether the feedback has anything to say about where to fly. */
static bool aim_to_defend(Pupil *pupil, const View *view, Occasion told, const Engagement *fight,
                          vec3s *aim)
{
    const MissileContact *missile = view_incoming(view);
    if (missile != NULL && (told == OCCASION_MISSILE_FAR || told == OCCASION_MISSILE_NEAR)) {
        *aim = evasion_break(view, missile).aim;
    } else if (told == OCCASION_UNDER_GUNS) {
        *aim = jink_aim(&pupil->jink, JINK_STYLE, HAND_LEFT, &fight->now);
    } else if (told == OCCASION_CHASED && fight->foe != NULL) {
        *aim = fight->line;
    } else {
        return false;
    }
    return true;
}

static Steering keep_safe(Steering steering, const View *view, const LessonReport *report)
{
    const Contact *obstacle = evasion_collision_ahead(view, EVASION_DODGE_S);
    if (obstacle != NULL) {
        steering.aim = evasion_dodge(view, obstacle).aim;
    }

    /* Rings may lead nearer to the land than its reflexes would allow. */
    return report->ring_count > 0 ? steering
                                  : reflex_avoid_ground(reflex_stay_inside(steering, view), view);
}

Controls pupil_fly(Pupil *pupil, const View *view, const LessonReport *report)
{
    if (view->self.status != JET_FLYING || view->self.life != pupil->life) {
        pupil->life = view->self.life;
        pupil->throttle = THROTTLE_FULL_DRY;
        return controls_quantise(0, 0, 0, pupil->throttle);
    }

    const Occasion told = report->occasion;
    const Engagement fight = engagement_with_nearest(view);
    aim_error_wander(&pupil->aim_error_rad, pupil->flaws.aim_error_rad, &pupil->rng);
    pupil->throttle +=
        clamp(wanted_throttle(pupil, report) - pupil->throttle, -THROTTLE_STEP, THROTTLE_STEP);

    Steering steering = {.throttle = pupil->throttle};
    const bool defends = aim_to_defend(pupil, view, told, &fight, &steering.aim);
    if (!defends) {
        const vec3s aim = aim_for_task(view, report, &fight);
        steering.aim = vec3_unit(glms_vec3_add(aim, pupil->aim_error_rad));
        steering.swing_radps = aim_tracker_follow(&pupil->tracker, aim, TICK_S);
    }

    Controls controls = autopilot_follow(keep_safe(steering, view, report), &view->self.flight,
                                         view_airframe(view));
    controls.fire = report->task == TASK_KILL && !defends && fight.foe != NULL &&
                    fight.range_m < SURE_SHOT_M &&
                    trigger_has_gun_shot(view, steering.aim, fight.lead);
    controls.launch = told == OCCASION_LOCKED;
    controls.flare = told == OCCASION_MISSILE_NEAR;
    return controls;
}
