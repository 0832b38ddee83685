/* Decides what the camera shows: the pilot's jet, its wreck, or another jet to watch. */
#ifndef CLIENT_APP_DIRECTOR_H
#define CLIENT_APP_DIRECTOR_H

#include "client/app/mount.h"
#include "client/input/action.h"
#include "client/scene/scene.h"

typedef struct Director {
    Camera camera; /* what is drawn: the mount's, with the lens and the shake */
    Mount mount;
    Vantage vantage;
    float magnification; /* of the zoom */

    SeatId subject; /* with `life`, the jet that was last followed in flight */
    uint8_t life;
    SeatId watched;   /* NO_SEAT but for a spectator, or a pilot who is out of the match */
    float lingered_s; /* since the subject stopped flying */
    bool is_loyal;    /* it stays with the watched jet, whatever becomes of that */
} Director;

Director director_create(void);

/* The camera never ends up in the land or the sea. */
void director_update(Director *director, const Scene *scene, Gaze gaze, float elapsed_s);

/* Watches this jet from now on, even as a wreck, and with no easing from where the camera was. */
void director_cut_to(Director *director, const View *view, SeatId seat, Gaze gaze);

/* Heeds the press of a control that changes the vantage or, while watching, the jet. A pilot has
 * the chase and the cockpit, and someone who watches has every vantage. */
void director_take_action(Director *director, const View *view, Action action);

#endif
