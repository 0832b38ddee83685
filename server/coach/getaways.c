/* Finds the last moment at which a plain turn would still have missed what killed the pilot. */
#include "common/pilot/evasion.h"
#include "server/coach/proposal.h"

/* A person is less exact than a rehearsal, so these are the least that count as safe. */
#define SAFE_FROM_MISSILE_M 40.0F
#define SAFE_FROM_JET_M 50.0F
#define SAFE_INSIDE_M 100.0F
#define LEAST_WARNING_S 1.5F

/* Flares only may work, so a break that needs them is second best. */
#define FLARES_MERIT 0.7F
#define TIE_BREAK 0.01F

/* A way out that is only just too narrow is still better than none. */
#define NARROW_MERIT 0.5F

enum {
    GETAWAY_LEGS = 2,
};

/* Each row has the simplest first, and ends in GETAWAY_NONE. */
static const Getaway WAYS_OUT[MISHAP_COUNT][GETAWAY_COUNT] = {
    [MISHAP_MISSILE] = {GETAWAY_LEFT, GETAWAY_RIGHT, GETAWAY_CLIMB, GETAWAY_DIVE},
    [MISHAP_GROUND] = {GETAWAY_CLIMB, GETAWAY_CLIMB_LEFT, GETAWAY_CLIMB_RIGHT},
    [MISHAP_BOUNDARY] = {GETAWAY_HOME},
    [MISHAP_COLLISION] = {GETAWAY_CLIMB, GETAWAY_RIGHT, GETAWAY_LEFT, GETAWAY_DIVE},
};

/* As a share of what counts as safe. Below zero, the jet is lost again. */
static float room_of(const Rehearsal *rehearsal, Mishap mishap, const Missile *missile)
{
    switch (mishap) {
    case MISHAP_MISSILE:
        return (rehearsal->missile_m - missile->fuse_m) / SAFE_FROM_MISSILE_M;
    case MISHAP_BOUNDARY:
        return rehearsal->arena_margin_m / SAFE_INSIDE_M;
    case MISHAP_COLLISION:
        return 2 * rehearsal->foe_m / SAFE_FROM_JET_M - 1;
    default:
        return rehearsal->height_m / SAFE_HEIGHT_M;
    }
}

static float merit_of(const Proposal *proposal, const Episode *episode, const CoachKit *kit)
{
    const Rehearsal *rehearsal = &proposal->rehearsal;
    const float room = lesser(room_of(rehearsal, episode->mishap, &kit->catalog->missile),
                              rehearsal->height_m / SAFE_HEIGHT_M);
    if (room >= 1) {
        return 1;
    }
    if (proposal->remedy.drops_flares && rehearsal->height_m > SAFE_HEIGHT_M) {
        /* The sooner the break, the more flares there is time for. */
        const float left_s = episode_seconds_left(episode, proposal->beat);
        return FLARES_MERIT * ramp(left_s, 0, EVASION_BREAK_S) + TIE_BREAK * room;
    }
    return NARROW_MERIT * greater(room, 0);
}

void propose_getaway(Proposal *best, const Episode *episode, int beat, const CoachKit *kit)
{
    const Beat *then = &episode->beats[beat];
    const bool flees_a_missile = episode->mishap == MISHAP_MISSILE;
    const bool is_too_late = beat > 0 && episode_seconds_left(episode, beat) < LEAST_WARNING_S &&
                             (!flees_a_missile || episode->beats[beat - 1].missile.is_launched);
    if (is_too_late || (flees_a_missile && !then->missile.is_launched)) {
        return;
    }

    const Getaway *ways = WAYS_OUT[episode->mishap];
    for (int i = 0; ways[i] != GETAWAY_NONE && best->merit < 1; i++) {
        const Getaway getaway = ways[i];
        Proposal proposal = {
            .beat = beat,
            .remedy = {.leg_count = getaway == GETAWAY_HOME ? REMEDY_LEGS : GETAWAY_LEGS,
                       .getaway = getaway,
                       .cools_engine = flees_a_missile,
                       .drops_flares = flees_a_missile && then->flares > 0},
        };
        proposal.rehearsal = rehearsal_fly(&proposal.remedy, episode, beat, kit);
        proposal.merit = merit_of(&proposal, episode, kit);
        if (proposal.merit > best->merit) {
            *best = proposal;
        }
    }
}
