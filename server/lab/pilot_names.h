/* Pilots as a command line names them. */
#ifndef SERVER_LAB_PILOT_NAMES_H
#define SERVER_LAB_PILOT_NAMES_H

#include "server/learn/pilot.h"

/* A pilot, and the experience that it may point to. */
typedef struct NamedPilot {
    LabPilot pilot;
    Experience experience;
} NamedPilot;

/* The pilot, or else the list of known ones. `origin` says who named it. The name and the academy
 * outlive the pilot. */
bool pilot_named(const char *name, const char *origin, const Academy *academy, NamedPilot *named,
                 Error *error);

/* Whether bots may be tuned against it. */
bool pilot_may_spar(const LabPilot *pilot, Error *error);

#endif
