/* Anybody who can fly a fight in the lab. */
#ifndef SERVER_LAB_PILOT_H
#define SERVER_LAB_PILOT_H

#include "common/sys/error.h"
#include "common/world/view.h"

/* One LabPilot flies many fights at once, on many threads. So its `traits` are only read, and all
 * that changes is in the mind that it makes for each fight. */
typedef struct LabPilot {
    const void *traits;

    /* A fresh mind, or NULL and the reason. Equal seeds give equal flying. */
    void *(*begin)(const void *traits, uint64_t seed, Error *error);

    /* Once a tick, while the jet flies. Failing ends the whole contest. */
    bool (*fly)(void *mind, const View *view, Controls *controls, Error *error);

    void (*end)(void *mind);
} LabPilot;

/* The pilot that a command line names, or the list of known ones. `origin` says who named it. */
bool pilot_named(const char *name, const char *origin, LabPilot *pilot, Error *error);

#endif
