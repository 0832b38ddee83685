#include "server/coach/inquest.h"

#include "server/coach/wording.h"

typedef struct Method {
    void (*propose)(Proposal *best, const Episode *episode, int beat, const CoachKit *kit);
    bool needs_foe;
    int skipped_beats; /* at the end, where it is too late */
    int stride;
    float reach_s;
    float weight;
} Method;

#define WHOLE_HISTORY_S (HISTORY_BEATS * BEAT_S)

/* A death outweighs a missed chance, unless there was little to be done about it. */
static const Method METHODS[MISHAP_COUNT] = {
    [MISHAP_GUNS] = {propose_defence, true, 6, 3, WHOLE_HISTORY_S, 2},
    [MISHAP_MISSILE] = {propose_getaway, false, 0, 1, 9, 2},
    [MISHAP_GROUND] = {propose_getaway, false, 0, 1, 12, 2},
    [MISHAP_BOUNDARY] = {propose_getaway, false, 0, 1, WHOLE_HISTORY_S, 2},
    [MISHAP_COLLISION] = {propose_getaway, true, 0, 1, 6, 1.5F},
    [MISHAP_MISSED_CHANCE] = {propose_attack, true, LEG_BEATS, 2, 12, 1},
};

void inquest_open(Inquest *inquest)
{
    const Episode *episode = &inquest->episode;
    const int latest = episode->beat_count - 1 - METHODS[episode->mishap].skipped_beats;
    inquest->is_open = episode->beat_count > 0;
    inquest->next_beat = latest > 0 ? latest : 0;
    inquest->best.merit = 0;
}

static TurningPoint turning_point_of(const Episode *episode, const Proposal *proposal,
                                     const CoachKit *kit)
{
    const Beat *then = &episode->beats[proposal->beat];
    TurningPoint point = {
        .tick = then->tick,
        .foe = then->has_foe ? episode->foe : (Name){""},
        .what_happened = wording_what_happened(episode, proposal, kit),
        .what_was_better = wording_what_was_better(episode, proposal),
    };

    const float advice_s = (float)(proposal->remedy.leg_count * LEG_S);
    for (int i = 0; i < TURN_PATH_POINTS; i++) {
        const float later_s = lesser((float)i * TURN_PATH_STEP_S, advice_s);
        point.flown_m[i] = episode_flown_m(episode, proposal->beat, later_s);
        point.foe_m[i] = episode_foe_m(episode, proposal->beat, later_s);
        point.better_m[i] = proposal->rehearsal.path_m[i];
    }
    return point;
}

/* A sure remedy teaches more than a doubtful one, and so does one that is close to its effect. */
static float weight_of(const Episode *episode, const Proposal *proposal)
{
    const float earliness = episode_seconds_left(episode, proposal->beat) / WHOLE_HISTORY_S;
    return METHODS[episode->mishap].weight * proposal->merit * (1 - earliness / 2);
}

bool inquest_continue(Inquest *inquest, const CoachKit *kit, Finding *finding)
{
    const Episode *episode = &inquest->episode;
    const Method *method = &METHODS[episode->mishap];
    Proposal *best = &inquest->best;
    if (episode->beats[inquest->next_beat].has_foe || !method->needs_foe) {
        method->propose(best, episode, inquest->next_beat, kit);
    }

    inquest->next_beat -= method->stride;
    inquest->is_open = best->merit < 1 && inquest->next_beat >= 0 &&
                       episode_seconds_left(episode, inquest->next_beat) <= method->reach_s;
    if (inquest->is_open || best->merit <= 0) {
        return false;
    }

    *finding = (Finding){episode->mishap, weight_of(episode, best), best->remedy,
                         turning_point_of(episode, best, kit)};
    return true;
}
