#include "server/coach/footing.h"

#include "server/bot/evaluators.h"

/* A place on somebody's tail is worth nothing from the first range, and all from the second. */
#define WORTHLESS_M 2600.0F
#define WORTHWHILE_M 1000.0F

/* The advantage that counts as being on the attack: about 50 degrees off, both nose and tail. */
#define CLEAR_ADVANTAGE 0.4F

static Stand stand_towards(const FlightState *jet, vec3s other_m)
{
    return (Stand){
        .position_m = jet->position_m,
        .path = vec3_unit(jet->velocity_mps),
        .sight = vec3_unit(glms_vec3_sub(other_m, jet->position_m)),
        .speed_mps = glms_vec3_norm(jet->velocity_mps),
    };
}

static float advantage_over(const FlightState *jet, const FlightState *other)
{
    const float range_m = glms_vec3_distance(jet->position_m, other->position_m);
    if (range_m > WORTHLESS_M) {
        return 0;
    }
    const Stand own = stand_towards(jet, other->position_m);
    const Stand foe = stand_towards(other, jet->position_m);
    return (behindness(&own, &foe) - behindness(&foe, &own)) *
           ramp(range_m, WORTHLESS_M, WORTHWHILE_M);
}

static bool has_fired_at(const SeatMoment *shooter, SeatId target)
{
    for (int i = 0; i < MISSILES_PER_SEAT; i++) {
        const RailMoment *rail = &shooter->rails[i];
        if (rail->is_launched && !rail->missile.has_ended && rail->missile.target == target) {
            return true;
        }
    }
    return false;
}

Footing footing_of(const Moment *moment, SeatId seat)
{
    const OwnJet *jet = &moment->seats[seat].jet;
    float best = 0;
    float worst = 0;
    SeatId quarry = NO_SEAT;
    bool is_chased_by_a_missile = false;

    for (SeatId other = 0; other < moment->status.slots; other++) {
        const SeatMoment *foe = &moment->seats[other];
        is_chased_by_a_missile = is_chased_by_a_missile || has_fired_at(foe, seat);
        if (other == seat || foe->jet.status != JET_FLYING ||
            !teams_are_foes(jet->team, foe->jet.team)) {
            continue;
        }

        const float advantage = advantage_over(&jet->flight, &foe->jet.flight);
        worst = lesser(worst, advantage);
        if (advantage > best) {
            best = advantage;
            quarry = other;
        }
    }

    const bool is_defending = is_chased_by_a_missile || -worst > greater(best, CLEAR_ADVANTAGE);
    const Stand own = stand_towards(&jet->flight, jet->flight.position_m);
    return (Footing){
        .energy_m = energy_m(&own),
        .advantage = best + worst,
        .is_defending = is_defending,
        .quarry = (SeatId)(best > CLEAR_ADVANTAGE && !is_defending ? quarry : NO_SEAT),
    };
}
