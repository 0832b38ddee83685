#include "server/school/occasions.h"

#include "common/pilot/engagement.h"
#include "common/pilot/trigger.h"

#define AHEAD_COSINE 0.866F /* within 30 degrees */
#define TAIL_COSINE 0.707F  /* within 45 */
#define TAIL_RANGE_M 900.0F

#define SLACK_PULL_SHARE 0.7F
#define SURE_SHOT_M 600.0F
#define OVERSHOOT_S 5.0F
#define WIDE_RAD 0.05F
#define HOT_GUN_SHARE 0.8F

#define CHASED_RANGE_M 2000.0F
#define CHASED_OFF_NOSE_RAD 0.8F
#define GUNS_OFF_NOSE_RAD 0.35F
#define HEAD_ON_RANGE_M 2500.0F

/* Just above the notch, the engine is no hotter to speak of. */
#define AFTERBURNER_POWER (THROTTLE_FULL_DRY + 0.02F)

bool occasion_is_on_speed(SpeedBand band, const View *view)
{
    const float speed_mps = glms_vec3_norm(view->self.flight.velocity_mps);
    return speed_mps >= band.least_mps && speed_mps <= band.most_mps;
}

bool occasion_is_on_tail(const View *view)
{
    const Engagement fight = engagement_with_nearest(view);
    return fight.foe != NULL && fight.range_m < TAIL_RANGE_M && fight.ahead > AHEAD_COSINE &&
           fight.facing < -TAIL_COSINE;
}

static void notice_flight(bool *holds, const Drill *drill, const Attempt *attempt, const View *view,
                          const FlightReadings *now)
{
    const FlightState *jet = &view->self.flight;
    const float pull = ramp(now->alpha_rad, now->alpha_trim_rad, now->alpha_max_rad);
    holds[OCCASION_TOO_FAST] = drill->band.most_mps > 0 && now->speed_mps > drill->band.most_mps;
    holds[OCCASION_TOO_SLOW] = now->speed_mps < drill->band.least_mps;
    holds[OCCASION_SLACK_TURN] = pull < SLACK_PULL_SHARE;
    holds[OCCASION_AFTERBURNER] = jet->power > AFTERBURNER_POWER;
    holds[OCCASION_RING_MISSED] = attempt->miss_told_s > 0;

    const int ring = (int)attempt->done;
    if (ring < drill->ring_count) {
        const vec3s line = vec3_unit(glms_vec3_sub(drill->rings_m[ring], jet->position_m));
        holds[OCCASION_RING_ASIDE] = glms_vec3_dot(line, now->path) < AHEAD_COSINE;
    }
}

static void notice_attack(bool *holds, const View *view, const Engagement *fight)
{
    const GunSolution lead = fight->lead;
    const CannonState *gun = &view->self.cannon;
    const bool is_ahead = fight->ahead > AHEAD_COSINE;
    const bool is_head_on = is_ahead && fight->facing > AHEAD_COSINE;
    const float off_rad = glms_vec3_distance(fight->now.axes.forward, lead.direction);

    holds[OCCASION_FOE_ASIDE] = !is_ahead;
    holds[OCCASION_OUT_OF_RANGE] = is_ahead && !lead.in_range;
    holds[OCCASION_LONG_SHOT] = is_ahead && lead.in_range && fight->range_m > SURE_SHOT_M;
    holds[OCCASION_CLOSING_FAST] =
        is_ahead && fight->facing < 0 && fight->range_m < fight->closing_mps * OVERSHOOT_S;
    holds[OCCASION_ON_TARGET] = trigger_has_gun_shot(view, lead.direction, lead);
    holds[OCCASION_FIRING_WIDE] = gun->firing && off_rad > WIDE_RAD;
    holds[OCCASION_GUN_HOT] = gun->overheated || gun->heat > HOT_GUN_SHARE;
    holds[OCCASION_ON_TAIL] = occasion_is_on_tail(view);
    holds[OCCASION_HEAD_ON] = is_head_on && fight->range_m < HEAD_ON_RANGE_M;
}

static void notice_defence(bool *holds, const View *view, const Engagement *fight)
{
    const float gun_range_m = view->catalog->cannon.effective_range_m;
    const bool is_behind = fight->ahead < 0;
    holds[OCCASION_CHASED] =
        is_behind && engagement_is_threat(fight, CHASED_RANGE_M, CHASED_OFF_NOSE_RAD);
    holds[OCCASION_UNDER_GUNS] =
        is_behind && engagement_is_threat(fight, gun_range_m, GUNS_OFF_NOSE_RAD);
}

static void notice_missiles(bool *holds, const View *view)
{
    holds[OCCASION_LOCKING] = view->self.lock.progress > 0 && view->self.lock.progress < 1;
    holds[OCCASION_LOCKED] = trigger_has_missile_shot(view);
    holds[OCCASION_LOCKED_ON] = view->self.lock_warning > 0;
    for (int i = 0; i < view->missile_count; i++) {
        const MissileContact *missile = &view->missiles[i];
        holds[OCCASION_MISSILE_AWAY] |=
            missile->shooter == view->seat && missile->target != NO_SEAT && !missile->has_ended;
    }

    const MissileContact *incoming = view_incoming(view);
    if (incoming != NULL) {
        const float range_m =
            glms_vec3_distance(incoming->motion.position_m, view->self.flight.position_m);
        holds[range_m < view->catalog->flare.reach_m ? OCCASION_MISSILE_NEAR
                                                     : OCCASION_MISSILE_FAR] = true;
    }
}

int occasion_find_remark(const Drill *drill, const Attempt *attempt, const View *view)
{
    bool holds[OCCASION_COUNT] = {[OCCASION_ALWAYS] = true};
    const Engagement fight = engagement_with_nearest(view);
    notice_flight(holds, drill, attempt, view, &fight.now);
    notice_missiles(holds, view);
    if (fight.foe != NULL) {
        notice_attack(holds, view, &fight);
        notice_defence(holds, view, &fight);
    }

    int remark = 0;
    while (remark < drill->remark_count && !holds[drill->remarks[remark].occasion]) {
        remark++;
    }
    return remark;
}
