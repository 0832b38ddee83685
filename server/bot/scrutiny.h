/* Watches the foe for the encounters in which pilots have habits, and counts what it then does. */
#ifndef SERVER_BOT_SCRUTINY_H
#define SERVER_BOT_SCRUTINY_H

#include "common/world/habits.h"
#include "common/world/view.h"

/* Plain data. Starts zeroed, and afresh for each foe. */
typedef struct Scrutiny {
    bool is_watching;
    bool has_responded; /* it is then watched to the end of its turn */
    Encounter encounter;
    float watched_s;
    float provoked_s; /* since it was given cause to respond */
    vec3s first_path; /* the foe's, as the encounter began */
} Scrutiny;

/* What the foe is taken to do next. */
typedef struct Hunch {
    bool is_held;
    Response usual;
    float odds[RESPONSE_COUNT];
    vec3s first_path;
} Hunch;

/* Call once a tick, with a foe that is in sight. */
void scrutiny_watch(Scrutiny *scrutiny, const View *view, const Contact *foe, Habits *habits);

/* One is held while the foe has a habit for this encounter, and has not gone against it. */
Hunch scrutiny_hunch(const Scrutiny *scrutiny, const Contact *foe, const Habits *habits);

/* The unit direction, square to the path, in which a response other than straight on turns it. */
vec3s response_way(Response response, vec3s path);

#endif
