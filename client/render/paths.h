/* Draws a replay's ribbons, and the path that the coach would have flown. */
#ifndef CLIENT_RENDER_PATHS_H
#define CLIENT_RENDER_PATHS_H

#include "client/render/sprites.h"
#include "client/scene/scene.h"

void paths_add(Sprites *sprites, const Scene *scene, bool safe_colours);

#endif
