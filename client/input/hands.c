#include "client/input/hands.h"

#include <string.h>

#define AIM_RAD_PER_PX 0.0018F

/* A bump of the desk must not take the jet from the keys. */
#define MOUSE_TAKES_OVER_PX 24.0F

/* Keys move the stick gradually, so that a tap is a small correction. */
#define STICK_PUSH_PER_S 3.5F
#define STICK_RETURN_PER_S 10.0F
#define THROTTLE_PER_S 0.8F

/* One tick's input may reach the server too late, as after a slow frame, so a press of a weapon's
 * button lasts this long. That is too short for a second flare or a second lock. */
enum {
    PRESS_TICKS = 15,
};

Hands hands_create(void)
{
    return (Hands){.aim = vec3_of(1, 0, 0), .throttle = THROTTLE_FULL_DRY};
}

static void move_aim(Hands *hands, float right_px, float down_px, const Axes *screen)
{
    if (hands->grip == GRIP_KEYS) {
        hands->stray_mouse_px += hypotf(right_px, down_px);
        if (hands->stray_mouse_px < MOUSE_TAKES_OVER_PX) {
            return;
        }
        hands->grip = GRIP_MOUSE;
    }

    const vec3s swung = glms_vec3_rotate(hands->aim, -right_px * AIM_RAD_PER_PX, screen->up);
    hands->aim = vec3_unit(glms_vec3_rotate(swung, down_px * AIM_RAD_PER_PX, screen->left));
}

void hands_take_event(Hands *hands, const SDL_Event *event, const Axes *screen)
{
    if (event->type == SDL_MOUSEMOTION) {
        move_aim(hands, (float)event->motion.xrel, (float)event->motion.yrel, screen);
        return;
    }

    const Action action = bindings_action(event);
    if (action == NO_ACTION) {
        return;
    }
    const bool is_key = event->type == SDL_KEYDOWN || event->type == SDL_KEYUP;
    const bool down = event->type == SDL_KEYDOWN || event->type == SDL_MOUSEBUTTONDOWN;
    (is_key ? hands->key_down : hands->button_down)[action] = down;
    hands->tapped[action] = hands->tapped[action] || down;
}

void hands_release(Hands *hands)
{
    memset(hands->key_down, 0, sizeof hands->key_down);
    memset(hands->button_down, 0, sizeof hands->button_down);
    memset(hands->tapped, 0, sizeof hands->tapped);
    hands->launch_ticks = 0;
    hands->flare_ticks = 0;
}

bool hands_hold(const Hands *hands, Action action)
{
    return hands->key_down[action] || hands->button_down[action] || hands->tapped[action];
}

static float axis_of(const Hands *hands, Action negative, Action positive)
{
    return (float)hands_hold(hands, positive) - (float)hands_hold(hands, negative);
}

static float stick_after_tick(float stick, float wanted)
{
    const bool returning = stick * (wanted - stick) < 0;
    const float step = (returning ? STICK_RETURN_PER_S : STICK_PUSH_PER_S) * TICK_S;
    return stick + clamp(wanted - stick, -step, step);
}

static void read_keys(Hands *hands)
{
    const float pitch = axis_of(hands, ACTION_NOSE_DOWN, ACTION_NOSE_UP);
    const float roll = axis_of(hands, ACTION_ROLL_LEFT, ACTION_ROLL_RIGHT);
    const float yaw = axis_of(hands, ACTION_RUDDER_LEFT, ACTION_RUDDER_RIGHT);
    const float push = axis_of(hands, ACTION_THROTTLE_DOWN, ACTION_THROTTLE_UP);

    hands->pitch = stick_after_tick(hands->pitch, pitch);
    hands->roll = stick_after_tick(hands->roll, roll);
    hands->yaw = stick_after_tick(hands->yaw, yaw);
    hands->throttle = clamp(hands->throttle + push * THROTTLE_PER_S * TICK_S, 0, 1);

    if (pitch != 0 || roll != 0) {
        hands->grip = GRIP_KEYS;
        hands->stray_mouse_px = 0;
    }
}

static Controls steer(Hands *hands, const View *view)
{
    const Controls keys = controls_quantise(hands->pitch, hands->roll, hands->yaw, hands->throttle);
    if (hands->grip == GRIP_KEYS || !hands->flying) {
        return keys;
    }

    const Steering steering = {
        .aim = hands->aim,
        .swing_radps = aim_tracker_follow(&hands->tracker, hands->aim, TICK_S),
        .throttle = hands->throttle,
    };
    Controls controls = autopilot_follow(steering, &view->self.flight, view_airframe(view));
    if (keys.yaw != 0) {
        controls.yaw = keys.yaw;
    }
    return controls;
}

static void aim_ahead(Hands *hands, const OwnJet *jet)
{
    hands->aim = attitude_axes(jet->flight.attitude).forward;
    hands->tracker = (AimTracker){0};
}

void hands_notice_spawn(Hands *hands, const OwnJet *jet)
{
    const bool flying = jet->status == JET_FLYING;
    if (flying && (!hands->flying || hands->life != jet->life)) {
        aim_ahead(hands, jet);
        hands->throttle = THROTTLE_FULL_DRY;
    }
    hands->flying = flying;
    hands->life = jet->life;
}

static bool is_pressed(const Hands *hands, Action action, int *ticks_left)
{
    *ticks_left = hands->tapped[action] ? PRESS_TICKS : *ticks_left - (*ticks_left > 0);
    return *ticks_left > 0 || hands_hold(hands, action);
}

Controls hands_fly(Hands *hands, const View *view)
{
    hands_notice_spawn(hands, &view->self);
    read_keys(hands);
    if (hands->flying && hands->grip == GRIP_KEYS) {
        aim_ahead(hands, &view->self);
    }

    Controls controls = steer(hands, view);
    controls.fire = hands_hold(hands, ACTION_FIRE);
    controls.launch = is_pressed(hands, ACTION_LAUNCH, &hands->launch_ticks);
    controls.flare = is_pressed(hands, ACTION_FLARE, &hands->flare_ticks);
    memset(hands->tapped, 0, sizeof hands->tapped);
    return controls;
}
