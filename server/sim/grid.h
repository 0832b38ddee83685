/* Finds the jets near a place without looking at the others.
 *
 * The arena is cut into columns and into rows, and each cut knows the set of jets before it. So the
 * jets in a square of any size come from four sets, and they come in the order of their seats. */
#ifndef SERVER_SIM_GRID_H
#define SERVER_SIM_GRID_H

#include "common/flight/maths.h"
#include "common/world/arena.h"
#include "common/world/seat_set.h"

enum {
    GRID_BANDS_MAX = 64,
};

typedef struct Grid {
    int band_count; /* of columns, and of rows; the outermost reach on for ever */
    float bands_per_m;
    SeatSet west_of[GRID_BANDS_MAX + 1];
    SeatSet south_of[GRID_BANDS_MAX + 1];
} Grid;

/* A grid is begun, given its jets and finished, before it is asked anything. */
void grid_begin(Grid *grid, const Arena *arena, int seat_count);
void grid_add(Grid *grid, SeatId seat, vec3s position_m);
void grid_finish(Grid *grid);

/* Every jet within this range, and some that are further. */
SeatSet grid_near(const Grid *grid, vec3s place_m, float range_m);

#endif
