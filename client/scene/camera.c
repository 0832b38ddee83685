#include "client/scene/camera.h"

#include <float.h>

#define NEAR_M 2.0F
#define WIDEST_ASPECT (32.0F / 9)
#define SHORTEST_BOOM_SHARE 0.4F
#define RISE_PER_DISTANCE 0.26F /* so that the jet stays clear of what it aims at */

#define TURN_RESPONSE_S 0.09F
#define ROLL_RESPONSE_S 0.3F
#define DISTANCE_RESPONSE_S 0.5F
#define STEP_S 0.004F
#define STEPS_MAX 32.0F

enum {
    BOOM_HALVINGS = 10,
};

float camera_eased_share(float elapsed_s, float response_s)
{
    return 1 - expf(-elapsed_s / response_s);
}

/* Turns the shortest way, so the picture never spins as it passes the vertical. */
static Axes turned_towards(Axes axes, vec3s forward, float share)
{
    const vec3s across = glms_vec3_cross(axes.forward, forward);
    const float sine = glms_vec3_norm(across);
    const float angle_rad = share * atan2f(sine, glms_vec3_dot(axes.forward, forward));
    const vec3s axis = sine > FLT_EPSILON ? across : axes.up;

    axes.forward = vec3_unit(glms_vec3_rotate(axes.forward, angle_rad, axis));
    axes.left =
        vec3_unit(glms_vec3_cross(glms_vec3_rotate(axes.up, angle_rad, axis), axes.forward));
    axes.up = glms_vec3_cross(axes.forward, axes.left);
    return axes;
}

static Axes rolled_towards(Axes axes, vec3s up, float elapsed_s)
{
    const float rightward = -glms_vec3_dot(up, axes.left);
    const float upward = glms_vec3_dot(up, axes.up);
    const float squareness = rightward * rightward + upward * upward;
    const float share = camera_eased_share(elapsed_s * squareness, ROLL_RESPONSE_S);

    axes.up = glms_vec3_rotate(axes.up, share * atan2f(rightward, upward), axes.forward);
    axes.left = glms_vec3_cross(axes.up, axes.forward);
    return axes;
}

static void ease(Camera *camera, Shot shot, float elapsed_s)
{
    const float turn_share = camera_eased_share(elapsed_s, TURN_RESPONSE_S);
    camera->axes = turned_towards(camera->axes, shot.forward, turn_share);
    camera->axes = rolled_towards(camera->axes, shot.up, elapsed_s);
    camera->distance_m = mix(camera->distance_m, shot.distance_m,
                             camera_eased_share(elapsed_s, DISTANCE_RESPONSE_S));
}

static void place(Camera *camera, Shot shot)
{
    const vec3s behind_m = vec3_along(shot.subject_m, camera->axes.forward, -camera->distance_m);
    camera->eye_m = vec3_along(behind_m, camera->axes.up, camera->distance_m * RISE_PER_DISTANCE);
    camera->asked = shot;
}

/* The shot moved all through the frame. Easing in one go towards where it ended would make the
 * camera's lag depend on the frame's length, which shows as judder when that length varies. */
void camera_follow(Camera *camera, Shot shot, float elapsed_s)
{
    const int steps = (int)clamp(ceilf(elapsed_s / STEP_S), 1, STEPS_MAX);
    const Shot from = camera->asked;
    for (int step = 0; step < steps; step++) {
        const float share = ((float)step + 0.5F) / (float)steps;
        const Shot between = {
            .forward = vec3_unit(glms_vec3_lerp(from.forward, shot.forward, share)),
            .up = glms_vec3_lerp(from.up, shot.up, share),
            .distance_m = mix(from.distance_m, shot.distance_m, share),
        };
        ease(camera, between, elapsed_s / (float)steps);
    }
    place(camera, shot);
}

Camera camera_cut(Shot shot)
{
    const float long_enough_s = 100;

    Camera camera = {
        .axes = attitude_axes(glms_quat_identity()),
        .half_height = CAMERA_HALF_HEIGHT,
        .seat = NO_SEAT,
    };
    ease(&camera, shot, long_enough_s);
    place(&camera, shot);
    return camera;
}

/* How far an eye here must rise for the corners of its near plane to clear land and sea. */
static float lift_needed_m(const Camera *camera, const Terrain *terrain, vec3s eye_m)
{
    const float reach_m = NEAR_M * hypotf(1, camera->half_height * hypotf(1, WIDEST_ASPECT));
    float lift_m = 0;
    for (int north = -1; north <= 1; north++) {
        for (int east = -1; east <= 1; east++) {
            const float ground_m = terrain_height_m(terrain, eye_m.x + (float)east * reach_m,
                                                    eye_m.y + (float)north * reach_m);
            lift_m = greater(lift_m, ground_m + reach_m - eye_m.z);
        }
    }
    return lift_m;
}

static void shorten_boom(Camera *camera, const Terrain *terrain)
{
    vec3s far_m = camera->eye_m;
    vec3s near_m = glms_vec3_lerp(camera->asked.subject_m, far_m, SHORTEST_BOOM_SHARE);
    for (int halving = 0; halving < BOOM_HALVINGS; halving++) {
        const vec3s middle_m = glms_vec3_center(near_m, far_m);
        if (lift_needed_m(camera, terrain, middle_m) > 0) {
            far_m = middle_m;
        } else {
            near_m = middle_m;
        }
    }
    camera->eye_m = near_m;
}

static vec3s way_to_subject(const Camera *camera)
{
    return vec3_unit(glms_vec3_sub(camera->asked.subject_m, camera->eye_m));
}

void camera_clear_ground(Camera *camera, const Terrain *terrain)
{
    if (lift_needed_m(camera, terrain, camera->eye_m) <= 0) {
        return;
    }
    if (camera->distance_m > 0) {
        shorten_boom(camera, terrain);
    }

    const vec3s way_before = way_to_subject(camera);
    camera->eye_m.z += lift_needed_m(camera, terrain, camera->eye_m);
    if (!camera->is_inside) {
        const versors tilt = glms_quat_from_vecs(way_before, way_to_subject(camera));
        camera->axes = axes_turned(camera->axes, tilt);
    }
}

vec3s camera_sees_m(const Camera *camera, vec3s position_m)
{
    const vec3s offset_m = glms_vec3_sub(position_m, camera->eye_m);
    return vec3_of(-glms_vec3_dot(offset_m, camera->axes.left),
                   glms_vec3_dot(offset_m, camera->axes.up),
                   glms_vec3_dot(offset_m, camera->axes.forward));
}

mat4s camera_to_clip(const Camera *camera, float aspect)
{
    mat4s to_clip = GLMS_MAT4_ZERO_INIT;
    for (int axis = 0; axis < 3; axis++) {
        to_clip.col[axis] = (vec4s){{
            -camera->axes.left.raw[axis] / (camera->half_height * aspect),
            camera->axes.up.raw[axis] / camera->half_height,
            camera->axes.forward.raw[axis],
            camera->axes.forward.raw[axis],
        }};
    }
    to_clip.col[3].z = -2 * NEAR_M;
    return to_clip;
}
