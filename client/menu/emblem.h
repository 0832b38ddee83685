/* The game's mark: two jets that spiral in, each after the other's tail. */
#ifndef CLIENT_MENU_EMBLEM_H
#define CLIENT_MENU_EMBLEM_H

#include "client/render/canvas.h"

/* As `turn_rad` grows, they fly round. */
void emblem_draw(Canvas *canvas, vec2s centre, float radius, float turn_rad);

#endif
