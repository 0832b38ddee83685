/* Pilots as a command line names them. */
#ifndef SERVER_LAB_PILOT_NAMES_H
#define SERVER_LAB_PILOT_NAMES_H

#include "server/learn/pilot.h"
#include "server/match/form.h"

/* A pilot, and the experience that it may point to. */
typedef struct NamedPilot {
    LabPilot pilot;
    Experience experience;

    /* `adaptive` takes its opponent for a person, who is new at the first fight. */
    bool adapts;
    Form opponent;
    Skill skill;
} NamedPilot;

/* The pilot, or else the list of known ones. `origin` says who named it. The name and the academy
 * outlive the pilot. */
bool pilot_named(const char *name, const char *origin, const Academy *academy, NamedPilot *named,
                 Error *error);

/* An adaptive pilot changes its level. Nobody may be flying it. */
void pilot_note_fight(NamedPilot *named, bool has_won, const Academy *academy);

/* Whether bots may be tuned against it. */
bool pilot_may_spar(const NamedPilot *named, Error *error);

#endif
