/* Draws missiles, the flames of their motors, and the smoke that outlasts them. */
#ifndef CLIENT_RENDER_PLUMES_H
#define CLIENT_RENDER_PLUMES_H

#include "client/render/sprites.h"
#include "common/world/view.h"

enum {
    PLUME_MARKS = 40,
};

typedef struct PlumeMark {
    double time_s;
    vec3s position_m;
    float thickness; /* 0 to 1 */
} PlumeMark;

typedef struct Plume {
    uint8_t serial;
    int count;
    PlumeMark marks[PLUME_MARKS]; /* newest first; the first moves with the missile */
} Plume;

/* Starts zeroed. */
typedef struct Plumes {
    Plume by_rail[SEATS_MAX][MISSILES_PER_SEAT];
} Plumes;

void plumes_extend(Plumes *plumes, const View *view, double time_s);
void plumes_add(const Plumes *plumes, const View *view, Sprites *sprites, double time_s);

#endif
