/* What the coach says to a pilot: hints in flight, and a debrief after the match. */
#ifndef COMMON_WORLD_DEBRIEF_H
#define COMMON_WORLD_DEBRIEF_H

#include "common/world/chat.h"

enum {
    PLOT_POINTS = 120,
    TURNING_POINTS_MAX = 3,
    TURN_PATH_POINTS = 21,
};

/* Between the points of a turning point's paths. */
#define TURN_PATH_STEP_S 0.6F

typedef struct Hint {
    Name words; /* such as "Break left" */
    bool is_urgent;
} Hint;

/* Means over one of PLOT_POINTS equal parts of a pilot's match. */
typedef struct PlotPoint {
    bool was_flying;
    float energy_m;  /* height, and the speed as the height that it could buy */
    float advantage; /* from -1, with a foe's guns on the tail, to 1 */
} PlotPoint;

/* Each path begins at its tick. One that ends early repeats its last point. */
typedef struct TurningPoint {
    Tick tick; /* as a Moment counts it */
    Name foe;  /* empty where there was none, and then its path means nothing */
    ChatText what_happened;
    ChatText what_was_better;
    vec3s flown_m[TURN_PATH_POINTS];
    vec3s better_m[TURN_PATH_POINTS];
    vec3s foe_m[TURN_PATH_POINTS];
} TurningPoint;

typedef struct PilotDebrief {
    SeatId seat;
    Name name;
    Tick first_tick; /* the plot runs between these */
    Tick last_tick;
    uint16_t kills;
    uint16_t deaths;
    uint32_t rounds;
    uint32_t hits;
    float flying_s;
    float attacking_s;
    float defending_s;
    PlotPoint plot[PLOT_POINTS];
    int turning_point_count;
    TurningPoint turning_points[TURNING_POINTS_MAX]; /* by rising tick */
} PilotDebrief;

#endif
