/* Arrows and ranges: how the HUD shows the way to anything. */
#ifndef CLIENT_UI_POINTERS_H
#define CLIENT_UI_POINTERS_H

#include "client/render/canvas.h"
#include "client/scene/camera.h"
#include "client/scene/scene.h"

#define ARROW_SMALL 7.0F
#define ARROW_LARGE 15.0F
#define ARROW_LABEL_GAP 48.0F

/* A chevron with its point at `tip`. */
void pointers_arrow(Canvas *canvas, vec2s tip, float angle_rad, float size, Colour colour);

/* For the one way that the pilot should go: it stands out from any number of plain arrows. */
void pointers_double_arrow(Canvas *canvas, vec2s tip, float angle_rad, Colour colour);

/* On an oval round the middle, near enough to be noticed by someone who is aiming. */
vec2s pointers_orbit(const Canvas *canvas, float angle_rad, float inset);

/* In the player's units. Like every label, it gives way to what is there already. */
void pointers_range(Canvas *canvas, vec2s at, float range_m, Colour colour);

/* As on a map with the camera's heading up: clockwise from the right. */
float pointers_bearing_rad(const Camera *camera, vec3s direction);

/* A labelled arrow for something of which only the direction is known. */
void pointers_guide(Canvas *canvas, const Camera *camera, vec3s direction, Colour colour,
                    const char *label);

/* What ranges are measured from: the pilot's jet, or without one the camera. */
vec3s pointers_origin_m(const View *view, const Camera *camera);

#endif
