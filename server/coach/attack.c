/* Looks for the manoeuvre that would have given a shot at a foe who got away. */
#include "server/coach/attempts.h"
#include "server/coach/proposal.h"

/* In shares of the look-ahead with the guns on: the least gain that is worth a word, and the gain
 * that could hardly be more. */
#define LEAST_GAIN 0.2F
#define FULL_GAIN 0.8F

static Manoeuvre best_of(const Attempts *attempts, const Doctrine *doctrine)
{
    Manoeuvre best = 0;
    for (Manoeuvre i = 1; i < MANOEUVRE_COUNT; i++) {
        if (outcome_score(&attempts->of[i].outcome, doctrine) >
            outcome_score(&attempts->of[best].outcome, doctrine)) {
            best = i;
        }
    }
    return best;
}

static float shots_of(const Attempt *attempt)
{
    return attempt->outcome.marks[EVALUATOR_GUN_SOLUTION];
}

void propose_attack(Proposal *best, const Episode *episode, int beat, const CoachKit *kit)
{
    /* The advice is flown to its end, so a late shot is as good as an early one. */
    Doctrine doctrine = kit->academy->doctrine;
    doctrine.patience = 1;

    const Futures start = futures_from(&episode->beats[beat].situation);
    Attempts attempts;
    attempts_fly(&attempts, &start, &doctrine, kit);
    const Manoeuvre flown = attempts_likest(&attempts, episode, beat);
    const Manoeuvre better = best_of(&attempts, &doctrine);

    const bool fired = episode_rounds(episode, beat, LEG_BEATS) > 0;
    const float gain = shots_of(&attempts.of[better]) - (fired ? shots_of(&attempts.of[flown]) : 0);
    const float merit = lesser(gain / FULL_GAIN, 1);
    if (gain < LEAST_GAIN || merit <= best->merit) {
        return;
    }

    const Remedy remedy = {.leg_count = 1, .legs = {better}};
    const Rehearsal rehearsal = rehearsal_fly(&remedy, episode, beat, kit);
    if (rehearsal.height_m > SAFE_HEIGHT_M) {
        *best = (Proposal){beat, merit, remedy, rehearsal, flown};
    }
}
