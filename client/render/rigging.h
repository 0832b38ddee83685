/* Connects the points of a surface to the stick. Uses no OpenGL. */
#ifndef CLIENT_RENDER_RIGGING_H
#define CLIENT_RENDER_RIGGING_H

#include "client/render/loft.h"

/* The point is on one of the surface's ribs, or on its mirror image. */
Swing rigging_swing(const Surface *surface, vec3s point_m);

#endif
