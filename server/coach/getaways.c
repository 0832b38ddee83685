/* Finds the last moment at which a plain turn would still have missed what killed the pilot. */
#include "common/pilot/evasion.h"
#include "server/coach/proposal.h"

/* A person is less exact than a rehearsal, so these are the least that count as safe. */
#define SAFE_FROM_MISSILE_M 40.0F
#define SAFE_FROM_JET_M 50.0F
#define SAFE_INSIDE_M 100.0F
#define SAFE_GRACE_S 2.0F
#define LEAST_WARNING_S 1.5F

/* Flares only may work, so a break that needs them is second best. To a pilot who dropped some, it
 * is hardly news. */
#define FLARES_MERIT 0.7F
#define MORE_FLARES_MERIT 0.2F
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
        return lesser(rehearsal->arena_margin_m / SAFE_INSIDE_M,
                      (ARENA_GRACE_S - rehearsal->outside_s) / SAFE_GRACE_S);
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
        const float most =
            episode_flared(episode, proposal->beat) ? MORE_FLARES_MERIT : FLARES_MERIT;
        return most * ramp(left_s, 0, EVASION_BREAK_S) + TIE_BREAK * greater(room, 0);
    }

    /* Turning back is right even where it would have come too late. */
    return NARROW_MERIT * greater(room, episode->mishap == MISHAP_BOUNDARY ? TIE_BREAK : 0);
}

/* A beat that is too late is still taken where there is no earlier one. */
static bool is_timely(const Episode *episode, int beat)
{
    const Beat *then = &episode->beats[beat];
    const bool gives_warning = episode_seconds_left(episode, beat) >= LEAST_WARNING_S;
    switch (episode->mishap) {
    case MISHAP_MISSILE:
        return then->missile.is_launched &&
               (gives_warning || beat == 0 || !episode->beats[beat - 1].missile.is_launched);
    case MISHAP_BOUNDARY:
        return beat == 0 ||
               arena_margin_m(&then->situation.arena, then->situation.self.flight.position_m) > 0;
    default:
        return beat == 0 || gives_warning;
    }
}

/* Swaps left and right where that puts the missile's side first, as it then has more to turn. */
static Getaway into_the_missile(Getaway getaway, const Beat *then)
{
    const FlightState *jet = &then->situation.self.flight;
    const vec3s offset_m = glms_vec3_sub(then->missile.missile.motion.position_m, jet->position_m);
    if (glms_vec3_cross(jet->velocity_mps, offset_m).z >= 0) {
        return getaway;
    }
    return getaway == GETAWAY_LEFT    ? GETAWAY_RIGHT
           : getaway == GETAWAY_RIGHT ? GETAWAY_LEFT
                                      : getaway;
}

void propose_getaway(Proposal *best, const Episode *episode, int beat, const CoachKit *kit)
{
    if (!is_timely(episode, beat)) {
        return;
    }

    const Beat *then = &episode->beats[beat];
    const bool flees_a_missile = episode->mishap == MISHAP_MISSILE;
    const Getaway *ways = WAYS_OUT[episode->mishap];
    for (int i = 0; ways[i] != GETAWAY_NONE && best->merit < 1; i++) {
        const Getaway getaway = flees_a_missile ? into_the_missile(ways[i], then) : ways[i];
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
