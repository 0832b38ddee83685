#include "server/learn/pilot.h"

#include <stdlib.h>
#include <string.h>

#include "common/pilot/chaser.h"
#include "common/pilot/evader.h"
#include "common/pilot/holdout.h"
#include "common/pilot/quadrant.h"
#include "server/bot/bot.h"

#define WHIM_MIN_S 0.3F
#define WHIM_MAX_S 1.5F

/* A mind that starts as a copy of this one. */
static void *mind_like(const void *model, size_t size, Error *error)
{
    void *mind = malloc(size);
    if (mind == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    return memcpy(mind, model, size);
}

static void *begin_chaser(const LabPilot *pilot, uint64_t seed, Error *error)
{
    const Chaser chaser = chaser_create(*(const Flaws *)pilot->traits, seed);
    return mind_like(&chaser, sizeof chaser, error);
}

static bool fly_chaser(void *mind, const View *view, Controls *controls, Error *error)
{
    (void)error;
    *controls = chaser_fly(mind, view);
    return true;
}

static void *begin_evader(const LabPilot *pilot, uint64_t seed, Error *error)
{
    (void)pilot;
    const Evader evader = evader_create(seed);
    return mind_like(&evader, sizeof evader, error);
}

static bool fly_evader(void *mind, const View *view, Controls *controls, Error *error)
{
    (void)error;
    *controls = evader_fly(mind, view);
    return true;
}

static void *begin_quadrant(const LabPilot *pilot, uint64_t seed, Error *error)
{
    (void)pilot;
    const QuadrantPilot quadrant = quadrant_create(seed);
    return mind_like(&quadrant, sizeof quadrant, error);
}

static bool fly_quadrant(void *mind, const View *view, Controls *controls, Error *error)
{
    (void)error;
    *controls = quadrant_fly(mind, view);
    return true;
}

static void *begin_holdout(const LabPilot *pilot, uint64_t seed, Error *error)
{
    (void)pilot;
    const Holdout holdout = holdout_create(seed);
    return mind_like(&holdout, sizeof holdout, error);
}

static bool fly_holdout(void *mind, const View *view, Controls *controls, Error *error)
{
    (void)error;
    *controls = holdout_fly(mind, view);
    return true;
}

typedef struct BotMind {
    Bot bot;
    const LabPilot *pilot;
    Rng whims;
} BotMind;

static void *begin_bot(const LabPilot *pilot, uint64_t seed, Error *error)
{
    BotMind *mind = malloc(sizeof *mind);
    if (mind == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    bot_start(&mind->bot, pilot->traits, seed);
    mind->pilot = pilot;
    mind->whims = (Rng){seed + 1};
    return mind;
}

static bool fly_bot(void *context, const View *view, Controls *controls, Error *error)
{
    (void)error;
    BotMind *mind = context;
    Rng *whims = &mind->whims;
    if (rng_between(whims, 0, 1) < mind->pilot->whims_per_s * TICK_S) {
        const Manoeuvre manoeuvre = (Manoeuvre)rng_below(whims, MANOEUVRE_COUNT);
        tactics_try(&mind->bot.tactics, manoeuvre, rng_between(whims, WHIM_MIN_S, WHIM_MAX_S));
    }
    *controls = bot_fly(&mind->bot, view, mind->pilot->wisdom);
    return true;
}

LabPilot pilot_of_skill(const Skill *skill, Wisdom wisdom)
{
    return (LabPilot){skill, begin_bot, fly_bot, free, .wisdom = wisdom};
}

static const Flaws FLAWLESS = {0};

const Baseline BASELINES[BASELINE_COUNT] = {
    {"chaser", {&FLAWLESS, begin_chaser, fly_chaser, .end = free}},
    {"evader", {NULL, begin_evader, fly_evader, .end = free}},
    {"quadrant", {NULL, begin_quadrant, fly_quadrant, .end = free}},
    {"holdout", {NULL, begin_holdout, fly_holdout, .end = free}},
};
