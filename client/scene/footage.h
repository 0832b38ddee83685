/* The last seconds of one flight, as the views that its pilot was shown. */
#ifndef CLIENT_SCENE_FOOTAGE_H
#define CLIENT_SCENE_FOOTAGE_H

#include "common/world/view.h"

/* The least time between two stills. */
#define FOOTAGE_STEP_S 0.05

enum {
    FOOTAGE_STILLS_MAX = 200,
};

typedef struct Still {
    double time_s;
    View view;
} Still;

/* Large, but only what the views fill is ever touched. It is empty while `count` is 0. */
typedef struct Footage {
    int count;
    int oldest;
    Still stills[FOOTAGE_STILLS_MAX];
} Footage;

/* Keeps the view if a step has passed or the jet's status has changed. The oldest gives way. */
void footage_shoot(Footage *footage, const View *view, double time_s);

/* From 0 for the oldest to below `count`. */
const Still *footage_still(const Footage *footage, int index);
const Still *footage_newest(const Footage *footage);

/* These two need footage that is not empty, and hold its first and last still beyond its ends.
 * Between two stills, things move smoothly from where the earlier has them. */
OwnJet footage_own_jet(const Footage *footage, double time_s);
void footage_view(const Footage *footage, double time_s, View *view);

#endif
