#include "server/lab/pilot.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/pilot/chaser.h"
#include "common/pilot/evader.h"
#include "common/pilot/quadrant.h"
#include "server/bot/bot.h"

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
    (void)seed;
    return mind_like(&(QuadrantPilot){0}, sizeof(QuadrantPilot), error);
}

static bool fly_quadrant(void *mind, const View *view, Controls *controls, Error *error)
{
    (void)error;
    *controls = quadrant_fly(mind, view);
    return true;
}

typedef struct BotMind {
    Bot bot;
    const Doctrine *doctrine;
} BotMind;

static void *begin_bot(const LabPilot *pilot, uint64_t seed, Error *error)
{
    BotMind *mind = malloc(sizeof *mind);
    if (mind == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    bot_start(&mind->bot, pilot->traits, seed);
    mind->doctrine = pilot->doctrine;
    return mind;
}

static bool fly_bot(void *context, const View *view, Controls *controls, Error *error)
{
    (void)error;
    BotMind *mind = context;
    *controls = bot_fly(&mind->bot, view, mind->doctrine);
    return true;
}

LabPilot pilot_of_skill(const Skill *skill, const Doctrine *doctrine)
{
    return (LabPilot){skill, begin_bot, fly_bot, free, doctrine};
}

typedef struct KnownPilot {
    const char *name;
    LabPilot pilot;
} KnownPilot;

static const Flaws FLAWLESS = {0};

static const KnownPilot KNOWN[] = {
    {"chaser", {&FLAWLESS, begin_chaser, fly_chaser, free, NULL}},
    {"evader", {NULL, begin_evader, fly_evader, free, NULL}},
    {"quadrant", {NULL, begin_quadrant, fly_quadrant, free, NULL}},
};

enum {
    KNOWN_COUNT = sizeof KNOWN / sizeof KNOWN[0],
};

bool pilot_named(const char *name, const char *origin, const Academy *academy, LabPilot *pilot,
                 Error *error)
{
    const char *names[SKILL_LEVELS + KNOWN_COUNT];
    for (int i = 0; i < SKILL_LEVELS + KNOWN_COUNT; i++) {
        const bool is_skill = i < SKILL_LEVELS;
        names[i] = is_skill ? SKILL_NAMES[i] : KNOWN[i - SKILL_LEVELS].name;
        if (strcasecmp(name, names[i]) == 0) {
            *pilot = is_skill ? pilot_of_skill(&academy->skills[i], &academy->doctrine)
                              : KNOWN[i - SKILL_LEVELS].pilot;
            return true;
        }
    }

    error_set(error, "%s is '%.100s'; it must be ", origin, name);
    error_append_choices(error, names, SKILL_LEVELS + KNOWN_COUNT);
    return false;
}
