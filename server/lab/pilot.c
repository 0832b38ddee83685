#include "server/lab/pilot.h"

#include <stdlib.h>
#include <strings.h>

#include "common/pilot/chaser.h"

static void *begin_chaser(const void *traits, uint64_t seed, Error *error)
{
    Chaser *chaser = malloc(sizeof *chaser);
    if (chaser == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }
    *chaser = chaser_create(*(const Flaws *)traits, seed);
    return chaser;
}

static bool fly_chaser(void *mind, const View *view, Controls *controls, Error *error)
{
    (void)error;
    *controls = chaser_fly(mind, view);
    return true;
}

typedef struct KnownPilot {
    const char *name;
    LabPilot pilot;
} KnownPilot;

static const Flaws FLAWLESS = {0};

static const KnownPilot KNOWN[] = {
    {"chaser", {&FLAWLESS, begin_chaser, fly_chaser, free}},
};

enum {
    KNOWN_COUNT = sizeof KNOWN / sizeof KNOWN[0],
};

bool pilot_named(const char *name, const char *origin, LabPilot *pilot, Error *error)
{
    const char *names[KNOWN_COUNT];
    for (int i = 0; i < KNOWN_COUNT; i++) {
        names[i] = KNOWN[i].name;
        if (strcasecmp(name, names[i]) == 0) {
            *pilot = KNOWN[i].pilot;
            return true;
        }
    }

    error_set(error, "%s is '%.100s'; it must be ", origin, name);
    error_append_choices(error, names, KNOWN_COUNT);
    return false;
}
