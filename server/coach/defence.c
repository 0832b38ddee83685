/* Looks for manoeuvres that would have kept a pilot out of the fire that killed it.
 *
 * It is a beam search: after each leg, only the best few lines are flown on. */
#include "server/coach/attempts.h"
#include "server/coach/proposal.h"

enum {
    BEAM_WIDTH = 4,
};

/* The exposure, summed over the legs, up to which a line counts as safe. */
#define SAFE_EXPOSURE 0.02F

/* A bot can still dodge a foe that is lining up from afar. A pupil on a set course cannot. */
#define THREAT_REACH_GAIN 2.0F

/* An earlier beat is further from what the pilot remembers, so it must be this much safer. */
#define EARLIER_SHARE 0.8F

/* A good position counts this many times more in each leg than in the one before. */
#define LATER_POSITION_GAIN 2.0F

/* The bots fight to win, and think again in a tenth of a second. This advice is to stay alive, and
 * is flown blind and with no reflexes. So it takes their weights this many times. */
static const float EMPHASES[EVALUATOR_COUNT] = {
    [EVALUATOR_FOE_ANGLE] = 5,     [EVALUATOR_TAIL] = 0.5F, [EVALUATOR_GUN_SOLUTION] = 0.5F,
    [EVALUATOR_EXPOSURE] = 10,     [EVALUATOR_RANGE] = -27, [EVALUATOR_ENERGY] = 1,
    [EVALUATOR_SPEED] = 1,         [EVALUATOR_GROUND] = 10, [EVALUATOR_BOUNDARY] = 4,
    [EVALUATOR_THIRD_PARTIES] = 1,
};

typedef struct Sequence {
    Remedy remedy;
    float score;
    float exposure;
    Futures futures;
} Sequence;

typedef struct Beam {
    int count;
    Sequence lines[BEAM_WIDTH]; /* the best first */
} Beam;

static Doctrine survivors_doctrine(const Doctrine *bots)
{
    Doctrine doctrine = *bots;
    doctrine.patience = 1;
    doctrine.prudence = 0;
    doctrine.threat_reach_m *= THREAT_REACH_GAIN;
    for (Evaluator i = 0; i < EVALUATOR_COUNT; i++) {
        doctrine.weights[i] *= EMPHASES[i];
    }
    return doctrine;
}

/* A full beam drops its worst. */
static void keep(Beam *beam, const Sequence *line)
{
    int place = beam->count;
    for (; place > 0 && line->score > beam->lines[place - 1].score; place--) {
        if (place < BEAM_WIDTH) {
            beam->lines[place] = beam->lines[place - 1];
        }
    }
    if (place < BEAM_WIDTH) {
        beam->lines[place] = *line;
        beam->count += beam->count < BEAM_WIDTH;
    }
}

/* What bounds one search. */
typedef struct Terms {
    Doctrine doctrine;
    float most_exposure;
    Manoeuvre flown; /* which is no advice to begin with */
} Terms;

static void branch(Beam *next, const Sequence *line, const Attempts *attempts, const Terms *terms)
{
    for (Manoeuvre i = 0; i < MANOEUVRE_COUNT; i++) {
        const Attempt *attempt = &attempts->of[i];
        const float exposure = line->exposure - attempt->outcome.marks[EVALUATOR_EXPOSURE];
        if (exposure > terms->most_exposure || (line->remedy.leg_count == 0 && i == terms->flown)) {
            continue;
        }

        Sequence longer = {line->remedy,
                           line->score + outcome_score(&attempt->outcome, &terms->doctrine),
                           exposure, attempt->futures};
        longer.remedy.legs[longer.remedy.leg_count++] = i;
        keep(next, &longer);
    }
}

static Beam fly_on(const Beam *beam, const Terms *terms, const CoachKit *kit)
{
    Beam next = {0};
    for (int i = 0; i < beam->count; i++) {
        Attempts attempts;
        attempts_fly(&attempts, &beam->lines[i].futures, &terms->doctrine, kit);
        branch(&next, &beam->lines[i], &attempts, terms);
    }
    return next;
}

/* The advice ends, and the pupil then goes after the foe again. Ranks the lines with that in mind.
 */
static Beam with_aftermath(const Beam *beam, const Terms *terms, const CoachKit *kit)
{
    Beam ranked = {0};
    for (int i = 0; i < beam->count; i++) {
        Sequence line = beam->lines[i];
        Attempts attempts;
        attempts_fly(&attempts, &line.futures, &terms->doctrine, kit);
        line.score += outcome_score(&attempts.of[MANOEUVRE_LEAD_PURSUIT].outcome, &terms->doctrine);
        keep(&ranked, &line);
    }
    return ranked;
}

void propose_defence(Proposal *best, const Episode *episode, int beat, const CoachKit *kit)
{
    Terms terms = {
        .doctrine = survivors_doctrine(&kit->academy->doctrine),
        .most_exposure = best->merit > 0
                             ? greater(EARLIER_SHARE * SAFE_EXPOSURE / best->merit, SAFE_EXPOSURE)
                             : INFINITY,
    };
    const Sequence start = {.futures = futures_from(&episode->beats[beat].situation)};
    Attempts openings;
    attempts_fly(&openings, &start.futures, &terms.doctrine, kit);
    terms.flown = attempts_likest(&openings, episode, beat);

    Beam beam = {0};
    branch(&beam, &start, &openings, &terms);
    for (int leg = 1; leg < REMEDY_LEGS; leg++) {
        terms.doctrine.weights[EVALUATOR_TAIL] *= LATER_POSITION_GAIN;
        terms.doctrine.weights[EVALUATOR_FOE_ANGLE] *= LATER_POSITION_GAIN;
        beam = fly_on(&beam, &terms, kit);
    }
    beam = with_aftermath(&beam, &terms, kit);

    for (const Sequence *line = beam.lines; line < beam.lines + beam.count; line++) {
        const Rehearsal rehearsal = rehearsal_fly(&line->remedy, episode, beat, kit);
        if (rehearsal.height_m > SAFE_HEIGHT_M) {
            const float merit = SAFE_EXPOSURE / greater(line->exposure, SAFE_EXPOSURE);
            *best = (Proposal){beat, merit, line->remedy, rehearsal, terms.flown};
            return;
        }
    }
}
