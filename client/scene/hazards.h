/* What the pilot is warned of, so that the screen and the sound agree. Only for a flying jet. */
#ifndef CLIENT_SCENE_HAZARDS_H
#define CLIENT_SCENE_HAZARDS_H

#include "common/world/view.h"

/* A lock on the pilot that has come less far is only a nose sweeping past. */
#define SEEKING_TOLD_FROM 0.2F

typedef enum Obstacle {
    OBSTACLE_NONE,
    OBSTACLE_LAND,
    OBSTACLE_SEA,
} Obstacle;

/* What the jet is about to hit unless it pulls up. */
Obstacle hazards_obstacle(const View *view);

bool hazards_is_stalling(const View *view);

#endif
