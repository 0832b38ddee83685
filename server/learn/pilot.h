/* Anybody who can fly a fight in the lab. */
#ifndef SERVER_LEARN_PILOT_H
#define SERVER_LEARN_PILOT_H

#include "common/sys/error.h"
#include "common/world/view.h"
#include "server/bot/academy.h"

/* One LabPilot flies many fights at once, on many threads. So its `traits` are only read, and all
 * that changes is in the mind that it makes for each fight. */
typedef struct LabPilot {
    const void *traits;

    /* A fresh mind, or NULL and the reason. Equal seeds give equal flying. */
    void *(*begin)(const struct LabPilot *pilot, uint64_t seed, Error *error);

    /* Once a tick, while the jet flies. Failing ends the whole contest. */
    bool (*fly)(void *mind, const View *view, Controls *controls, Error *error);

    void (*end)(void *mind);

    /* Of a bot. A whim is any manoeuvre at all, held for about a second. */
    Wisdom wisdom;
    float whims_per_s;
} LabPilot;

typedef struct Baseline {
    const char *name;
    LabPilot pilot;
} Baseline;

enum {
    /* The last, `holdout`, is kept out of all tuning and training, so that it can judge them. */
    SPARRING_BASELINES = 3,
    BASELINE_COUNT = SPARRING_BASELINES + 1,
};

extern const Baseline BASELINES[BASELINE_COUNT];

/* What they point to outlives the pilot. */
LabPilot pilot_of_skill(const Skill *skill, Wisdom wisdom);

#endif
