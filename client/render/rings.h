/* The rings of a lesson. */
#ifndef CLIENT_RENDER_RINGS_H
#define CLIENT_RENDER_RINGS_H

#include "client/render/sprites.h"
#include "client/scene/tuition.h"

void rings_add(Sprites *sprites, const Tuition *tuition);

#endif
