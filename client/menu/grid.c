#include "client/menu/grid.h"

#include <assert.h>

Grid grid_begin(Kit *kit)
{
    Grid grid = {.kit = kit};
    if (kit->gesture.kind == GESTURE_WALK) {
        grid.step = kit->gesture.step;
        kit->gesture.kind = GESTURE_NONE;
    }
    return grid;
}

void grid_row(Grid *grid)
{
    assert(grid->row_count < GRID_ROWS_MAX);
    grid->starts[grid->row_count++] = grid->kit->widget_count;
}

void grid_end(Grid *grid)
{
    Kit *kit = grid->kit;
    if (grid->step == 0 || grid->row_count == 0) {
        return;
    }
    grid->starts[grid->row_count] = kit->widget_count;

    int from = grid->row_count - 1;
    while (from > 0 && grid->starts[from] > kit->focus) {
        from--;
    }
    const int to = stepped_round(from, grid->step, grid->row_count);
    const int column = kit->focus - grid->starts[from];
    kit->focus = SDL_min(grid->starts[to] + column, grid->starts[to + 1] - 1);
}
