/* What must hold after every tick and in every frame, whatever has happened before. */
#ifndef TESTS_SUPPORT_INVARIANTS_H
#define TESTS_SUPPORT_INVARIANTS_H

#include "client/scene/scene.h"
#include "server/match/match.h"

void assert_world_is_sound(const World *world);

/* The world, and the rules of its mode. Not in the lobby. */
void assert_match_is_sound(const Match *match);

/* All that drawing takes on trust: numbers are finite, and indices in range. */
void assert_scene_is_sound(const Scene *scene);

#endif
