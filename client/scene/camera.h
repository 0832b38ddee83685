/* Where the scene is seen from, and where a point of it falls on the screen. */
#ifndef CLIENT_SCENE_CAMERA_H
#define CLIENT_SCENE_CAMERA_H

#include "common/flight/maths.h"
#include "common/world/limits.h"
#include "common/world/terrain.h"

/* The tangent of half the usual vertical field of view, which is 58 degrees. */
#define CAMERA_HALF_HEIGHT 0.554F

/* What a chase camera is asked to show. */
typedef struct Shot {
    vec3s subject_m;
    vec3s forward; /* unit */
    vec3s up;      /* a wish: it counts as far as it is square to `forward` */
    float distance_m;
} Shot;

typedef struct Camera {
    vec3s eye_m;
    Axes axes;
    float distance_m;  /* behind its subject */
    float half_height; /* the tangent of half the vertical field of view */
    Shot asked;        /* in the last frame */
    bool is_inside;    /* the cockpit of the jet in `seat`, which is then not drawn */
    SeatId seat;
} Camera;

static inline Axes axes_turned(Axes axes, versors turn)
{
    return (Axes){
        .forward = glms_quat_rotatev(turn, axes.forward),
        .left = glms_quat_rotatev(turn, axes.left),
        .up = glms_quat_rotatev(turn, axes.up),
    };
}

/* How much of the way to its goal a thing eases in this time. */
float camera_eased_share(float elapsed_s, float response_s);

/* Takes the shot at once. */
Camera camera_cut(Shot shot);

/* Eases towards the shot, alike at any frame rate. Stays with the subject. */
void camera_follow(Camera *camera, Shot shot, float elapsed_s);

/* Keeps land and sea far enough off that the near plane cannot cut them open. The eye closes in on
 * its subject, and then rises; the subject keeps its place in the picture. */
void camera_clear_ground(Camera *camera, const Terrain *terrain);

/* A point in the camera's own frame: x right, y up, z ahead. */
vec3s camera_sees_m(const Camera *camera, vec3s position_m);

/* From positions relative to the eye. It has no far plane. */
mat4s camera_to_clip(const Camera *camera, float aspect);

#endif
