/* A replay as the player has it: a remote control, a pointer, a camera and the HUD. */
#ifndef CLIENT_APP_WATCHING_H
#define CLIENT_APP_WATCHING_H

#include "client/app/director.h"
#include "client/replay/spot.h"
#include "client/ui/replay_hud.h"

/* What the mouse holds while its button is down. */
typedef enum Drag {
    DRAG_NONE,
    DRAG_TIMELINE,
    DRAG_CAMERA,
} Drag;

typedef struct Watching {
    Playback *playback;
    const Preferences *preferences;
    ReplaySpot opened_at;
    bool may_fly;       /* not for a host, whose match that would end */
    bool is_unfinished; /* the recording is still being written, so its open end is no flaw */

    Remote remote;
    DeckSpot pointed_at;
    Drag drag;
    bool owes_seek;     /* to the pointer; once a frame, however often that moves */
    float shuttled;     /* ticks that the stick has asked for, and that are not yet made */
    const char *remark; /* with the time for which it stays */
    float remark_left_s;
    float restless_s; /* for which the picture still changes, though the replay stands still */

    Director director;
    unsigned cuts; /* of the playback, as the camera has seen them */
    bool has_cut;  /* in this frame */
    Look look;
    float setback_m;
    bool shows_ribbons;
    bool shows_scores;
    bool hides_hud;
} Watching;

Watching watching_create(Playback *playback, const Preferences *preferences, bool may_fly);

/* Plays from there. With no seat in the spot, it follows the player, or else another person. */
void watching_go_to(Watching *watching, const ReplaySpot *spot);

/* Carries out all but the keys for the menu, the debrief and a flight, which it returns. */
RemoteKey watching_take_event(Watching *watching, const SDL_Event *event, vec2s screen_size);

/* Lets go of the mouse and the sticks, as a menu opens. */
void watching_release(Watching *watching);

/* Once a frame. A replay that `is_held` stands still, paused or not. */
void watching_update(Watching *watching, float elapsed_s, bool is_held);

/* Whether the recording plays by itself, and so is to be heard. */
bool watching_is_rolling(const Watching *watching);

bool watching_needs_frames(const Watching *watching);

/* Why the followed jet cannot be taken over now, or NULL. */
const char *watching_bar_to_flying(const Watching *watching);

/* Where the recording stops short and why, or NULL. */
const char *watching_flaw(const Watching *watching);

/* The present moment and jet. */
ReplaySpot watching_spot(const Watching *watching);

void watching_draw_hud(const Watching *watching, Canvas *canvas);

#endif
