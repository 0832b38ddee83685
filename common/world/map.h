/* A kind of landscape, from which each seed makes another terrain.
 *
 * A network of channels cuts the land into blocks. The profile gives the height at each distance
 * from the middle of the nearest channel: a gentle one makes straits and islands, a steep one
 * canyons and mesas. Peaks stand on top. */
#ifndef COMMON_WORLD_MAP_H
#define COMMON_WORLD_MAP_H

#include "common/flight/figure.h"
#include "common/flight/maths.h"
#include "common/world/name.h"

enum {
    MAPS_MAX = 16,
    PROFILE_POINTS_MAX = 16,
};

typedef struct ProfilePoint {
    float inland_m;
    float height_m;
} ProfilePoint;

typedef struct Land {
    float block_size_m;
    float bend_m;        /* the most that a channel strays from a straight line */
    float ragged_m;      /* about the most that bays and spurs shift the profile */
    float ragged_size_m; /* of the largest of them */
    float unevenness;    /* the share of its height that a district may lose */
    float peak_height_m; /* the most that a peak adds to the profile */
    float peak_size_m;
    float foothills_m; /* how far inland the peaks begin */
    float slopes_m;    /* how much further they need to reach their full height */

    int profile_count;                        /* 0 where there is only sea */
    ProfilePoint profile[PROFILE_POINTS_MAX]; /* by rising distance; level beyond both ends */
} Land;

/* Only the client reads it. Colours are red, green and blue from 0 to 1, as a screen shows them. */
typedef struct Paint {
    vec3s shore;
    vec3s lowland;
    vec3s highland;
    vec3s summit;
    vec3s cliff;
    float highland_m;
    float summit_m;
    float strata; /* how strongly the cliffs are banded */
} Paint;

typedef struct Map {
    Name id;   /* the file's name without ".json", as flags spell it */
    Name name; /* as people read it */
    Land land;
    Paint paint;
} Map;

extern const FigureTable PROFILE_POINT_FIGURES;
extern const FigureTable LAND_FIGURES;
extern const FigureTable PAINT_FIGURES;

#endif
