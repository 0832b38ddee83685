#include "server/lab/pilot.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/pilot/chaser.h"
#include "common/pilot/evader.h"
#include "common/pilot/holdout.h"
#include "common/pilot/quadrant.h"
#include "proto/pipe/outsider.h"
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

static void *begin_outsider(const LabPilot *pilot, uint64_t seed, Error *error)
{
    (void)seed;
    return outsider_start(pilot->traits, OUTSIDER_WAITED_FOR, error);
}

static bool fly_outsider(void *mind, const View *view, Controls *controls, Error *error)
{
    return outsider_fly(mind, view, controls, error);
}

static void end_outsider(void *mind)
{
    outsider_stop(mind);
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
    {"holdout", {NULL, begin_holdout, fly_holdout, free, NULL}},
};

enum {
    KNOWN_COUNT = sizeof KNOWN / sizeof KNOWN[0],
};

/* A skill may be followed by the experience that it flies with, and so far there is none. */
static bool names_skill(const char *name, const char *skill)
{
    const size_t length = strlen(skill);
    return strncasecmp(name, skill, length) == 0 &&
           (name[length] == '\0' || strcasecmp(name + length, "@none") == 0);
}

bool pilot_named(const char *name, const char *origin, const Academy *academy, LabPilot *pilot,
                 Error *error)
{
    const char *command = outsider_command(name);
    if (command != NULL) {
        *pilot = (LabPilot){command, begin_outsider, fly_outsider, end_outsider, NULL};
        return true;
    }

    const char *choices[SKILL_LEVELS + KNOWN_COUNT + 2];
    int count = 0;
    for (int i = 0; i < SKILL_LEVELS; i++) {
        if (names_skill(name, SKILL_NAMES[i])) {
            *pilot = pilot_of_skill(&academy->skills[i], &academy->doctrine);
            return true;
        }
        choices[count++] = SKILL_NAMES[i];
    }
    choices[count++] = "SKILL@none";
    for (int i = 0; i < KNOWN_COUNT; i++) {
        if (strcasecmp(name, KNOWN[i].name) == 0) {
            *pilot = KNOWN[i].pilot;
            return true;
        }
        choices[count++] = KNOWN[i].name;
    }
    choices[count++] = "exec:COMMAND";

    error_set(error, "%s is '%.100s'; it must be ", origin, name);
    error_append_choices(error, choices, count);
    return false;
}

bool pilot_may_spar(const LabPilot *pilot, Error *error)
{
    if (pilot->begin == begin_holdout) {
        return error_set(error, "holdout is kept out of all tuning, so that it can judge the "
                                "result; use it in furball-lab duel");
    }
    return pilot->begin != begin_outsider ||
           error_set(error, "an outside pilot flies only in furball-lab duel");
}
