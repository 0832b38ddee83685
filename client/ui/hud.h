/* All that is drawn over the fight. */
#ifndef CLIENT_UI_HUD_H
#define CLIENT_UI_HUD_H

#include "client/render/camera.h"
#include "client/render/canvas.h"
#include "client/ui/notices.h"

/* What the HUD remembers from frame to frame. */
typedef struct Hud {
    SeatId target;
    float keycard_left_s; /* of flight */
    float picker_left_s;
    bool is_waiting;     /* for a jet, or for the match to start */
    bool shows_thoughts; /* to a spectator */
} Hud;

/* What it must know of the player, beyond the scene. */
typedef struct Outlook {
    const Camera *camera;
    const vec3s *aim; /* NULL unless the mouse steers */
    SeatId watched;
    bool wants_scores;
    bool leaving; /* the mouse is free, and one more key quits */
} Outlook;

Hud hud_create(void);
void hud_update(Hud *hud, const Scene *scene, float elapsed_s);
void hud_toggle_keycard(Hud *hud);
void hud_toggle_picker(Hud *hud);
void hud_toggle_thoughts(Hud *hud);

/* Shows the picker for a moment, if it is closed. */
void hud_show_choice(Hud *hud);

void hud_draw(const Hud *hud, Canvas *canvas, const Scene *scene, const Outlook *outlook);
void hud_draw_notice(Canvas *canvas, const Notice *notice);

#endif
