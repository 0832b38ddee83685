/* Draws clouds as heaps of puffs. */
#ifndef CLIENT_RENDER_CLOUDS_H
#define CLIENT_RENDER_CLOUDS_H

#include "client/render/cloudscape.h"
#include "client/render/daylight.h"
#include "client/render/sprites.h"

void clouds_add(Sprites *sprites, const Cloudscape *cloudscape, const Daylight *daylight);

/* On the sea. Those on land are in its relief. */
void clouds_add_shadows(Sprites *sprites, const Cloudscape *cloudscape, const Daylight *daylight);

#endif
