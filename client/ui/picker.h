/* The card on which a pilot compares aircraft, and sees which one and which side are chosen. */
#ifndef CLIENT_UI_PICKER_H
#define CLIENT_UI_PICKER_H

#include "client/render/canvas.h"
#include "client/scene/scene.h"
#include "client/ui/prompts.h"

typedef enum Trait {
    TRAIT_POWER,
    TRAIT_TURN,
    TRAIT_ROLL,
    TRAIT_HULL,
    TRAIT_SIGHT,
    TRAIT_COUNT,
} Trait;

/* The length of a bar, above 0. The best of the catalog has 1. */
float picker_bar(const Catalog *catalog, int aircraft, Trait trait);

void picker_draw(Canvas *canvas, const Scene *scene, Prompts prompts);

#endif
