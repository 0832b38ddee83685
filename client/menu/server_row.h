/* The columns of the browser's table: a server's row, and the titles that sort them. */
#ifndef CLIENT_MENU_SERVER_ROW_H
#define CLIENT_MENU_SERVER_ROW_H

#include "client/menu/kit.h"
#include "client/menu/scout.h"

#define SERVER_ROW_HEIGHT 28.0F
#define SERVER_STAR_LANE 36.0F

void server_row_draw(Canvas *canvas, Area row, const Listing *listing, bool is_lit);

/* One widget: left and right choose a column, and a press reverses it. Returns whether it made a
 * change. */
bool server_row_titles(Kit *kit, Area row, Sifting *sifting);

#endif
