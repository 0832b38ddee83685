/* Marks the other jets, on the screen and off it, and shows the way when there are none. */
#ifndef CLIENT_UI_TARGETS_H
#define CLIENT_UI_TARGETS_H

#include "client/render/canvas.h"
#include "client/scene/camera.h"
#include "client/scene/scene.h"

/* The foe that the pilot is most likely after, or NO_SEAT. It sticks to `current` in a tie.
 * A full lock takes over, unless the gun can reach `current`. */
SeatId targets_choose(const View *view, SeatId current);

/* The flying foe that comes after `current` by seat, going round, or NO_SEAT. */
SeatId targets_next(const View *view, SeatId current);

/* The jet in seat `unmarked` is the one that the camera follows. */
void targets_draw(Canvas *canvas, const Scene *scene, const Camera *camera, SeatId target,
                  SeatId unmarked);

/* The same for the jets that are on the screen, with no arrows to the rest. */
void targets_draw_on_screen(Canvas *canvas, const Scene *scene, const Camera *camera, SeatId target,
                            SeatId unmarked);

/* An arrow to the sky before a crash, or back to the arena. Returns whether there is need of one.
 */
bool targets_draw_escape(Canvas *canvas, const View *view, const Camera *camera);

#endif
