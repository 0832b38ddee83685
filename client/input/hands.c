#include "client/input/hands.h"

#include "client/input/chords.h"

#define AIM_RAD_PER_PX 0.0018F
#define AIM_AXIS_RADPS 1.3F
#define ZOOMED_AIM_SHARE 0.45F

/* A thumbstick that is held over means "keep turning", so its aim must wait for the jet. */
#define LEASH_TIGHTENS_RAD 0.5F
#define LEASH_HOLDS_RAD 0.8F

/* Shorter frames than this may see no report of the mouse, and the next one two. */
#define TRACKING_STEP_MIN_S 0.012F

/* A bump of the desk, or a worn sensor's jitter, must not take the jet from what flies it. */
#define MOUSE_TAKES_OVER_PX 24.0F
#define STICK_TAKES_OVER 0.06F

/* Keys move the stick gradually, so that a tap is a small correction. */
#define STICK_PUSH_PER_S 3.5F
#define STICK_RETURN_PER_S 10.0F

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
        .family = devices->family,
        .aim = vec3_of(1, 0, 0),
        .throttle = {.setting = THROTTLE_FULL_DRY},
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

static vec2s stick_axes(const Hands *hands)
{
    return (vec2s){{axis_of(hands, AXIS_ROLL), axis_of(hands, AXIS_PITCH)}};
}

static bool steers_by_keys(const Hands *hands)
{
    return grasp_pair(&hands->grasp, ACTION_NOSE_DOWN, ACTION_NOSE_UP) != 0 ||
           grasp_pair(&hands->grasp, ACTION_ROLL_LEFT, ACTION_ROLL_RIGHT) != 0;
}

/* With the head turned away, the screen's axes would swing the aim askew or backwards. */
static vec3s swung_aim(const Hands *hands, vec2s right_and_up_rad, const Axes *screen)
{
    const bool looks_ahead =
        look_is_ahead(hands->look) && !hands_hold(hands, ACTION_LOOK_AT_TARGET);
    const vec3s up = looks_ahead ? screen->up : vec3_of(0, 0, 1);
    const vec3s left = looks_ahead ? screen->left : vec3_unit(glms_vec3_cross(up, hands->aim));

    const float share = hands_hold(hands, ACTION_ZOOM) ? ZOOMED_AIM_SHARE : 1;
    const vec3s raised = glms_vec3_rotate(hands->aim, -right_and_up_rad.y * share, left);
    return vec3_unit(glms_vec3_rotate(raised, -right_and_up_rad.x * share, up));
}

static void take_motion(Hands *hands, const SDL_MouseMotionEvent *motion, const Axes *screen)
{
    const vec2s moved_px = stroke_take_motion(&hands->stroke, hands->bindings->mouse, motion);
    if (hands_hold(hands, ACTION_FREE_LOOK)) {
        hands->free_look = look_dragged(hands->free_look, moved_px);
        return;
    }

    hands->stray_mouse_px += glms_vec2_norm(moved_px);
    const bool takes_over = hands->stray_mouse_px >= MOUSE_TAKES_OVER_PX && !steers_by_keys(hands);
    if (takes_over) {
        hands->grip = GRIP_MOUSE;
        hands->family = FAMILY_MOUSE;
    }
    if (hands->grip == GRIP_MOUSE) {
        hands->aim = swung_aim(hands, glms_vec2_scale(moved_px, AIM_RAD_PER_PX), screen);
    }
}

static Action take_report(Hands *hands, InputReport report)
{
    const Action chord = chord_action(report.source);
    if (chord != NO_ACTION && report.value != 0 && hands_hold(hands, ACTION_SCORES)) {
        return chord;
    }

    const Action pressed =
        grasp_take_report(&hands->grasp, hands->bindings, hands->devices, report);

    /* Whoever aims with the mouse has the other hand on the keys. */
    const Family family = source_family(report.source);
    if (pressed != NO_ACTION || grasp_leans(&hands->grasp, hands->bindings, family)) {
        const bool is_beside_mouse =
            family == FAMILY_KEYBOARD && hands->grip == GRIP_MOUSE && !steers_by_keys(hands);
        hands->family = is_beside_mouse ? FAMILY_MOUSE : family;
        hands->stray_mouse_px = 0;
    }
    return report.value != 0 && source_is_reserved(report.source) ? ACTION_PAUSE : pressed;
}

static void take_unplugging(Hands *hands)
{
    const Bindings *bindings = hands->bindings;
    grasp_drop_unplugged(&hands->grasp, bindings, hands->devices);
    if (hands->family >= FAMILY_GAMEPAD &&
        !devices_have(hands->devices, bindings_steering(bindings, hands->family))) {
        hands->family = FAMILY_MOUSE;
    }

    /* With the stick gone, the autopilot holds the course and levels the wings. */
    if (!devices_have(hands->devices, bindings->axes[AXIS_ROLL][FAMILY_GAMEPAD].source) &&
        !devices_have(hands->devices, bindings->axes[AXIS_ROLL][FAMILY_JOYSTICK].source)) {
        hands->grip = GRIP_MOUSE;
        hands->stick_left_at = stick_axes(hands);
    }
}

Action hands_take_event(Hands *hands, const SDL_Event *event, const Axes *screen)
{
    if (hands->devices->is_unfocused) {
        hands_release(hands);
    } else if (event->type == SDL_JOYDEVICEREMOVED) {
        take_unplugging(hands);
    } else if (event->type == SDL_MOUSEMOTION) {
        take_motion(hands, &event->motion, screen);
    } else {
        return take_report(hands, input_report_of(hands->devices, event));
    }
    return NO_ACTION;
}

static void aim_by_axes(Hands *hands, const Axes *screen, float elapsed_s)
{
    const vec2s lean = {{axis_of(hands, AXIS_AIM_RIGHT), axis_of(hands, AXIS_AIM_UP)}};
    if (glms_vec2_eq(lean, 0) || steers_by_keys(hands)) {
        return;
    }

    const vec3s wanted =
        swung_aim(hands, glms_vec2_scale(lean, AIM_AXIS_RADPS * elapsed_s), screen);
    const float lead_rad = glms_vec3_angle(hands->nose, hands->aim);
    const bool pulls_away = glms_vec3_angle(hands->nose, wanted) > lead_rad;
    const float slack = pulls_away ? 1 - ramp(lead_rad, LEASH_TIGHTENS_RAD, LEASH_HOLDS_RAD) : 1;
    hands->aim = vec3_unit(glms_vec3_lerp(hands->aim, wanted, slack));
    hands->grip = GRIP_MOUSE;
}

/* The aim moves by frames. Tracked by ticks, it would seem to stop and jump when they are slow. */
static void track_aim(Hands *hands, float elapsed_s)
{
    hands->untracked_s += elapsed_s;
    if (hands->untracked_s >= TRACKING_STEP_MIN_S) {
        aim_tracker_follow(&hands->tracker, hands->aim, hands->untracked_s);
        hands->untracked_s = 0;
    }
}

void hands_update(Hands *hands, const Axes *screen, float elapsed_s)
{
    stroke_fade(&hands->stroke, elapsed_s);
    aim_by_axes(hands, screen, elapsed_s);
    track_aim(hands, elapsed_s);

    if (!hands_hold(hands, ACTION_FREE_LOOK)) {
        hands->free_look = (Look){0};
    }
    hands->look = look_with_grasp(hands->free_look, &hands->grasp, hands->bindings);
}

void hands_release(Hands *hands)
{
    hands->grasp = (Grasp){0};
    hands->tracker = (AimTracker){0};
    hands->stick_left_at = (vec2s){0};
    hands->launch_ticks = 0;
    hands->flare_ticks = 0;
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
    const vec2s stick = stick_axes(hands);
    if (steers_by_keys(hands) ||
        glms_vec2_distance(stick, hands->stick_left_at) > STICK_TAKES_OVER) {
        hands->grip = GRIP_KEYS;
        hands->stray_mouse_px = 0;
        hands->stick_left_at = stick;
    }
}

static Controls steer(const Hands *hands, const View *view)
{
    const float throttle = hands->throttle.setting;
    const Controls stick = controls_quantise(
        hands->key_pitch + axis_of(hands, AXIS_PITCH), hands->key_roll + axis_of(hands, AXIS_ROLL),
        hands->key_yaw + axis_of(hands, AXIS_RUDDER), throttle);
    if (hands->grip == GRIP_KEYS || !hands->flying) {
        return stick;
    }

    const Steering steering = {hands->aim, hands->tracker.swing_radps, throttle};
    Controls controls = autopilot_follow(steering, &view->self.flight, view_airframe(view));
    if (stick.yaw != 0) {
        controls.yaw = stick.yaw;
    }
    return controls;
}

void hands_aim_ahead(Hands *hands)
{
    hands->aim = hands->nose;
    hands->tracker = (AimTracker){0};
}

void hands_notice_spawn(Hands *hands, const OwnJet *jet)
{
    const bool flying = jet->status == JET_FLYING;
    hands->nose = attitude_axes(jet->flight.attitude).forward;
    if (flying && (!hands->flying || hands->life != jet->life)) {
        hands_aim_ahead(hands);
        hands->throttle = throttle_at_spawn(hands->bindings, hands->devices);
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
    throttle_step(&hands->throttle, hands->bindings, hands->devices,
                  grasp_pair(&hands->grasp, ACTION_THROTTLE_DOWN, ACTION_THROTTLE_UP));
    if (hands->flying && hands->grip == GRIP_KEYS) {
        hands_aim_ahead(hands);
    }

    Controls controls = steer(hands, view);
    controls.fire = hands_hold(hands, ACTION_FIRE);
    controls.launch = is_pressed(hands, ACTION_LAUNCH, &hands->launch_ticks);
    controls.flare = is_pressed(hands, ACTION_FLARE, &hands->flare_ticks);
    grasp_end_tick(&hands->grasp);
    return controls;
}
