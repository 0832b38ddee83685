/* A position is worth the hits and the kill that follow it, less the later they come. The target
 * for each glimpse is its lambda-return: a blend of what did follow and of what the appraisal
 * already expects from the next positions. */
#include "server/learn/study.h"

#include <stdlib.h>

#include "server/learn/descent.h"

#define TRUST 20.0F
#define DISCOUNT 0.988F /* for each glimpse, which halves a gain in 11 s */
#define LAMBDA 0.85F
#define HEALTH_WORTH 0.4F /* of a whole jet's, beside 1 for the kill */

/* How hard to study. What is known already is moved more gently. */
typedef struct Regimen {
    int rounds; /* each works its targets out again */
    float rate; /* in the first, after which it falls */
} Regimen;

static const Regimen FIRST_STUDY = {8, 0.002F};
static const Regimen LATER_STUDY = {2, 0.0006F};

enum {
    EXAMPLES_PER_STEP = 128,
    TALLY_MAX = 100000, /* beyond it a line of the log is halved, so that it can still change */
};

/* A double kill makes a dull fight, so it is worse than a draw. */
static const float WORTHS[] = {
    [SEQUENCE_WON] = 1,
    [SEQUENCE_LOST] = -1,
    [SEQUENCE_BOTH_LOST] = -0.2F,
};

typedef struct Estimate {
    float expected;
    float target;
} Estimate;

static void estimate(const Appraisal *appraisal, const Diary *diary, Estimate *estimates)
{
    for (size_t i = diary->count; i-- > 0;) {
        const Glimpse *glimpse = &diary->glimpses[i];
        const Sequence sequence = glimpse->sequence;
        Activity activity;
        const float expected = sequence == SEQUENCE_GOES_ON || sequence == SEQUENCE_CUT
                                   ? appraise(appraisal, &glimpse->position, &activity)
                                   : WORTHS[sequence];
        estimates[i] = (Estimate){expected, expected};
        if (sequence == SEQUENCE_GOES_ON) {
            const Estimate next = estimates[i + 1];
            estimates[i].target = HEALTH_WORTH * (glimpse[1].lead - glimpse->lead) +
                                  DISCOUNT * mix(next.expected, next.target, LAMBDA);
        }
    }
}

static float practise(Descent *descent, const Diary *diary, const Estimate *estimates, float rate,
                      Rng *rng)
{
    double squares = 0;
    for (size_t done = 1; done <= diary->count; done++) {
        const size_t i = rng_next(rng) % diary->count;
        if (diary->glimpses[i].sequence == SEQUENCE_GOES_ON) {
            const double error = (double)descent_consider(descent, &diary->glimpses[i].position,
                                                          estimates[i].target);
            squares += error * error;
        }
        if (done % EXAMPLES_PER_STEP == 0) {
            descent_step(descent, rate);
        }
    }
    return (float)sqrt(squares / (double)diary->count);
}

/* A manoeuvre succeeds when the fight then goes better than its position promised. */
static void write_log(Experience *experience, const Diary *diary, const Estimate *estimates)
{
    for (size_t i = diary->studied_count; i < diary->count; i++) {
        const Glimpse *glimpse = &diary->glimpses[i];
        if (glimpse->manoeuvre == MANOEUVRE_COUNT) {
            continue;
        }
        Fortune *fortune = &experience->log[glimpse->sector][glimpse->manoeuvre];
        const bool is_success = estimates[i].target > estimates[i].expected;
        fortune->successes += is_success;
        fortune->failures += !is_success;
        if (fortune->successes + fortune->failures > TALLY_MAX) {
            *fortune = (Fortune){fortune->successes / 2, fortune->failures / 2};
        }
    }
}

bool study(Experience *experience, const Diary *diary, uint64_t seed, float *error)
{
    Estimate *estimates = malloc(diary->count * sizeof *estimates);
    if (estimates == NULL) {
        return false;
    }

    Rng rng = {seed};
    const bool is_first = experience->trust == 0;
    const Regimen regimen = is_first ? FIRST_STUDY : LATER_STUDY;
    const Appraisal start = is_first ? appraisal_at_random(&rng) : experience->appraisal;
    Descent descent = {.appraisal = start, .settled = start};
    for (int round = 0; round < regimen.rounds; round++) {
        estimate(&descent.appraisal, diary, estimates);
        const float rate = regimen.rate * (float)(regimen.rounds - round) / (float)regimen.rounds;
        *error = practise(&descent, diary, estimates, rate, &rng);
    }

    experience->trust = TRUST;
    experience->appraisal = descent.settled;
    estimate(&experience->appraisal, diary, estimates);
    write_log(experience, diary, estimates);
    free(estimates);
    return true;
}
