#include "server/lab/tuner.h"

#include <assert.h>
#include <stdlib.h>

enum {
    VARIANTS = 16,
    PARENTS = VARIANTS / 2,
    GENES = sizeof(Doctrine) / sizeof(float),
};

static_assert(offsetof(Doctrine, weights) == 0, "the first genes are the weights");

/* A draw is a dull fight, so it counts against a variant. Health tells close fights apart. */
#define DRAW_COST 0.5F
#define MIRROR_DRAW_COST 0.5F
#define DEFENCE_COST 0.6F /* of every death from a defensive start */
#define HEALTH_SHARE 0.25F
#define FIGHT_LIMIT_S 90.0F

/* So that a figure can come back from zero. */
#define SMALLEST_GENE 0.002F

typedef struct Variant {
    float steps[GENES]; /* logarithms of the factors */
    float fitness;
} Variant;

static Doctrine varied(const Doctrine *doctrine, const float *steps)
{
    Doctrine variant = *doctrine;
    for (int i = 0; i < EVALUATOR_COUNT; i++) {
        variant.weights[i] =
            clamp(doctrine->weights[i] * expf(steps[i]), SMALLEST_GENE, WEIGHT_MAX);
    }

    /* A figure with a narrow range takes smaller steps. */
    for (size_t i = 0; i < DOCTRINE_FIGURES.count; i++) {
        const Figure *figure = &DOCTRINE_FIGURES.figures[i];
        const float least = greater(figure->min, SMALLEST_GENE);
        const float caution = lesser(logf(figure->max / least) / 5, 1);
        float *value = (float *)((char *)&variant + figure->offset);
        *value = clamp(*value * expf(caution * steps[EVALUATOR_COUNT + i]), least, figure->max);
    }
    return variant;
}

static bool fight(const Tuning *tuning, LabPilot variant, LabPilot opponent, Start start,
                  uint64_t seed, Tally *tally, Error *error)
{
    const uint8_t aircraft = catalog_default_aircraft(tuning->catalog);
    const Contest contest = {
        .rules = {.catalog = tuning->catalog,
                  .fighters = {{variant, aircraft}, {opponent, aircraft}},
                  .start = start,
                  .limit_s = FIGHT_LIMIT_S},
        .fights = tuning->fights,
        .seed = seed,
    };
    return contest_run(&contest, tally, error);
}

/* A variant also fights itself, where all that counts is that somebody wins, and from a
 * defensive start, where all that counts is to live. */
static bool try_out(const Tuning *tuning, const Doctrine *doctrine, uint64_t seed, float *fitness,
                    Error *error)
{
    const LabPilot variant = pilot_of_skill(tuning->skill, (Wisdom){.doctrine = doctrine});
    const float fights = (float)tuning->fights;
    Tally tally;
    if (!fight(tuning, variant, variant, START_NEUTRAL, seed, &tally, error)) {
        return false;
    }
    *fitness = -MIRROR_DRAW_COST * (float)tally.draws / fights;

    for (int i = 0; i < tuning->league_size; i++) {
        if (!fight(tuning, variant, tuning->league[i], START_NEUTRAL, ++seed, &tally, error)) {
            return false;
        }
        const float points =
            (float)(tally.wins[0] - tally.wins[1]) - DRAW_COST * (float)tally.draws;
        *fitness +=
            mix(points / fights, tally.health_lead, HEALTH_SHARE) / (float)tuning->league_size;
    }

    if (!fight(tuning, variant, tuning->attacker, START_DEFENSIVE, ++seed, &tally, error)) {
        return false;
    }
    *fitness -= DEFENCE_COST * (float)(tuning->fights - tally.wins[0] - tally.time_outs) / fights;
    return true;
}

static int fittest_first(const void *left, const void *right)
{
    const float a = ((const Variant *)left)->fitness;
    const float b = ((const Variant *)right)->fitness;
    return (a < b) - (a > b);
}

bool tuner_improve(Tuning *tuning, float spread, Doctrine *doctrine, float *fitness, Error *error)
{
    /* Variants come in opposite pairs and fly the same starts, which cancels much of the luck. */
    const uint64_t seed = rng_next(&tuning->rng);
    Variant variants[VARIANTS];
    *fitness = 0;
    for (int i = 0; i < VARIANTS; i++) {
        Variant *variant = &variants[i];
        for (int gene = 0; gene < GENES; gene++) {
            variant->steps[gene] =
                i % 2 == 0 ? spread * rng_normal(&tuning->rng) : -variants[i - 1].steps[gene];
        }
        const Doctrine trial = varied(doctrine, variant->steps);
        if (!try_out(tuning, &trial, seed, &variant->fitness, error)) {
            return false;
        }
        *fitness += variant->fitness / VARIANTS;
    }

    qsort(variants, VARIANTS, sizeof variants[0], fittest_first);
    const float total_weight = PARENTS * (PARENTS + 1) / 2.0F;
    float steps[GENES] = {0};
    for (int rank = 0; rank < PARENTS; rank++) {
        for (int gene = 0; gene < GENES; gene++) {
            steps[gene] += variants[rank].steps[gene] * (float)(PARENTS - rank) / total_weight;
        }
    }
    *doctrine = varied(doctrine, steps);
    return true;
}
