/* The panel along the foot of a replay: the timeline with its kills, and a row of buttons. */
#ifndef CLIENT_UI_DECK_H
#define CLIENT_UI_DECK_H

#include "client/input/remote.h"
#include "client/render/canvas.h"
#include "client/replay/playback.h"
#include "client/ui/phrase.h"

#define DECK_HEIGHT 92.0F

/* What lies under the pointer. */
typedef struct DeckSpot {
    bool is_on_deck;
    bool is_on_timeline;
    RemoteKey button; /* or REMOTE_NONE */
    float share;      /* of the timeline, at the place nearest to the pointer */
} DeckSpot;

/* What the deck must know beyond the playback. */
typedef struct DeckLook {
    DeckSpot pointed_at;
    bool uses_gamepad;
    bool may_fly;
    const char *camera;
    const char *flaw;                  /* of the recording, or NULL */
    const TurningPoint *turning_point; /* or NULL */
} DeckLook;

DeckSpot deck_spot_at(vec2s screen_size, vec2s pointer);

void deck_draw(Canvas *canvas, const Playback *playback, const DeckLook *look);

/* Such as "3:07". */
Phrase deck_clock(int32_t ticks);

#endif
