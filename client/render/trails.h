/* What jets leave in the air: vapour from the wingtips in a hard turn, and smoke when hurt. */
#ifndef CLIENT_RENDER_TRAILS_H
#define CLIENT_RENDER_TRAILS_H

#include "client/render/cast.h"
#include "client/render/fittings.h"
#include "client/render/sprites.h"

enum {
    TRAIL_MARKS = 36,
};

typedef struct TrailMark {
    double time_s;
    vec3s wingtips_m[2];
    float vapour; /* 0 to 1 */
    float smoke;
} TrailMark;

typedef struct Trail {
    uint8_t life;
    int count;
    TrailMark marks[TRAIL_MARKS]; /* newest first; the first moves with the jet */
} Trail;

/* Starts zeroed. */
typedef struct Trails {
    Trail by_seat[SEATS_MAX];
} Trails;

/* `fittings` is by aircraft. */
void trails_extend(Trails *trails, const Cast *cast, const Fittings *fittings, double time_s);

void trails_add(const Trails *trails, Sprites *sprites, double time_s);

#endif
