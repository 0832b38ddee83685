#include "client/app/mount.h"

#define CHASE_DISTANCE_M 23.0F
#define AFTERBURNER_SETBACK_M 3.0F
#define STANDING_BACK_M 70.0F
#define WAY_SHARE 0.9F /* below 1, so that a tail slide cannot cancel the nose */
#define WRECK_DISTANCE_M 130.0F
#define KILLER_SOUGHT_FROM_M 90.0F /* of that distance: the pilot's own end comes first */
#define KILLER_TURN_SHARE 0.25F    /* below 1, it slows the turn */

/* The aim must rest this long before a camera that is upside down rolls upright. */
#define LOOP_PATIENCE_S 0.6F
#define LOOPING_LEAD_RAD 0.004F

#define EYE_AHEAD_M 3.5F
#define EYE_ABOVE_M 0.9F
#define GLANCE_FROM_RAD 0.15F /* the head stays still for an aim this near the nose */

#define ORBIT_DISTANCE_M 32.0F
#define ORBIT_RADPS 0.25F

#define FLYBY_LEAD_S 1.6F
#define FLYBY_ASIDE_M 28.0F
#define FLYBY_ABOVE_M 8.0F
#define FLYBY_LEAD_LEAST_S 0.1F
#define FLYBY_LOST_S 2.1F
#define FLYBY_UNMAGNIFIED_M 60.0F
#define FLYBY_MAGNIFICATION_MAX 5.0F

static const vec3s SKYWARD = {{0, 0, 1}};
static const vec3s AHEAD = {{1, 0, 0}};

static vec3s way_to(vec3s from_m, vec3s to_m)
{
    return vec3_unit(glms_vec3_sub(to_m, from_m));
}

static bool looks_freely(Gaze gaze)
{
    return gaze.look_right_rad != 0 || gaze.look_up_rad != 0;
}

static Shot turned_by_free_look(Shot shot, Gaze gaze)
{
    const Axes axes = camera_cut(shot).axes;
    const vec3s level = glms_vec3_rotate(axes.forward, -gaze.look_right_rad, axes.up);
    shot.forward =
        vec3_along(glms_vec3_scale(level, cosf(gaze.look_up_rad)), axes.up, sinf(gaze.look_up_rad));
    return shot;
}

/* Banked with the jet, and looking between its nose and its way, the camera sees the paths ahead
 * sweep up the screen. From elsewhere they fold back over the jet. */
static Shot standing_back_shot(const Contact *jet)
{
    const Axes axes = attitude_axes(jet->attitude);
    return (Shot){
        .subject_m = jet->position_m,
        .forward = vec3_unit(vec3_along(axes.forward, vec3_unit(jet->velocity_mps), WAY_SHARE)),
        .up = axes.up,
        .distance_m = STANDING_BACK_M,
    };
}

static Shot chase_shot(const Contact *jet, Gaze gaze)
{
    const Axes axes = attitude_axes(jet->attitude);
    Shot shot = {
        .subject_m = jet->position_m,
        .forward = gaze.aim != NULL ? *gaze.aim : axes.forward,
        .up = gaze.banks ? axes.up : SKYWARD,
        .distance_m =
            CHASE_DISTANCE_M + AFTERBURNER_SETBACK_M * ramp(jet->power, THROTTLE_FULL_DRY, 1),
    };
    if (gaze.stands_back) {
        shot = standing_back_shot(jet);
    }
    shot.distance_m += gaze.setback_m;

    if (gaze.look_at != NULL) {
        shot.forward = way_to(jet->position_m, gaze.look_at->position_m);
    } else if (looks_freely(gaze)) {
        shot = turned_by_free_look(shot, gaze);
    }
    return shot;
}

/* Rolling upright over the top of a loop would reverse the mouse in the middle of its stroke. */
static bool is_looping(Mount *mount, vec3s aim, float elapsed_s)
{
    const Axes *axes = &mount->camera.axes;
    const bool pitching = fabsf(glms_vec3_dot(aim, axes->up)) > LOOPING_LEAD_RAD;
    mount->aim_rested_s = pitching ? 0 : mount->aim_rested_s + elapsed_s;
    return axes->up.z < 0 && mount->aim_rested_s < LOOP_PATIENCE_S;
}

static void chase(Mount *mount, const Contact *jet, Gaze gaze, float elapsed_s)
{
    Shot shot = chase_shot(jet, gaze);
    const bool steers_the_view = gaze.aim != NULL && gaze.look_at == NULL && !looks_freely(gaze);
    if (steers_the_view && is_looping(mount, *gaze.aim, elapsed_s)) {
        shot.up = mount->camera.axes.up;
    }
    camera_follow(&mount->camera, shot, elapsed_s);
}

/* In the jet's frame. The head turns after an aim that strays, so that its ring stays in view. */
static Shot head_shot(const Contact *jet, Gaze gaze)
{
    const versors to_jet = glms_quat_conjugate(jet->attitude);
    Shot shot = {.forward = AHEAD, .up = SKYWARD};
    if (gaze.look_at != NULL) {
        shot.forward = glms_quat_rotatev(to_jet, way_to(jet->position_m, gaze.look_at->position_m));
    } else if (looks_freely(gaze)) {
        shot = turned_by_free_look(shot, gaze);
    } else if (gaze.aim != NULL) {
        const vec3s aim = glms_quat_rotatev(to_jet, *gaze.aim);
        const float turn_rad = greater(acosf(clamp(aim.x, -1, 1)) - GLANCE_FROM_RAD, 0);
        const float clock_rad = atan2f(aim.z, aim.y);
        shot.forward = vec3_of(cosf(turn_rad), sinf(turn_rad) * cosf(clock_rad),
                               sinf(turn_rad) * sinf(clock_rad));
    }
    return shot;
}

/* Only the head eases. The seat is bolted to the jet. */
static void sit(Mount *mount, const Contact *jet, Gaze gaze, float elapsed_s)
{
    camera_follow(&mount->head, head_shot(jet, gaze), elapsed_s);

    Camera *camera = &mount->camera;
    const vec3s seat_m = glms_quat_rotatev(jet->attitude, vec3_of(EYE_AHEAD_M, 0, EYE_ABOVE_M));
    camera->eye_m = glms_vec3_add(jet->position_m, seat_m);
    camera->axes = axes_turned(mount->head.axes, jet->attitude);
    camera->distance_m = 0;
    camera->asked = (Shot){jet->position_m, camera->axes.forward, camera->axes.up, 0};
}

static void orbit(Mount *mount, const Contact *jet, Gaze gaze, float elapsed_s)
{
    mount->orbit_rad = fmodf(mount->orbit_rad + ORBIT_RADPS * elapsed_s, 2 * GLM_PIf);
    const vec3s forward = vec3_of(cosf(mount->orbit_rad), sinf(mount->orbit_rad), 0);
    const Shot shot = {jet->position_m, forward, SKYWARD, ORBIT_DISTANCE_M + gaze.setback_m};
    mount->camera = camera_cut(looks_freely(gaze) ? turned_by_free_look(shot, gaze) : shot);
}

/* Beside the jet's path, and nearer where land would hide the jet. */
static vec3s post_ahead_m(const Contact *jet, const Terrain *terrain)
{
    const vec3s aside = vec3_unit(glms_vec3_cross(SKYWARD, jet->velocity_mps));
    const vec3s beside_m = vec3_along(jet->position_m, aside, FLYBY_ASIDE_M);

    float lead_s = FLYBY_LEAD_S;
    vec3s post_m;
    do {
        post_m = vec3_along(beside_m, jet->velocity_mps, lead_s);
        post_m.z = greater(post_m.z, terrain_height_m(terrain, post_m.x, post_m.y)) + FLYBY_ABOVE_M;
        lead_s /= 2;
    } while (lead_s >= FLYBY_LEAD_LEAST_S && terrain_blocks(terrain, post_m, jet->position_m));
    return post_m;
}

static void fly_by(Mount *mount, const Contact *jet, const Terrain *terrain)
{
    const float lost_m = FLYBY_LOST_S * glms_vec3_norm(jet->velocity_mps) + FLYBY_UNMAGNIFIED_M;
    if (glms_vec3_distance(jet->position_m, mount->post_m) > lost_m ||
        terrain_blocks(terrain, mount->post_m, jet->position_m)) {
        mount->post_m = post_ahead_m(jet, terrain);
    }

    const float range_m = glms_vec3_distance(jet->position_m, mount->post_m);
    mount->magnification = clamp(range_m / FLYBY_UNMAGNIFIED_M, 1, FLYBY_MAGNIFICATION_MAX);
    mount->camera =
        camera_cut((Shot){jet->position_m, way_to(mount->post_m, jet->position_m), SKYWARD, 0});
    mount->camera.eye_m = mount->post_m;
}

void mount_follow(Mount *mount, const Contact *jet, Gaze gaze, const Terrain *terrain,
                  float elapsed_s)
{
    if (mount->vantage == VANTAGE_COCKPIT) {
        sit(mount, jet, gaze, elapsed_s);
    } else if (mount->vantage == VANTAGE_ORBIT) {
        orbit(mount, jet, gaze, elapsed_s);
    } else if (mount->vantage == VANTAGE_FLYBY) {
        fly_by(mount, jet, terrain);
    } else {
        chase(mount, jet, gaze, elapsed_s);
    }
    mount->camera.is_inside = mount->vantage == VANTAGE_COCKPIT;
    mount->camera.seat = jet->seat;
}

Mount mount_cut(Vantage vantage, const Contact *jet, Gaze gaze, const Terrain *terrain)
{
    Mount mount = {
        .vantage = vantage,
        .camera = camera_cut(chase_shot(jet, gaze)),
        .magnification = 1,
        .head = camera_cut(head_shot(jet, gaze)),
        .post_m = post_ahead_m(jet, terrain),
        .orbit_rad = atan2f(jet->velocity_mps.y, jet->velocity_mps.x) + GLM_PI_2f,
    };
    mount_follow(&mount, jet, gaze, terrain, 0);
    return mount;
}

void mount_linger(Mount *mount, const Contact *killer, float elapsed_s)
{
    Camera *camera = &mount->camera;
    Shot shot = {camera->asked.subject_m, camera->axes.forward, SKYWARD, WRECK_DISTANCE_M};
    if (killer != NULL && camera->distance_m > KILLER_SOUGHT_FROM_M) {
        const vec3s way = way_to(shot.subject_m, killer->position_m);
        shot.forward = vec3_unit(glms_vec3_lerp(shot.forward, way, KILLER_TURN_SHARE));
    }
    camera_follow(camera, shot, elapsed_s);
    camera->is_inside = false;
    mount->magnification = 1;
}
