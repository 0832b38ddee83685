/* Anybody who can fly a fight in the lab. */
#ifndef SERVER_LAB_PILOT_H
#define SERVER_LAB_PILOT_H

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

    const Doctrine *doctrine; /* of a bot */
} LabPilot;

/* Both outlive the pilot. */
LabPilot pilot_of_skill(const Skill *skill, const Doctrine *doctrine);

/* The pilot that a command line names, or the list of known ones. `origin` says who named it.
 * The name of an outside pilot outlives the pilot. */
bool pilot_named(const char *name, const char *origin, const Academy *academy, LabPilot *pilot,
                 Error *error);

/* Whether bots may be tuned against it. */
bool pilot_may_spar(const LabPilot *pilot, Error *error);

#endif
