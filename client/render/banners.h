/* Draws flags and bases, large enough to be seen from across the arena. */
#ifndef CLIENT_RENDER_BANNERS_H
#define CLIENT_RENDER_BANNERS_H

#include "client/render/sprites.h"
#include "common/world/view.h"

void banners_add(Sprites *sprites, const View *view, bool safe_colours, float time_s);

/* The outline of a ball that a jet must fly through, so it always faces the eye. */
void banners_add_hoop(Sprites *sprites, vec3s centre_m, float radius_m, Tint tint);

#endif
