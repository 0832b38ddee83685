#include "tests/sound/booth.h"

#include <stdlib.h>

#include "tests/support/scenes.h"
#include "tests/support/testing.h"

#define CHASE_DISTANCE_M 23.0F

enum {
    /* A real device mixes about this much at a time, whatever the frame rate. */
    PERIOD_FRAMES = 1024,
};

int booth_open(void **state)
{
    /* Even for a loopback device, OpenAL would look for the desktop's sound server. */
    setenv("ALSOFT_DRIVERS", "null", 1);

    Booth *booth = calloc(1, sizeof *booth);
    assert_non_null(booth);
    booth->audio = audio_open_loopback();
    assert_non_null(booth->audio);

    booth->scene = scene_in_play();
    booth->volumes = preferences_default().volumes;
    booth->frame_s = 1.0 / 60;
    *state = booth;
    return 0;
}

int booth_close(void **state)
{
    Booth *booth = *state;
    audio_close(booth->audio);
    tape_free(&booth->tape);
    free(booth);
    return 0;
}

static Camera camera_of(const Booth *booth, const FlightState *jet)
{
    Axes axes = attitude_axes(jet->attitude);
    if (booth->looks_back) {
        axes.forward = glms_vec3_negate(axes.forward);
        axes.left = glms_vec3_negate(axes.left);
    }
    const float behind_m = booth->is_inside ? 0 : CHASE_DISTANCE_M;
    return (Camera){
        .eye_m = vec3_along(jet->position_m, axes.forward, -behind_m),
        .axes = axes,
        .is_inside = booth->is_inside,
    };
}

void booth_take(Booth *booth, const Scene *scene)
{
    const Camera camera = camera_of(booth, &scene->view.self.flight);
    audio_update(booth->audio, scene, &camera, booth->volumes, booth->now_s);

    booth->now_s += booth->frame_s;
    while (booth->tape.count < booth->now_s * AUDIO_LOOPBACK_RATE_HZ) {
        StereoFrame frames[PERIOD_FRAMES];
        audio_render(booth->audio, frames, PERIOD_FRAMES);
        tape_append(&booth->tape, frames, PERIOD_FRAMES);
    }
}

static void fly_on(Scene *scene, float elapsed_s)
{
    View *view = &scene->view;
    FlightState *own = &view->self.flight;
    own->position_m = vec3_along(own->position_m, own->velocity_mps, elapsed_s);
    for (int i = 0; i < view->contact_count; i++) {
        Contact *jet = &view->contacts[i];
        jet->position_m = vec3_along(jet->position_m, jet->velocity_mps, elapsed_s);
    }
    for (int i = 0; i < view->missile_count; i++) {
        Motion *missile = &view->missiles[i].motion;
        missile->position_m = vec3_along(missile->position_m, missile->velocity_mps, elapsed_s);
    }

    scene->time_s += (double)elapsed_s;
    scene->headline.age_s += elapsed_s;
    for (int i = 0; i < scene->feed_count; i++) {
        scene->feed[i].age_s += elapsed_s;
    }
    effects_advance(&scene->effects, &view->catalog->cannon, view->terrain, elapsed_s);
}

void booth_run(Booth *booth, float seconds)
{
    for (const double end_s = booth->now_s + (double)seconds - booth->frame_s / 2;
         booth->now_s < end_s;) {
        booth_take(booth, &booth->scene);
        if (!booth->scene.match.is_paused) {
            fly_on(&booth->scene, (float)booth->frame_s);
        }
    }
}

Signal booth_last(const Booth *booth, Ear ear, float seconds)
{
    const float now_s = (float)booth->now_s;
    return signal_between(tape_signal(&booth->tape, ear), greater(now_s - seconds, 0), now_s);
}

Signal booth_listen(Booth *booth, float seconds)
{
    booth_run(booth, seconds);
    return booth_last(booth, EAR_LEFT, seconds);
}
