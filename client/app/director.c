#include "client/app/director.h"

#define CHASE_DISTANCE_M 23.0F
#define AFTERBURNER_SETBACK_M 3.0F
#define STANDING_BACK_M 70.0F
#define WAY_SHARE 0.9F /* below 1, so that a tail slide cannot cancel the nose */
#define WRECK_DISTANCE_M 130.0F
#define WRECK_LINGER_S 2.5F
#define WAITING_HEIGHT_M 3000.0F

/* The aim must rest this long before a camera that is upside down rolls upright. */
#define LOOP_PATIENCE_S 0.6F
#define LOOPING_LEAD_RAD 0.004F

static const vec3s SKYWARD = {{0, 0, 1}};

Director director_create(void)
{
    const Shot waiting = {vec3_of(0, 0, WAITING_HEIGHT_M), vec3_of(1, 0, 0), SKYWARD, 0};
    return (Director){
        .camera = camera_cut(waiting),
        .subject_m = waiting.subject_m,
        .subject = NO_SEAT,
        .watched = NO_SEAT,
        .lingered_s = WRECK_LINGER_S,
    };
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

void director_watch_next(Director *director, const View *view)
{
    if (director->watched != NO_SEAT) {
        director->watched = flying_after(view, director->watched, 1);
    }
}

void director_watch_previous(Director *director, const View *view)
{
    if (director->watched != NO_SEAT) {
        director->watched = flying_after(view, director->watched, -1);
    }
}

static Shot chase_shot(vec3s position_m, versors attitude, float power, Gaze gaze)
{
    const Axes axes = attitude_axes(attitude);
    return (Shot){
        .subject_m = position_m,
        .forward = gaze.aim != NULL ? *gaze.aim : axes.forward,
        .up = gaze.banks ? axes.up : SKYWARD,
        .distance_m = CHASE_DISTANCE_M + AFTERBURNER_SETBACK_M * ramp(power, THROTTLE_FULL_DRY, 1),
    };
}

static void follow(Director *director, SeatId seat, uint8_t life, Shot shot, float elapsed_s)
{
    if (seat == director->subject && life == director->life) {
        camera_follow(&director->camera, shot, elapsed_s);
    } else {
        director->camera = camera_cut(shot);
    }
    director->subject_m = shot.subject_m;
    director->subject = seat;
    director->life = life;
    director->lingered_s = 0;
}

/* Backs away from where the subject was last seen, for a view of its end. */
static void linger(Director *director, float elapsed_s)
{
    const Shot shot = {director->subject_m, director->camera.axes.forward, SKYWARD,
                       WRECK_DISTANCE_M};
    camera_follow(&director->camera, shot, elapsed_s);
    director->lingered_s += elapsed_s;
}

/* Rolling upright over the top of a loop would reverse the mouse in the middle of its stroke. */
static bool is_looping(Director *director, vec3s aim, float elapsed_s)
{
    const Axes *axes = &director->camera.axes;
    const bool pitching = fabsf(glms_vec3_dot(aim, axes->up)) > LOOPING_LEAD_RAD;
    director->aim_rested_s = pitching ? 0 : director->aim_rested_s + elapsed_s;
    return axes->up.z < 0 && director->aim_rested_s < LOOP_PATIENCE_S;
}

static void follow_own(Director *director, const View *view, Gaze gaze, float elapsed_s)
{
    const FlightState *own = &view->self.flight;
    Shot shot = chase_shot(own->position_m, own->attitude, own->power, gaze);

    const bool same_life = view->seat == director->subject && view->self.life == director->life;
    if (same_life && gaze.aim != NULL && is_looping(director, *gaze.aim, elapsed_s)) {
        shot.up = director->camera.axes.up;
    }
    director->watched = NO_SEAT;
    follow(director, view->seat, view->self.life, shot, elapsed_s);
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

static void follow_watched(Director *director, const Contact *jet, Gaze gaze, float elapsed_s)
{
    const Shot shot = gaze.stands_back
                          ? standing_back_shot(jet)
                          : chase_shot(jet->position_m, jet->attitude, jet->power, (Gaze){0});
    follow(director, jet->seat, jet->life, shot, elapsed_s);
}

static void choose_shot(Director *director, const Scene *scene, Gaze gaze, float elapsed_s)
{
    const View *view = &scene->view;
    if (view->self.status == JET_FLYING) {
        follow_own(director, view, gaze, elapsed_s);
        return;
    }

    const bool is_out_of_play = scene_is_spectated(scene) || scene_own_standing(scene).eliminated;
    if (is_out_of_play && director->lingered_s >= WRECK_LINGER_S) {
        director->watched = flying_after(view, director->watched, 1);
    }

    const Contact *jet = view_contact(view, director->watched);
    if (jet != NULL && jet->status == JET_FLYING) {
        follow_watched(director, jet, gaze, elapsed_s);
    } else {
        linger(director, elapsed_s);
    }
}

void director_update(Director *director, const Scene *scene, Gaze gaze, float elapsed_s)
{
    choose_shot(director, scene, gaze, elapsed_s);
    camera_clear_ground(&director->camera, scene->view.terrain);
}
