/* The browser's table. Its rows are one widget, and only those in sight cost anything. */
#ifndef CLIENT_MENU_SERVER_TABLE_H
#define CLIENT_MENU_SERVER_TABLE_H

#include "client/menu/kit.h"
#include "client/menu/scout.h"

/* All zero is at the top. */
typedef struct ServerTable {
    int top;                 /* the first row in sight */
    int cursor;              /* a row */
    const Listing *followed; /* by the cursor as the rows move; NULL until the player moves it */
} ServerTable;

typedef enum TableWish {
    TABLE_NO_WISH,
    TABLE_JOIN,
    TABLE_FAVOUR,
} TableWish;

/* Answers the gesture, by the rows as the player last saw them. Call it before any widget. */
TableWish server_table_work(ServerTable *table, Kit *kit, Area area, const Findings *findings);

/* The screen's first widget. */
void server_table_show(ServerTable *table, Kit *kit, Area area, Scout *scout);

/* Under the cursor, or NULL. */
const Listing *server_table_chosen(const ServerTable *table, const Findings *findings);

#endif
