/* A table of bindings, with a row for each action or axis and a column for each kind of device. */
#ifndef CLIENT_MENU_SLOT_TABLE_H
#define CLIENT_MENU_SLOT_TABLE_H

#include "client/menu/grid.h"
#include "client/menu/menu.h"

typedef struct SlotTable {
    Slot first; /* at the top left */
    int last;   /* the action or axis of the bottom row */
    const char *note;
} SlotTable;

void slot_table_show(Menu *menu, const Surroundings *around, Grid *grid, const SlotTable *table);

#endif
