/* The box that the fight stays in: a square centred on the origin, from the sea to a ceiling. */
#ifndef COMMON_WORLD_ARENA_H
#define COMMON_WORLD_ARENA_H

#include "common/flight/maths.h"

/* A jet may be outside this long before the boundary hurts it. */
#define ARENA_GRACE_S 8.0F

typedef struct Arena {
    float half_width_m;
    float ceiling_m;
} Arena;

/* The distance to the nearest wall or the ceiling; negative outside. */
float arena_margin_m(const Arena *arena, vec3s position_m);

/* The arena that gives this many seats a busy sky. */
Arena arena_for_seats(int seats);

#endif
