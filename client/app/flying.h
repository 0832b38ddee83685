/* The fight as the player has it: hands on the controls, a camera, and the HUD. */
#ifndef CLIENT_APP_FLYING_H
#define CLIENT_APP_FLYING_H

#include "client/app/director.h"
#include "client/app/kill_camera.h"
#include "client/app/studio.h"
#include "client/input/hands.h"
#include "client/session/session.h"
#include "client/ui/hud.h"
#include "common/pilot/chaser.h"
#include "common/pilot/pupil.h"

typedef struct Flying {
    Studio *studio;
    bool has_autopilot;
    Hands hands;
    Chaser chaser;
    Pupil pupil;         /* the autopilot of a lesson */
    LessonReport lesson; /* as of the last frame */
    Director director;
    KillCamera kill_camera;
    Hud hud;
    bool has_company; /* to send quick messages to */
    Radio radio;
    int minded_ticks; /* for which the jet still looks after itself */
} Flying;

Flying flying_create(Studio *studio, bool has_autopilot, bool has_company);

/* It points to `flying`. */
Pilot flying_pilot(Flying *flying);

bool flying_is_by_hand(const Flying *flying, const Scene *scene);

/* For events that no menu wants. Returns the action that it presses, or NO_ACTION. */
Action flying_take_event(Flying *flying, Session *session, const Scene *scene,
                         const SDL_Event *event);

/* For each event that a menu takes while the match goes on. For a while the jet then flies level,
 * clear of the land and inside the arena; not for ever, or a pilot who has gone would never idle.
 */
void flying_mind_the_jet(Flying *flying);

/* For a jet that is taken over in mid-air: leaves its power as it is, unless a lever says
 * otherwise. */
void flying_take_over(Flying *flying, const OwnJet *jet);

/* Once a frame, between its events and its ticks. */
void flying_steer(Flying *flying, float elapsed_s);

/* Once a frame, after the session has moved on. */
void flying_update(Flying *flying, const Scene *scene, float elapsed_s);

/* What is to be seen and heard: the live scene by the director's camera, or else a flashback. */
const Scene *flying_scene(const Flying *flying, const Scene *live);
const Camera *flying_camera(const Flying *flying);

void flying_draw_hud(const Flying *flying, const Scene *scene);

#endif
