/* Scenes made by hand, for the tests of what shows them. */
#ifndef TESTS_SUPPORT_SCENES_H
#define TESTS_SUPPORT_SCENES_H

#include "client/scene/scene.h"

/* A match in play, with the pilot in seat 0 flying east, 3,000 m above the origin. */
Scene scene_in_play(void);

/* Seats a foe that flies east at this offset from the pilot. Add them by rising seat. */
Contact *scene_add_foe(Scene *scene, SeatId seat, vec3s offset_m);

#endif
