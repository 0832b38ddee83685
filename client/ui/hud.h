/* All that is drawn over the fight. */
#ifndef CLIENT_UI_HUD_H
#define CLIENT_UI_HUD_H

#include "client/input/radio.h"
#include "client/render/canvas.h"
#include "client/scene/camera.h"
#include "client/ui/incoming.h"
#include "client/ui/notices.h"
#include "client/ui/post_mortem.h"
#include "client/ui/tips.h"

/* What the HUD remembers from frame to frame. */
typedef struct Hud {
    SeatId target;  /* for a pilot who is down, the killer */
    bool is_pinned; /* the pilot chose the target, and it holds while it flies in sight */
    Incoming incoming;
    float keycard_left_s; /* of flight, for which the brief card stays */
    float picker_left_s;
    bool is_waiting;     /* for a jet, or for the match to start */
    bool shows_thoughts; /* to a spectator */
    bool shows_network;
    bool shows_all_keys;
    Tips tips;
} Hud;

/* What it must know of the player, beyond the scene. */
typedef struct Outlook {
    const Camera *camera;
    const Preferences *preferences;
    Prompts prompts;
    const vec3s *aim; /* NULL unless the mouse steers */
    SeatId watched;
    bool wants_scores;
    bool is_typing; /* the chat then has the room of the cards and the instruments */
    Radio radio;
    const Flashback *flashback; /* or NULL; while it plays, the camera is in its scene */
    Perch perch;
} Outlook;

Hud hud_create(void);
void hud_update(Hud *hud, const Scene *scene, float elapsed_s);

/* Heeds the press of a control that chooses the target, or shows or hides a card. */
void hud_take_action(Hud *hud, const View *view, Action action);

/* Shows the picker for a moment, if it is closed. */
void hud_show_choice(Hud *hud);

void hud_draw(const Hud *hud, Canvas *canvas, const Scene *scene, const Outlook *outlook);
void hud_draw_notice(Canvas *canvas, const Notice *notice);

#endif
