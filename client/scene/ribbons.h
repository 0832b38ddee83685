/* Where each jet has lately flown, and how it was banked. Only a replay has these. */
#ifndef CLIENT_SCENE_RIBBONS_H
#define CLIENT_SCENE_RIBBONS_H

#include "common/world/view.h"

enum {
    RIBBON_MARK_TICKS = 6,
    RIBBON_MARKS = 100,
    RIBBON_TICKS = RIBBON_MARK_TICKS * RIBBON_MARKS,
};

typedef struct RibbonMark {
    Tick tick;
    vec3s position_m;
    vec3s left; /* along the wings */
} RibbonMark;

typedef struct Ribbon {
    uint8_t life;
    int count;
    RibbonMark marks[RIBBON_MARKS]; /* newest first */
} Ribbon;

/* Starts zeroed. */
typedef struct Ribbons {
    Ribbon by_seat[SEATS_MAX];
} Ribbons;

RibbonMark ribbon_mark_of(const Contact *jet, Tick tick);

/* Call it with a spectator's view of every tick. */
void ribbons_extend(Ribbons *ribbons, const View *view);

#endif
