#include "client/app/flying.h"

#include "client/input/choosing.h"
#include "common/pilot/reflex.h"
#include "common/sys/clock.h"

enum {
    MINDED_TICKS = 20 * TICKS_PER_S,
};

Flying flying_create(Studio *studio, bool has_autopilot, bool has_company)
{
    flashback_reset(&studio->flashback);
    return (Flying){
        .studio = studio,
        .has_autopilot = has_autopilot,
        .has_company = has_company,
        .hands = hands_create(&studio->preferences.bindings, &studio->devices),
        .chaser = chaser_create(FLAWS_NONE, clock_seed()),
        .pupil = pupil_create(FLAWS_NONE, clock_seed()),
        .director = director_create(),
        .hud = hud_create(),
    };
}

void flying_mind_the_jet(Flying *flying)
{
    flying->minded_ticks = flying->has_company ? MINDED_TICKS : 0;
}

static Controls fly_unattended(Hands *hands, const View *view)
{
    hands_aim_ahead(hands);
    const vec3s level = vec3_unit(vec3_of(hands->nose.x, hands->nose.y, 0));
    const Steering onward = {.aim = level, .throttle = hands->throttle.setting};
    const Steering steering = reflex_avoid_ground(reflex_stay_inside(onward, view), view);
    return autopilot_follow(steering, &view->self.flight, view_airframe(view));
}

static Controls fly(void *context, const View *view)
{
    Flying *flying = context;
    const Controls by_hand = hands_fly(&flying->hands, view);
    if (flying->has_autopilot) {
        return flying->lesson.stage == LESSON_NONE
                   ? chaser_fly(&flying->chaser, view)
                   : pupil_fly(&flying->pupil, view, &flying->lesson);
    }

    const bool is_in_menu = menu_screen(&flying->studio->menu) != SCREEN_NONE;
    flying->minded_ticks = is_in_menu ? SDL_max(flying->minded_ticks - 1, 0) : 0;
    const bool is_minded = flying->minded_ticks > 0 && view->self.status == JET_FLYING;
    return is_minded ? fly_unattended(&flying->hands, view) : by_hand;
}

Pilot flying_pilot(Flying *flying)
{
    return (Pilot){flying, fly};
}

bool flying_is_by_hand(const Flying *flying, const Scene *scene)
{
    return !flying->has_autopilot && !scene_is_spectated(scene);
}

Action flying_take_event(Flying *flying, Session *session, const Scene *scene,
                         const SDL_Event *event)
{
    const Saying *message = NULL;
    if (radio_take_event(&flying->radio, event, &message)) {
        if (message != NULL) {
            session_say(session, message->is_for_team, message->words.text);
        }
        return NO_ACTION;
    }

    const Action action = hands_take_event(&flying->hands, event, &flying->director.camera.axes);
    if (action == ACTION_FIRE && flashback_skip(&flying->studio->flashback)) {
        return NO_ACTION;
    }
    hud_take_action(&flying->hud, &scene->view, action);
    director_take_action(&flying->director, &scene->view, action);

    Choice choice;
    if (!tuition_is_on(&scene->tuition) && choosing_take_event(scene, event, action, &choice)) {
        session_choose(session, choice);
        hud_show_choice(&flying->hud);
    }
    if (action == ACTION_RADIO && flying->has_company) {
        flying->radio.is_open = !flying->radio.is_open;
    }
    return action;
}

void flying_take_over(Flying *flying, const OwnJet *jet)
{
    Hands *hands = &flying->hands;
    hands_notice_spawn(hands, jet);
    if (!hands->throttle.follows_lever) {
        hands->throttle.setting = jet->flight.power;
    }
}

void flying_steer(Flying *flying, float elapsed_s)
{
    hands_update(&flying->hands, &flying->director.camera.axes, elapsed_s);
}

/* NULL unless the mouse steers. */
static const vec3s *mouse_aim(const Flying *flying, const Scene *scene)
{
    const Hands *hands = &flying->hands;
    return flying_is_by_hand(flying, scene) && hands->grip == GRIP_MOUSE ? &hands->aim : NULL;
}

static void roll_kill_camera(Flying *flying, const Scene *scene)
{
    Flashback *flashback = &flying->studio->flashback;
    if (flying->studio->preferences.kill_camera && !tuition_is_on(&scene->tuition)) {
        flashback_update(flashback, scene);
    } else {
        flashback_reset(flashback);
    }
    kill_camera_update(&flying->kill_camera, flashback);
}

void flying_update(Flying *flying, const Scene *scene, float elapsed_s)
{
    const Preferences *preferences = &flying->studio->preferences;
    Hands *hands = &flying->hands;
    hands_notice_spawn(hands, &scene->view.self);
    flying->lesson = scene->tuition.report;
    hud_update(&flying->hud, scene, elapsed_s);

    const bool eyes_target = hands_hold(hands, ACTION_LOOK_AT_TARGET);
    const Gaze gaze = {
        .aim = mouse_aim(flying, scene),
        .banks = flying_is_by_hand(flying, scene) && hands->grip == GRIP_KEYS,
        .look_at = eyes_target ? view_contact(&scene->view, flying->hud.target) : NULL,
        .look_right_rad = hands->look.right_rad,
        .look_up_rad = hands->look.up_rad,
        .zooms = hands_hold(hands, ACTION_ZOOM),
        .field_of_view_deg = preferences->field_of_view_deg,
        .less_shake = preferences->less_shake,
        .stands_back = flying->hud.shows_thoughts && scene->insight.is_offered,
    };
    director_update(&flying->director, scene, gaze, elapsed_s);
    roll_kill_camera(flying, scene);
}

const Scene *flying_scene(const Flying *flying, const Scene *live)
{
    const Scene *past = flashback_scene(&flying->studio->flashback);
    return past != NULL ? past : live;
}

const Camera *flying_camera(const Flying *flying)
{
    return flying->kill_camera.is_rolling ? &flying->kill_camera.camera : &flying->director.camera;
}

void flying_draw_hud(const Flying *flying, const Scene *scene)
{
    const Outlook outlook = {
        .camera = flying_camera(flying),
        .preferences = &flying->studio->preferences,
        .prompts = {flying->hands.bindings, flying->hands.family},
        .aim = mouse_aim(flying, scene),
        .watched = (SeatId)(flying->kill_camera.is_rolling ? NO_SEAT : flying->director.watched),
        .wants_scores = hands_hold(&flying->hands, ACTION_SCORES),
        .is_typing = menu_screen(&flying->studio->menu) == SCREEN_CHAT,
        .radio = flying->radio,
        .flashback = &flying->studio->flashback,
        .perch = flying->kill_camera.perch,
    };
    hud_draw(&flying->hud, flying->studio->canvas, scene, &outlook);
}
