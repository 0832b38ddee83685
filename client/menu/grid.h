/* Widgets in rows and columns. The kit walks through them in order, which suits left and right;
 * a grid makes up and down go from row to row. */
#ifndef CLIENT_MENU_GRID_H
#define CLIENT_MENU_GRID_H

#include "client/menu/kit.h"

enum {
    GRID_ROWS_MAX = 16,
};

typedef struct Grid {
    Kit *kit;
    int step; /* down or up, by this frame's gesture */
    int row_count;
    int starts[GRID_ROWS_MAX + 1]; /* the first widget of each row */
} Grid;

Grid grid_begin(Kit *kit);

/* The widgets that follow make a row. */
void grid_row(Grid *grid);

void grid_end(Grid *grid);

#endif
