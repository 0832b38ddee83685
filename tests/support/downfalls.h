/* A pilot's last seconds, made by hand, for the tests of the kill camera. */
#ifndef TESTS_SUPPORT_DOWNFALLS_H
#define TESTS_SUPPORT_DOWNFALLS_H

#include "client/scene/flashback.h"

enum {
    DOWNFALL_KILLER = 1,
};

typedef struct Downfall {
    Scene live;
    Flashback flashback;
} Downfall;

/* The pilot of scene_in_play, who is alone. Release it with free. */
Downfall *downfall_create(void);

/* Adds the killer, who fires. */
Contact *downfall_add_killer(Downfall *downfall, vec3s offset_m);

/* One of the killer's, that follows the pilot from behind and takes so long to arrive. */
void downfall_launch(Downfall *downfall, float range_m, float flight_s);

/* At 60 frames a second, in which all that flies goes straight on. Nothing respawns. */
void downfall_run(Downfall *downfall, float seconds);

/* Wrecks the pilot's jet, with the usual 3 s to wait. */
void downfall_kill(Downfall *downfall, DeathCause cause);

/* The same, and runs until the flashback plays. */
void downfall_relive(Downfall *downfall, DeathCause cause);

void downfall_respawn(Downfall *downfall);

#endif
