#include "server/sim/grid.h"

#include <string.h>

static int band_of(const Grid *grid, float coordinate_m)
{
    const float bands = (float)grid->band_count;
    return (int)clamp(coordinate_m * grid->bands_per_m + bands / 2, 0, bands - 1);
}

void grid_begin(Grid *grid, const Arena *arena, int seat_count)
{
    grid->band_count = seat_count < GRID_BANDS_MAX ? seat_count : GRID_BANDS_MAX;
    grid->bands_per_m = (float)grid->band_count / (2 * greater(arena->half_width_m, 1));

    const size_t size = (size_t)(grid->band_count + 1) * sizeof(SeatSet);
    memset(grid->west_of, 0, size);
    memset(grid->south_of, 0, size);
}

void grid_add(Grid *grid, SeatId seat, vec3s position_m)
{
    seat_set_add(&grid->west_of[band_of(grid, position_m.x) + 1], seat);
    seat_set_add(&grid->south_of[band_of(grid, position_m.y) + 1], seat);
}

void grid_finish(Grid *grid)
{
    for (int cut = 1; cut <= grid->band_count; cut++) {
        grid->west_of[cut] = seat_set_either(grid->west_of[cut], grid->west_of[cut - 1]);
        grid->south_of[cut] = seat_set_either(grid->south_of[cut], grid->south_of[cut - 1]);
    }
}

static SeatSet in_strip(const Grid *grid, const SeatSet *before_cut, float middle_m, float range_m)
{
    return seat_set_without(before_cut[band_of(grid, middle_m + range_m) + 1],
                            before_cut[band_of(grid, middle_m - range_m)]);
}

SeatSet grid_near(const Grid *grid, vec3s place_m, float range_m)
{
    return seat_set_both(in_strip(grid, grid->west_of, place_m.x, range_m),
                         in_strip(grid, grid->south_of, place_m.y, range_m));
}
