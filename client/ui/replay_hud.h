/* All that is drawn over a replay. */
#ifndef CLIENT_UI_REPLAY_HUD_H
#define CLIENT_UI_REPLAY_HUD_H

#include "client/scene/camera.h"
#include "client/ui/deck.h"

typedef struct ReplayOutlook {
    const Camera *camera;
    DeckLook deck;
    bool shows_scores;
    bool is_hidden;     /* all but the cockpit's frame, for a clean picture */
    const char *remark; /* why the last press did nothing, or NULL */
} ReplayOutlook;

void replay_hud_draw(Canvas *canvas, const Playback *playback, const ReplayOutlook *outlook);

#endif
