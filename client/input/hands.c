#include "client/input/hands.h"

#define AIM_RAD_PER_PX 0.0018F
#define AIM_AXIS_RADPS 1.6F
#define ZOOMED_AIM_SHARE 0.45F

/* A trackpad is small: slow strokes must stay fine, and a quick one reach far. */
#define STROKE_FADE_S 0.1F
#define SLOW_STROKE_PX_PER_S 400.0F
#define QUICK_STROKE_PX_PER_S 2400.0F
#define QUICK_STROKE_GAIN_MAX 2.5F /* added to 1, at the greatest acceleration */

#define LOOK_RAD_PER_PX 0.004F
#define LOOK_ROUND_RAD GLM_PIf
#define LOOK_UP_RAD 1.4F
#define LOOK_AXIS_ROUND_RAD 2.6F
#define GLANCE_UP_RAD 1.0F

/* A bump of the desk, or a worn sensor's jitter, must not take the jet from what flies it. */
#define MOUSE_TAKES_OVER_PX 24.0F
#define STICK_TAKES_OVER 0.06F
#define LEVER_TAKES_OVER 0.03F

/* Keys move the stick gradually, so that a tap is a small correction. */
#define STICK_PUSH_PER_S 3.5F
#define STICK_RETURN_PER_S 10.0F
#define THROTTLE_PER_S 0.8F

/* One tick's input may reach the server too late, as after a slow frame, so a press of a weapon's
 * button lasts this long. That is too short for a second flare or a second lock. */
enum {
    PRESS_TICKS = 15,
};

Hands hands_create(const Bindings *bindings, const Devices *devices)
{
    return (Hands){
        .bindings = bindings,
        .devices = devices,
        .family = FAMILY_MOUSE,
        .aim = vec3_of(1, 0, 0),
        .throttle = THROTTLE_FULL_DRY,
    };
}

bool hands_hold(const Hands *hands, Action action)
{
    return grasp_holds(&hands->grasp, action);
}

static float axis_of(const Hands *hands, Axis axis)
{
    return grasp_axis(&hands->grasp, hands->bindings, axis);
}

static void swing_aim(Hands *hands, float right_rad, float up_rad, const Axes *screen)
{
    const float share = hands_hold(hands, ACTION_ZOOM) ? ZOOMED_AIM_SHARE : 1;
    const vec3s swung = glms_vec3_rotate(hands->aim, -right_rad * share, screen->up);
    hands->aim = vec3_unit(glms_vec3_rotate(swung, -up_rad * share, screen->left));
    hands->grip = GRIP_MOUSE;
}

static Look look_of(float right_rad, float up_rad)
{
    return (Look){
        .turned = right_rad != 0 || up_rad != 0,
        .right_rad = clamp(right_rad, -LOOK_ROUND_RAD, LOOK_ROUND_RAD),
        .up_rad = clamp(up_rad, -LOOK_UP_RAD, LOOK_UP_RAD),
    };
}

static void take_motion(Hands *hands, const SDL_MouseMotionEvent *motion, const Axes *screen)
{
    const Tuning *tuning = &hands->bindings->mouse;
    const float quickness =
        ramp(hands->stroke_px / STROKE_FADE_S, SLOW_STROKE_PX_PER_S, QUICK_STROKE_PX_PER_S);
    const float gain =
        tuning->sensitivity * (1 + tuning->curve * QUICK_STROKE_GAIN_MAX * quickness);
    const float right_px = (float)motion->xrel * gain;
    const float up_px = (float)motion->yrel * (tuning->inverted ? gain : -gain);
    const float travel_px = hypotf((float)motion->xrel, (float)motion->yrel);
    hands->stroke_px += travel_px;

    if (hands_hold(hands, ACTION_FREE_LOOK)) {
        hands->mouse_look = look_of(hands->mouse_look.right_rad + right_px * LOOK_RAD_PER_PX,
                                    hands->mouse_look.up_rad + up_px * LOOK_RAD_PER_PX);
        return;
    }
    hands->stray_mouse_px += travel_px;
    if (hands->grip == GRIP_MOUSE || hands->stray_mouse_px >= MOUSE_TAKES_OVER_PX) {
        swing_aim(hands, right_px * AIM_RAD_PER_PX, up_px * AIM_RAD_PER_PX, screen);
        hands->family = FAMILY_MOUSE;
    }
}

static vec2s stick_of(const Hands *hands)
{
    return (vec2s){{axis_of(hands, AXIS_ROLL), axis_of(hands, AXIS_PITCH)}};
}

static Action take_report(Hands *hands, InputReport report)
{
    const vec2s stick = stick_of(hands);
    const Action pressed =
        grasp_take_report(&hands->grasp, hands->bindings, hands->devices, report);

    /* Whoever aims with the mouse has the other hand on the keys. */
    const Family family = source_family(report.source);
    const bool steers = hands->grip == GRIP_KEYS && !glms_vec2_eqv(stick, stick_of(hands));
    if (pressed != NO_ACTION || steers) {
        const bool beside_mouse = family == FAMILY_KEYBOARD && hands->grip == GRIP_MOUSE;
        hands->family = beside_mouse ? FAMILY_MOUSE : family;
    }
    return pressed;
}

/* With the stick gone, the autopilot holds the course and levels the wings. */
static void take_unplugging(Hands *hands)
{
    grasp_drop_unplugged(&hands->grasp, hands->bindings, hands->devices);

    float reading = 0;
    const Source pitch = hands->bindings->axes[AXIS_PITCH][hands->family].source;
    if (hands->family >= FAMILY_GAMEPAD && !devices_read_axis(hands->devices, pitch, &reading)) {
        hands->grip = GRIP_MOUSE;
        hands->family = FAMILY_MOUSE;
        hands->stick_left_at = stick_of(hands);
    }
}

Action hands_take_event(Hands *hands, const SDL_Event *event, const Axes *screen)
{
    Action pressed = NO_ACTION;
    hands->released = false;
    if (event->type == SDL_WINDOWEVENT && event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
        hands_release(hands);
    } else if (event->type == SDL_JOYDEVICEREMOVED) {
        take_unplugging(hands);
    } else if (event->type == SDL_MOUSEMOTION) {
        take_motion(hands, &event->motion, screen);
    } else {
        pressed = take_report(hands, input_report_of(hands->devices, event));
    }
    return pressed;
}

static Look glance_of(const Hands *hands)
{
    const float side = grasp_pair(&hands->grasp, ACTION_LOOK_LEFT, ACTION_LOOK_RIGHT);
    const float up_rad = hands_hold(hands, ACTION_LOOK_UP) ? GLANCE_UP_RAD : 0;
    if (hands_hold(hands, ACTION_LOOK_BACK)) {
        return look_of(side == 0 ? GLM_PIf : side * (GLM_PI_2f + GLM_PI_4f), up_rad);
    }
    return look_of(side * GLM_PI_2f, up_rad);
}

void hands_update(Hands *hands, const Axes *screen, float elapsed_s)
{
    hands->stroke_px *= expf(-elapsed_s / STROKE_FADE_S);

    const float right = axis_of(hands, AXIS_AIM_RIGHT);
    const float up = axis_of(hands, AXIS_AIM_UP);
    if (right != 0 || up != 0) {
        const float reach_rad = AIM_AXIS_RADPS * elapsed_s;
        swing_aim(hands, right * reach_rad, up * reach_rad, screen);
    }

    if (!hands_hold(hands, ACTION_FREE_LOOK)) {
        hands->mouse_look = (Look){0};
    }
    const Look glance = glance_of(hands);
    hands->look = look_of(hands->mouse_look.right_rad + glance.right_rad +
                              axis_of(hands, AXIS_LOOK_RIGHT) * LOOK_AXIS_ROUND_RAD,
                          hands->mouse_look.up_rad + glance.up_rad +
                              axis_of(hands, AXIS_LOOK_UP) * LOOK_UP_RAD);
}

void hands_release(Hands *hands)
{
    hands->grasp = (Grasp){0};
    hands->released = true;
    hands->launch_ticks = 0;
    hands->flare_ticks = 0;
    hands->stick_left_at = (vec2s){0};
    hands->look = (Look){0};
}

static float stick_after_tick(float stick, float wanted)
{
    const bool returning = stick * (wanted - stick) < 0;
    const float step = (returning ? STICK_RETURN_PER_S : STICK_PUSH_PER_S) * TICK_S;
    return stick + clamp(wanted - stick, -step, step);
}

static void read_stick(Hands *hands)
{
    const float pitch = grasp_pair(&hands->grasp, ACTION_NOSE_DOWN, ACTION_NOSE_UP);
    const float roll = grasp_pair(&hands->grasp, ACTION_ROLL_LEFT, ACTION_ROLL_RIGHT);
    const float yaw = grasp_pair(&hands->grasp, ACTION_RUDDER_LEFT, ACTION_RUDDER_RIGHT);
    hands->key_pitch = stick_after_tick(hands->key_pitch, pitch);
    hands->key_roll = stick_after_tick(hands->key_roll, roll);
    hands->key_yaw = stick_after_tick(hands->key_yaw, yaw);

    /* It is moving that takes over, so a stick that rests off centre cannot lock the mouse out. */
    const vec2s stick = stick_of(hands);
    const bool moved = glms_vec2_distance(stick, hands->stick_left_at) > STICK_TAKES_OVER;
    if (pitch != 0 || roll != 0 || moved) {
        hands->grip = GRIP_KEYS;
        hands->stray_mouse_px = 0;
        hands->stick_left_at = stick;
    }
}

/* From 0 to 1. A lever sends no event until it moves, so it has to be asked. */
static bool read_lever(const Hands *hands, float *lever)
{
    for (Family family = FAMILY_JOYSTICK; family >= FAMILY_GAMEPAD; family--) {
        const AxisBinding *binding = &hands->bindings->axes[AXIS_THROTTLE][family];
        float reading = 0;
        if (devices_read_axis(hands->devices, binding->source, &reading)) {
            const float travel = source_is_trigger(binding->source) ? 2 * reading - 1 : reading;
            *lever = (1 + tuning_apply(binding->tuning, AXIS_THROTTLE, travel)) / 2;
            return true;
        }
    }
    return false;
}

static void read_throttle(Hands *hands)
{
    const float push = grasp_pair(&hands->grasp, ACTION_THROTTLE_DOWN, ACTION_THROTTLE_UP);
    const bool had_lever = hands->has_lever;
    float lever = 0;
    hands->has_lever = read_lever(hands, &lever);

    if (!hands->has_lever || !had_lever || push != 0) {
        hands->lever_rules = false;
        hands->lever_left_at = lever;
    } else if (fabsf(lever - hands->lever_left_at) > LEVER_TAKES_OVER) {
        hands->lever_rules = true;
    }

    if (hands->lever_rules && !hands->released) {
        hands->throttle = lever;
    }
    hands->throttle = clamp(hands->throttle + push * THROTTLE_PER_S * TICK_S, 0, 1);
}

static Controls steer(Hands *hands, const View *view)
{
    const Controls stick = controls_quantise(
        hands->key_pitch + axis_of(hands, AXIS_PITCH), hands->key_roll + axis_of(hands, AXIS_ROLL),
        hands->key_yaw + axis_of(hands, AXIS_RUDDER), hands->throttle);
    if (hands->grip == GRIP_KEYS || !hands->flying) {
        return stick;
    }

    const Steering steering = {
        .aim = hands->aim,
        .swing_radps = aim_tracker_follow(&hands->tracker, hands->aim, TICK_S),
        .throttle = hands->throttle,
    };
    Controls controls = autopilot_follow(steering, &view->self.flight, view_airframe(view));
    if (stick.yaw != 0) {
        controls.yaw = stick.yaw;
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
        hands->has_lever = read_lever(hands, &hands->throttle);
        hands->lever_rules = hands->has_lever;
    }
    hands->flying = flying;
    hands->life = jet->life;
}

static bool is_pressed(const Hands *hands, Action action, int *ticks_left)
{
    *ticks_left = hands->grasp.tapped[action] ? PRESS_TICKS : *ticks_left - (*ticks_left > 0);
    return *ticks_left > 0 || hands_hold(hands, action);
}

Controls hands_fly(Hands *hands, const View *view)
{
    hands_notice_spawn(hands, &view->self);
    read_stick(hands);
    read_throttle(hands);
    if (hands->flying && hands->grip == GRIP_KEYS) {
        aim_ahead(hands, &view->self);
    }

    Controls controls = steer(hands, view);
    controls.fire = hands_hold(hands, ACTION_FIRE);
    controls.launch = is_pressed(hands, ACTION_LAUNCH, &hands->launch_ticks);
    controls.flare = is_pressed(hands, ACTION_FLARE, &hands->flare_ticks);
    grasp_end_tick(&hands->grasp);
    return controls;
}
