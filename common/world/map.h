/* A kind of landscape, from which each seed makes another terrain. */
#ifndef COMMON_WORLD_MAP_H
#define COMMON_WORLD_MAP_H

#include "common/world/name.h"

enum {
    MAPS_MAX = 16,
};

typedef struct Map {
    Name id;   /* the file's name without ".json", as flags spell it */
    Name name; /* as people read it */
} Map;

#endif
