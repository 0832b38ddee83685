#include "client/menu/grid.h"

#include <assert.h>

enum {
    SAME_COLUMN = -1,
};

Grid grid_begin(Kit *kit)
{
    Grid grid = {.kit = kit};
    if (kit->gesture.kind == GESTURE_WALK) {
        grid.step = kit->gesture.step;
        kit->gesture.kind = GESTURE_NONE;
    }
    return grid;
}

void grid_own_row(Grid *grid, int entry_column)
{
    assert(grid->row_count < GRID_ROWS_MAX);
    grid->starts[grid->row_count] = grid->kit->widget_count;
    grid->entries[grid->row_count++] = entry_column;
}

void grid_row(Grid *grid)
{
    grid_own_row(grid, SAME_COLUMN);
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
    const int to = (from + grid->step + grid->row_count) % grid->row_count;
    const int kept = grid->entries[from] == SAME_COLUMN ? kit->focus - grid->starts[from] : 0;
    const int column = grid->entries[to] == SAME_COLUMN ? kept : grid->entries[to];
    kit->focus = SDL_min(grid->starts[to] + column, grid->starts[to + 1] - 1);
}
