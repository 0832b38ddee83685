#include "tests/client/desk.h"

static Slot joystick_axis(Axis axis)
{
    return (Slot){true, (int)axis, FAMILY_JOYSTICK};
}

static bool catches(Desk *desk, Capture *capture, Source *source)
{
    bool caught = false;
    for (SDL_Event event; SDL_PollEvent(&event);) {
        desk_take(desk, event);
        caught = caught || capture_take_event(capture, &desk->devices, &event, source);
    }
    return caught;
}

/* As a player does it: by moving the axis when asked to. */
static void bind_by_moving(Desk *desk, Slot slot, SDL_Joystick *joystick, int axis, float to)
{
    Capture capture = capture_begin(&desk->devices, slot);
    set_axis(joystick, axis, to);

    Source source = {0};
    assert_true(catches(desk, &capture, &source));
    slot_bind(&desk->bindings, &desk->devices, slot, source);
}

static SDL_Joystick *plugged(Desk *desk, Model model, float rest)
{
    SDL_Joystick *joystick = plug_in(model, rest);
    fly_for(desk, TICK_S);
    return joystick;
}

/* Like most, it reads highest at idle. It is left at full power. */
static SDL_Joystick *bound_quadrant(Desk *desk)
{
    SDL_Joystick *quadrant = plugged(desk, QUADRANT, 1);
    bind_by_moving(desk, joystick_axis(AXIS_THROTTLE), quadrant, 0, -0.5F);
    fly_for(desk, TICK_S);
    set_axis(quadrant, 0, -1);
    fly_for(desk, TICK_S);
    return quadrant;
}

TEST(a_stick_a_throttle_and_pedals_plugged_in_during_flight_all_work_at_once)
{
    Desk *desk = airborne();
    SDL_Joystick *quadrant = bound_quadrant(desk);
    SDL_Joystick *pedals = plugged(desk, PEDALS, 0);
    SDL_Joystick *stick = plugged(desk, STICK, 0);
    bind_by_moving(desk, joystick_axis(AXIS_RUDDER), pedals, 2, 1);

    set_axis(stick, 0, -1);
    set_axis(stick, 1, 1);
    set_button(stick, 0, true);
    set_axis(quadrant, 0, 0);
    set_axis(pedals, 2, -1);
    const Controls controls = fly_for(desk, TICK_S);
    assert_int_equal(controls.roll, -STICK_MAX);
    assert_int_equal(controls.pitch, STICK_MAX);
    assert_int_equal(controls.yaw, -STICK_MAX);
    assert_in_range(controls.throttle, THROTTLE_MAX / 2, THROTTLE_MAX / 2 + 1);
    assert_true(controls.fire);
}

TEST(a_throttle_or_pedals_alone_are_not_taken_for_the_stick)
{
    Desk *desk = airborne();
    SDL_Joystick *quadrant = plugged(desk, QUADRANT, 1);
    SDL_Joystick *pedals = plugged(desk, PEDALS, 0);
    Model with_thumbstick = STICK;
    with_thumbstick.name = "Test THROTTLE";
    set_button(plugged(desk, with_thumbstick, 0), 0, true);
    set_axis(quadrant, 0, -1);
    set_button(quadrant, 0, true);
    set_axis(pedals, 0, 1);
    assert_false(fly_for(desk, TICK_S).fire);
    assert_int_equal(desk->hands.grip, GRIP_MOUSE);
}

TEST(unplugging_the_stick_in_a_turn_stops_the_gun_levels_the_wings_and_spares_the_throttle)
{
    Desk *desk = airborne();
    SDL_Joystick *quadrant = bound_quadrant(desk);
    SDL_Joystick *stick = plugged(desk, STICK, 0);
    set_axis(stick, 0, 1);
    set_button(stick, 0, true);
    assert_true(fly_for(desk, 0.45F).fire);
    ASSERT_BETWEEN(jet_axes(desk).up.z, -1, 0.6F);

    unplug(stick);
    assert_false(fly_for(desk, TICK_S).fire);
    assert_int_equal(fly_for(desk, 5).throttle, THROTTLE_MAX);
    ASSERT_BETWEEN(jet_axes(desk).up.z, 0.98F, 1);
    assert_int_equal(desk->hands.family, FAMILY_MOUSE);

    set_axis(quadrant, 0, 1);
    assert_int_equal(fly_for(desk, TICK_S).throttle, 0);
}

TEST(an_unplugged_throttle_keeps_its_power_and_leaves_the_stick_alone_and_works_when_it_is_back)
{
    Desk *desk = airborne();
    SDL_Joystick *quadrant = bound_quadrant(desk);
    SDL_Joystick *stick = plugged(desk, STICK, 0);
    set_axis(stick, 1, 1);
    set_button(stick, 0, true);
    fly_for(desk, TICK_S);

    unplug(quadrant);
    const Controls without = fly_for(desk, 0.2F);
    assert_int_equal(without.throttle, THROTTLE_MAX);
    assert_true(without.pitch == STICK_MAX && without.fire);

    quadrant = plugged(desk, QUADRANT, 0.5F);
    assert_int_equal(fly_for(desk, TICK_S).throttle, THROTTLE_MAX);
    set_axis(quadrant, 0, 1);
    assert_int_equal(fly_for(desk, TICK_S).throttle, 0);
}

TEST(twins_keep_their_jobs_while_one_is_unplugged)
{
    Desk *desk = airborne();
    SDL_Joystick *first = plugged(desk, PEDALS, 0);
    SDL_Joystick *second = plugged(desk, PEDALS, 0);
    bind_by_moving(desk, joystick_axis(AXIS_PITCH), first, 0, 0.8F);
    bind_by_moving(desk, joystick_axis(AXIS_ROLL), second, 0, 0.8F);

    unplug(first);
    set_axis(second, 0, 1);
    Controls controls = fly_for(desk, TICK_S);
    assert_true(controls.roll == STICK_MAX && controls.pitch == 0);

    set_axis(plugged(desk, PEDALS, 0), 0, -1);
    controls = fly_for(desk, TICK_S);
    assert_true(controls.roll == STICK_MAX && controls.pitch == -STICK_MAX);
}

TEST(keys_take_the_throttle_from_a_lever_that_only_jitters_and_a_new_life_gives_it_back)
{
    Desk *desk = airborne();
    SDL_Joystick *quadrant = bound_quadrant(desk);
    key(desk, SDL_KEYDOWN, SDL_SCANCODE_S);
    fly_for(desk, 2);
    key(desk, SDL_KEYUP, SDL_SCANCODE_S);
    set_axis(quadrant, 0, -0.985F);
    assert_int_equal(fly_for(desk, 0.1F).throttle, 0);

    desk->scene.view.self.life++;
    assert_int_equal(fly_for(desk, TICK_S).throttle, THROTTLE_MAX);
}

TEST(losing_focus_lets_go_of_every_device_and_heeds_none_until_it_returns)
{
    Desk *desk = airborne();
    SDL_Joystick *quadrant = bound_quadrant(desk);
    SDL_Joystick *stick = plugged(desk, STICK, 0);
    SDL_Joystick *pad = plugged(desk, GAMEPAD, 0);
    set_axis(stick, 0, 1);
    set_button(stick, 0, true);
    set_button(pad, SDL_CONTROLLER_BUTTON_B, true);
    key(desk, SDL_KEYDOWN, SDL_SCANCODE_A);
    click(desk, SDL_MOUSEBUTTONDOWN, SDL_BUTTON_RIGHT);
    const Controls held = fly_for(desk, 0.1F);
    assert_true(held.roll > 0 && held.yaw < 0 && held.fire && held.flare && held.launch);

    focus(desk, SDL_WINDOWEVENT_FOCUS_LOST);
    set_axis(stick, 0, 0.9F);
    set_axis(quadrant, 0, 0);
    mouse(desk, 500, 0);
    const Controls away = fly_for(desk, 0.1F);
    assert_true(away.roll == 0 && away.pitch == 0 && away.yaw == 0);
    assert_false(away.fire || away.flare || away.launch);
    assert_int_equal(away.throttle, THROTTLE_MAX);

    focus(desk, SDL_WINDOWEVENT_FOCUS_GAINED);
    set_axis(stick, 0, -1);
    assert_int_equal(fly_for(desk, TICK_S).roll, -STICK_MAX);
}

TEST(a_gamepad_works_as_it_comes_and_the_prompts_name_its_buttons)
{
    Desk *desk = airborne();
    SDL_Joystick *pad = plugged(desk, GAMEPAD, 0);
    assert_false(fly_for(desk, TICK_S).fire);

    set_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    set_axis(pad, SDL_CONTROLLER_AXIS_RIGHTX, 1);
    set_button(pad, SDL_CONTROLLER_BUTTON_A, true);
    const Controls controls = fly_for(desk, 1);
    assert_true(controls.fire && controls.throttle == THROTTLE_MAX);
    ASSERT_BETWEEN(desk->hands.look.right_rad, 2, 3);
    assert_string_equal(bindings_label(&desk->bindings, ACTION_FIRE, desk->hands.family).text,
                        "RT");

    unplug(pad);
    assert_false(fly_for(desk, TICK_S).fire);
    assert_true(look_is_ahead(desk->hands.look));
    assert_int_equal(desk->hands.family, FAMILY_MOUSE);
}

TEST(a_thumbstick_held_to_the_right_turns_right_for_as_long_as_it_is_held)
{
    Desk *desk = airborne();
    set_axis(plugged(desk, GAMEPAD, 0), SDL_CONTROLLER_AXIS_LEFTX, 1);
    fly_for(desk, 2);

    for (int second = 0; second < 20; second++) {
        const vec3s before = jet_axes(desk).forward;
        fly_for(desk, 1);
        ASSERT_BETWEEN(glms_vec3_cross(jet_axes(desk).forward, before).z, 0.1F, 1);
        ASSERT_NEAR(desk->hands.aim.z, 0, 0.01F);
    }
}

TEST(the_thumbstick_pushed_away_aims_up_or_as_the_jets_stick_lowers_the_nose)
{
    Desk *desk = airborne();
    SDL_Joystick *pad = plugged(desk, GAMEPAD, 0);
    set_axis(pad, SDL_CONTROLLER_AXIS_LEFTY, -0.9F);
    fly_for(desk, 0.3F);
    ASSERT_BETWEEN(desk->hands.aim.z, 0.1F, 1);

    hands_release(&desk->hands);
    bindings_toggle_pad_aim(&desk->bindings);
    set_axis(pad, SDL_CONTROLLER_AXIS_LEFTY, -1);
    assert_int_equal(fly_for(desk, TICK_S).pitch, -STICK_MAX);
}

TEST(a_hat_glances_and_its_diagonal_looks_over_the_shoulder)
{
    Desk *desk = airborne();
    SDL_Joystick *stick = plugged(desk, STICK, 0);
    SDL_JoystickSetVirtualHat(stick, 0, SDL_HAT_LEFT);
    fly_for(desk, TICK_S);
    ASSERT_NEAR(desk->hands.look.right_rad, -GLM_PI_2f, 1e-3F);

    SDL_JoystickSetVirtualHat(stick, 0, SDL_HAT_LEFTDOWN);
    fly_for(desk, TICK_S);
    ASSERT_NEAR(desk->hands.look.right_rad, -0.75F * GLM_PIf, 1e-3F);
}

TEST(binding_ignores_jitter_a_lever_at_its_end_and_other_kinds_of_device)
{
    Desk *desk = airborne();
    SDL_Joystick *quadrant = plugged(desk, QUADRANT, 1);
    SDL_Joystick *pad = plugged(desk, GAMEPAD, 0);
    Capture capture = capture_begin(&desk->devices, (Slot){false, ACTION_ZOOM, FAMILY_JOYSTICK});

    Source source = {0};
    set_axis(quadrant, 0, 0.9F);
    set_axis(quadrant, 1, 0.3F);
    set_button(pad, SDL_CONTROLLER_BUTTON_A, true);
    assert_false(catches(desk, &capture, &source));

    set_button(quadrant, 4, true);
    assert_true(catches(desk, &capture, &source));
    assert_string_equal(source_label(source).text, "Button 5");
}

TEST(a_button_of_the_stick_is_taken_from_its_default_and_the_same_of_a_throttle_is_not)
{
    Desk *desk = airborne();
    const SDL_JoystickID stick = SDL_JoystickInstanceID(plugged(desk, STICK, 0));
    const SDL_JoystickID quadrant = SDL_JoystickInstanceID(plugged(desk, QUADRANT, 1));
    const Slot zoom = {false, ACTION_ZOOM, FAMILY_JOYSTICK};

    Slot rival;
    Source button = {SOURCE_JOY_BUTTON, 0, 0, devices_find_instance(&desk->devices, quadrant)->id};
    assert_false(slot_find_rival(&desk->bindings, &desk->devices, zoom, button, &rival));

    button.device = devices_find_instance(&desk->devices, stick)->id;
    assert_true(slot_find_rival(&desk->bindings, &desk->devices, zoom, button, &rival));
    assert_int_equal(rival.index, ACTION_FIRE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_stick_a_throttle_and_pedals_plugged_in_during_flight_all_work_at_once),
        cmocka_unit_test(a_throttle_or_pedals_alone_are_not_taken_for_the_stick),
        cmocka_unit_test(
            unplugging_the_stick_in_a_turn_stops_the_gun_levels_the_wings_and_spares_the_throttle),
        cmocka_unit_test(
            an_unplugged_throttle_keeps_its_power_and_leaves_the_stick_alone_and_works_when_it_is_back),
        cmocka_unit_test(twins_keep_their_jobs_while_one_is_unplugged),
        cmocka_unit_test(
            keys_take_the_throttle_from_a_lever_that_only_jitters_and_a_new_life_gives_it_back),
        cmocka_unit_test(losing_focus_lets_go_of_every_device_and_heeds_none_until_it_returns),
        cmocka_unit_test(a_gamepad_works_as_it_comes_and_the_prompts_name_its_buttons),
        cmocka_unit_test(a_thumbstick_held_to_the_right_turns_right_for_as_long_as_it_is_held),
        cmocka_unit_test(the_thumbstick_pushed_away_aims_up_or_as_the_jets_stick_lowers_the_nose),
        cmocka_unit_test(a_hat_glances_and_its_diagonal_looks_over_the_shoulder),
        cmocka_unit_test(binding_ignores_jitter_a_lever_at_its_end_and_other_kinds_of_device),
        cmocka_unit_test(
            a_button_of_the_stick_is_taken_from_its_default_and_the_same_of_a_throttle_is_not),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
