#include "server/school/attempt.h"

#include "server/school/occasions.h"

#define MISS_COSTS_S 5.0F
#define MISS_TOLD_S 1.5F

enum {
    RINGS_PER_ALLOWED_MISS = 3,
};

/* A ring is a ball. It is missed once the jet is beyond it, seen from the ring before. */
static void follow_rings(Attempt *attempt, const Drill *drill, vec3s position_m)
{
    const int next = (int)attempt->done;
    if (next == drill->ring_count) {
        return;
    }
    const vec3s ring_m = drill->rings_m[next];
    const vec3s from_m = next == 0 ? drill_start_m(drill) : drill->rings_m[next - 1];
    const vec3s offset_m = glms_vec3_sub(position_m, ring_m);
    const float beyond_m = glms_vec3_dot(offset_m, vec3_unit(glms_vec3_sub(ring_m, from_m)));

    if (glms_vec3_norm(offset_m) < drill->ring_radius_m) {
        attempt->done++;
    } else if (beyond_m > drill->ring_radius_m) {
        attempt->done++;
        attempt->rings_missed++;
        attempt->miss_told_s = MISS_TOLD_S;
    }
}

static float follow_turn_deg(Attempt *attempt, const FlightState *jet)
{
    const vec3s step_rad = glms_vec3_cross(vec3_unit(attempt->before.flight.velocity_mps),
                                           vec3_unit(jet->velocity_mps));
    attempt->turned_rad = glms_vec3_add(attempt->turned_rad, step_rad);
    return glms_vec3_norm(attempt->turned_rad) / RADIANS_PER_DEGREE;
}

static int count_beaten(const Attempt *attempt, const Drill *drill)
{
    int count = 0;
    for (int i = 0; i < drill->partner_count; i++) {
        count += attempt->partners[i].is_beaten;
    }
    return count;
}

static float progress(Attempt *attempt, const Drill *drill, const View *view)
{
    const int beaten = count_beaten(attempt, drill);

    /* To shoot down every foe is at least as good as to follow them, or to outlast them. */
    const bool has_won = beaten > 0 && beaten == drill->partner_count;
    switch (drill->task) {
    case TASK_SPEED:
        return attempt->done + (occasion_is_on_speed(drill->band, view) ? TICK_S : 0);
    case TASK_TURN:
        return follow_turn_deg(attempt, &view->self.flight);
    case TASK_TAIL:
        return has_won ? drill->wanted : attempt->done + (occasion_is_on_tail(view) ? TICK_S : 0);
    case TASK_SURVIVE:
        return has_won ? drill->wanted : attempt->elapsed_s;
    case TASK_KILL:
    case TASK_EVADE:
        return (float)beaten;
    default:
        return attempt->done;
    }
}

void attempt_follow(Attempt *attempt, const Drill *drill, const View *view, bool is_briefing)
{
    const OwnJet *jet = &view->self;
    attempt->miss_told_s = greater(attempt->miss_told_s - TICK_S, 0);
    if (drill->task == TASK_RINGS) {
        follow_rings(attempt, drill, jet->flight.position_m);
    }

    if (!is_briefing) {
        attempt->elapsed_s += TICK_S;
        attempt->rounds += (uint16_t)(jet->rounds_fired - attempt->before.rounds_fired);
        attempt->hits_taken += (uint8_t)(jet->hits_taken - attempt->before.hits_taken);
        attempt->flares += (uint8_t)(jet->flares_dropped - attempt->before.flares_dropped);
        attempt->done = lesser(progress(attempt, drill, view), drill->wanted);
    }
    attempt->before = *jet;
}

float attempt_figure(const Attempt *attempt, const Drill *drill)
{
    switch (drill->par.yardstick) {
    case YARDSTICK_ROUNDS:
        return (float)attempt->rounds;
    case YARDSTICK_HITS_TAKEN:
        return (float)attempt->hits_taken;
    case YARDSTICK_FLARES:
        return (float)attempt->flares;
    default:
        /* In tenths, as it is shown, so that what reads as par is par. */
        return roundf(10 * (attempt->elapsed_s + MISS_COSTS_S * (float)attempt->rings_missed)) / 10;
    }
}

const char *attempt_failure(const Attempt *attempt, const Drill *drill, const World *world,
                            SeatId pupil)
{
    static const char *const DEATHS[DEATH_CAUSE_COUNT] = {
        [DEATH_GUNS] = "You were shot down",     [DEATH_CRASH] = "You crashed",
        [DEATH_BOUNDARY] = "You left the arena", [DEATH_MISSILE] = "The missile hit you",
        [DEATH_COLLISION] = "You collided",
    };

    for (int i = 0; i < world->kill_count; i++) {
        if (world->kills[i].victim == pupil) {
            return DEATHS[world->kills[i].cause];
        }
    }
    if (drill->task == TASK_EVADE && attempt->hits_taken > 0) {
        return DEATHS[DEATH_MISSILE];
    }
    if (attempt->rings_missed > drill->ring_count / RINGS_PER_ALLOWED_MISS) {
        return "You missed too many rings";
    }
    const bool is_late = attempt->elapsed_s >= drill->limit_s && attempt->done < drill->wanted;
    return is_late ? "Time ran out" : NULL;
}
