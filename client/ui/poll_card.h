/* The vote that is running: what it is on, the tally, the time left, and how to answer. */
#ifndef CLIENT_UI_POLL_CARD_H
#define CLIENT_UI_POLL_CARD_H

#include "client/render/canvas.h"
#include "client/scene/scene.h"
#include "client/ui/phrase.h"
#include "client/ui/prompts.h"

#define POLL_CARD_WIDTH 216.0F
#define POLL_CARD_HEIGHT 112.0F

/* Such as "Kick Tern?". */
Phrase poll_question(const Poll *poll);

/* Draws nothing while there is no vote. With no bindings in the prompts, it names no keys. */
void poll_card_draw(Canvas *canvas, const Scene *scene, vec2s corner, Prompts prompts);

#endif
