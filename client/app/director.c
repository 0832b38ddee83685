#include "client/app/director.h"

#define WRECK_LINGER_S 2.5F
#define WAITING_HEIGHT_M 3000.0F

#define ZOOM_MAGNIFICATION 2.5F
#define ZOOM_RESPONSE_S 0.08F

/* Both rates are slow enough for 30 frames a second to show. */
#define SHAKE_ACROSS_RADPS 53.0
#define SHAKE_UP_RADPS 67.0
#define HIT_SHAKE_RAD 0.008F
#define HIT_SHAKE_S 0.35F

Director director_create(void)
{
    const Shot waiting = {vec3_of(0, 0, WAITING_HEIGHT_M), vec3_of(1, 0, 0), vec3_of(0, 0, 1), 0};
    return (Director){
        .camera = camera_cut(waiting),
        .mount = {.camera = camera_cut(waiting), .magnification = 1},
        .magnification = 1,
        .subject = NO_SEAT,
        .watched = NO_SEAT,
        .lingered_s = WRECK_LINGER_S,
    };
}

static void next_vantage(Director *director)
{
    const Vantage end = director->watched == NO_SEAT ? VANTAGE_ORBIT : VANTAGE_COUNT;
    director->vantage = director->vantage + 1 < end ? director->vantage + 1 : VANTAGE_CHASE;
    director->subject = NO_SEAT;
}

/* The first flying jet from this seat in steps of 1 or -1, going round. */
static SeatId flying_after(const View *view, SeatId seat, int step)
{
    SeatId nearest = NO_SEAT;
    int fewest_steps = SEATS_MAX;
    for (int i = 0; i < view->contact_count; i++) {
        const Contact *contact = &view->contacts[i];
        const int steps = ((contact->seat - seat) * step - 1 + SEATS_MAX) % SEATS_MAX;
        if (contact->status == JET_FLYING && steps < fewest_steps) {
            nearest = contact->seat;
            fewest_steps = steps;
        }
    }
    return nearest;
}

void director_take_action(Director *director, const View *view, Action action)
{
    const bool is_watching = director->watched != NO_SEAT;
    if (action == ACTION_CAMERA) {
        next_vantage(director);
    } else if (is_watching && (action == ACTION_FIRE || action == ACTION_ROLL_RIGHT ||
                               action == ACTION_RUDDER_RIGHT || action == ACTION_NEXT_TARGET)) {
        director->watched = flying_after(view, director->watched, 1);
    } else if (is_watching && (action == ACTION_ROLL_LEFT || action == ACTION_RUDDER_LEFT)) {
        director->watched = flying_after(view, director->watched, -1);
    }
}

void director_cut_to(Director *director, const View *view, SeatId seat, Gaze gaze)
{
    director->is_loyal = true;
    director->watched = seat;
    director->subject = NO_SEAT;

    const Contact *jet = view_contact(view, seat);
    if (jet != NULL && jet->status == JET_WRECKED) {
        director->mount = mount_cut(VANTAGE_CHASE, jet, gaze, view->terrain);
        mount_linger(&director->mount, NULL, WRECK_LINGER_S);
    }
}

static void follow(Director *director, const View *view, const Contact *jet, Gaze gaze,
                   float elapsed_s)
{
    if (jet->seat == director->subject && jet->life == director->life) {
        mount_follow(&director->mount, jet, gaze, view->terrain, elapsed_s);
    } else {
        director->mount = mount_cut(director->vantage, jet, gaze, view->terrain);
    }
    director->subject = jet->seat;
    director->life = jet->life;
    director->lingered_s = 0;
}

static void follow_own(Director *director, const View *view, Gaze gaze, float elapsed_s)
{
    const Contact own = jet_contact(&view->self, view->seat);
    director->watched = NO_SEAT;
    if (director->vantage >= VANTAGE_ORBIT) {
        next_vantage(director);
    }
    gaze.stands_back = false;
    follow(director, view, &own, gaze, elapsed_s);
}

static void choose_shot(Director *director, const Scene *scene, Gaze gaze, float elapsed_s)
{
    const View *view = &scene->view;
    if (view->self.status == JET_FLYING) {
        follow_own(director, view, gaze, elapsed_s);
        return;
    }

    const bool is_out_of_play = scene_is_spectated(scene) || scene_own_standing(scene).eliminated;
    if (is_out_of_play && !director->is_loyal && director->lingered_s >= WRECK_LINGER_S) {
        director->watched = flying_after(view, director->watched, 1);
    }

    const Contact *jet = view_contact(view, director->watched);
    if (jet != NULL && jet->status == JET_FLYING) {
        gaze.aim = NULL;
        gaze.banks = false;
        follow(director, view, jet, gaze, elapsed_s);
    } else {
        const SeatId killer =
            (SeatId)(director->watched == NO_SEAT ? scene_killer(scene) : NO_SEAT);
        mount_linger(&director->mount, view_contact(view, killer), elapsed_s);
        director->lingered_s += elapsed_s;
    }
}

static void fit_lens(Director *director, Gaze gaze, float elapsed_s)
{
    director->magnification = mix(director->magnification, gaze.zooms ? ZOOM_MAGNIFICATION : 1,
                                  camera_eased_share(elapsed_s, ZOOM_RESPONSE_S));
    const float half_height = gaze.field_of_view_deg > 0
                                  ? tanf(gaze.field_of_view_deg * RADIANS_PER_DEGREE / 2)
                                  : CAMERA_HALF_HEIGHT;
    director->camera.half_height =
        half_height / (director->magnification * director->mount.magnification);
}

/* A function of the time alone, so every frame rate samples the same motion. */
static void shake(Camera *camera, const Scene *scene, float strength)
{
    const float swing_rad =
        strength * HIT_SHAKE_RAD * ramp(scene->since_hit_taken_s, HIT_SHAKE_S, 0);
    const float across_rad = swing_rad * (float)sin(scene->time_s * SHAKE_ACROSS_RADPS);
    const float up_rad = swing_rad * (float)sin(scene->time_s * SHAKE_UP_RADPS);

    Axes *axes = &camera->axes;
    axes->forward =
        vec3_unit(vec3_along(vec3_along(axes->forward, axes->left, across_rad), axes->up, up_rad));
    axes->left = vec3_unit(glms_vec3_cross(axes->up, axes->forward));
    axes->up = glms_vec3_cross(axes->forward, axes->left);
}

void director_update(Director *director, const Scene *scene, Gaze gaze, float elapsed_s)
{
    choose_shot(director, scene, gaze, elapsed_s);
    director->camera = director->mount.camera;
    fit_lens(director, gaze, elapsed_s);
    if (!gaze.less_shake) {
        shake(&director->camera, scene, 1 / director->magnification);
    }
    camera_clear_ground(&director->camera, scene->view.terrain);
}
