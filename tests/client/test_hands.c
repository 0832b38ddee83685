#include "client/input/choosing.h"
#include "tests/client/desk.h"

TEST(the_jet_flies_to_wherever_the_mouse_points)
{
    Rng rng = {1};
    for (int trial = 0; trial < 40; trial++) {
        Desk *desk = airborne();
        mouse(desk, rng_below(&rng, 3000) - 1500, rng_below(&rng, 600) - 300);
        const vec3s pointed = desk->hands.aim;
        fly_for(desk, 16);
        ASSERT_BETWEEN(glms_vec3_distance(jet_axes(desk).forward, pointed), 0, 0.02F);
    }
}

TEST(drawing_the_mouse_steadily_up_flies_over_the_top)
{
    Desk *desk = airborne();
    key(desk, SDL_KEYDOWN, SDL_SCANCODE_W);

    float most_westward = 0;
    for (int tick = 0; tick < 15 * TICKS_PER_S; tick++) {
        mouse(desk, 0, -2);
        fly_for(desk, TICK_S);
        most_westward = greater(most_westward, -jet_axes(desk).forward.x);
    }
    ASSERT_BETWEEN(most_westward, 0.9F, 1);

    fly_for(desk, 3);
    ASSERT_BETWEEN(desk->director.camera.axes.up.z, 0.9F, 1);
}

TEST(the_keys_alone_roll_and_pull_the_jet_into_a_turn)
{
    Desk *desk = airborne();
    key(desk, SDL_KEYDOWN, SDL_SCANCODE_LEFT);
    fly_for(desk, 0.45F);
    key(desk, SDL_KEYUP, SDL_SCANCODE_LEFT);
    key(desk, SDL_KEYDOWN, SDL_SCANCODE_DOWN);
    assert_int_equal(fly_for(desk, 3).pitch, STICK_MAX);
    ASSERT_BETWEEN(jet_axes(desk).forward.y, 0.6F, 1);

    key(desk, SDL_KEYUP, SDL_SCANCODE_DOWN);
    const Controls let_go = fly_for(desk, 0.2F);
    assert_true(let_go.pitch == 0 && let_go.roll == 0);
}

TEST(a_bump_of_the_mouse_leaves_the_keys_in_charge_and_a_move_does_not)
{
    Desk *desk = airborne();
    key(desk, SDL_KEYDOWN, SDL_SCANCODE_DOWN);
    fly_for(desk, 2);
    key(desk, SDL_KEYUP, SDL_SCANCODE_DOWN);

    mouse(desk, 3, 2);
    assert_int_equal(desk->hands.grip, GRIP_KEYS);
    mouse(desk, 30, 0);
    assert_int_equal(desk->hands.grip, GRIP_MOUSE);
    ASSERT_BETWEEN(glms_vec3_distance(desk->hands.aim, jet_axes(desk).forward), 0, 0.1F);
}

TEST(the_mouse_cannot_take_the_jet_from_a_key_that_is_held)
{
    Desk *desk = airborne();
    key(desk, SDL_KEYDOWN, SDL_SCANCODE_DOWN);
    fly_for(desk, TICK_S);
    mouse(desk, 200, 0);
    assert_int_equal(desk->hands.grip, GRIP_KEYS);
    assert_string_equal(bindings_steering_label(&desk->bindings, desk->hands.family).text,
                        "Arrows");
}

static float turn_of_stroke_rad(Tuning tuning, int px, int frames)
{
    Desk *desk = airborne();
    desk->bindings.mouse = tuning;
    for (int frame = 0; frame < frames; frame++) {
        mouse(desk, px / frames, 0);
        fly_for(desk, TICK_S);
    }
    return atan2f(-desk->hands.aim.y, desk->hands.aim.x);
}

TEST(a_quick_stroke_of_a_trackpad_reaches_further_and_a_slow_one_stays_fine)
{
    const Tuning usual = bindings_default().mouse;
    const float plain_rad = turn_of_stroke_rad((Tuning){.sensitivity = 1}, 420, 6);
    ASSERT_NEAR(turn_of_stroke_rad(usual, 420, 140), plain_rad, 0.01F);
    ASSERT_BETWEEN(turn_of_stroke_rad(usual, 420, 6) / plain_rad, 1.4F, 2);
    ASSERT_NEAR(turn_of_stroke_rad((Tuning){.sensitivity = 2}, 420, 6), 2 * plain_rad, 0.01F);
}

TEST(a_mouse_four_times_as_fine_feels_the_same_at_a_quarter_of_the_sensitivity)
{
    const Tuning usual = bindings_default().mouse;
    const Tuning turned_down = {.curve = usual.curve, .sensitivity = usual.sensitivity / 4};
    ASSERT_NEAR(turn_of_stroke_rad(turned_down, 4 * 420, 20), turn_of_stroke_rad(usual, 420, 20),
                1e-3F);
}

TEST(an_inverted_mouse_aims_up_as_it_is_drawn_back)
{
    Desk *desk = airborne();
    desk->bindings.mouse.inverted = true;
    mouse(desk, 50, 50);
    assert_true(desk->hands.aim.z > 0.05F && desk->hands.aim.y < -0.05F);
}

TEST(a_free_look_turns_the_head_leaves_the_aim_and_springs_back)
{
    Desk *desk = airborne();
    const vec3s aim = desk->hands.aim;
    key(desk, SDL_KEYDOWN, SDL_SCANCODE_C);
    mouse(desk, 200, 0);
    fly_for(desk, 1);
    assert_true(glms_vec3_eqv(desk->hands.aim, aim));
    ASSERT_BETWEEN(desk->director.camera.axes.forward.y, -1, -0.5F);

    key(desk, SDL_KEYUP, SDL_SCANCODE_C);
    fly_for(desk, 1);
    ASSERT_BETWEEN(desk->director.camera.axes.forward.x, 0.99F, 1);
}

TEST(up_is_still_up_while_looking_back)
{
    Desk *desk = airborne();
    key(desk, SDL_KEYDOWN, SDL_SCANCODE_X);
    fly_for(desk, 1);
    mouse(desk, 50, -50);
    assert_true(desk->hands.aim.z > 0.05F && desk->hands.aim.y < -0.05F);
}

TEST(a_notch_of_the_wheel_moves_the_throttle_a_little_and_a_fling_soon_ends)
{
    Desk *desk = airborne();
    desk_take(desk, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = -1}});
    ASSERT_NEAR((float)fly_for(desk, 1).throttle / THROTTLE_MAX, THROTTLE_FULL_DRY - 0.08F, 0.01F);

    desk_take(desk, (SDL_Event){.wheel = {.type = SDL_MOUSEWHEEL, .y = -200}});
    fly_for(desk, 0.6F);
    assert_false(hands_hold(&desk->hands, ACTION_THROTTLE_DOWN));
}

TEST(a_click_between_two_ticks_fires_for_one)
{
    Desk *desk = airborne();
    click(desk, SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT);
    click(desk, SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT);
    assert_true(fly_for(desk, TICK_S).fire);
    assert_false(fly_for(desk, TICK_S).fire);
}

TEST(a_tap_between_two_ticks_outlasts_a_slow_frame_and_asks_for_only_one_flare)
{
    Desk *desk = airborne();
    key(desk, SDL_KEYDOWN, SDL_SCANCODE_F);
    key(desk, SDL_KEYUP, SDL_SCANCODE_F);
    const Controls soon = fly_for(desk, 0.2F);
    assert_true(soon.flare && !soon.launch && !soon.fire);
    assert_false(fly_for(desk, test_catalog()->flare.interval_s - 0.2F).flare);
}

TEST(the_right_button_launches_for_as_long_as_it_is_held)
{
    Desk *desk = airborne();
    click(desk, SDL_MOUSEBUTTONDOWN, SDL_BUTTON_RIGHT);
    const Controls held = fly_for(desk, 2);
    assert_true(held.launch && !held.flare && !held.fire);

    click(desk, SDL_MOUSEBUTTONUP, SDL_BUTTON_RIGHT);
    assert_false(fly_for(desk, TICK_S).launch);
}

static bool choose_with(Scene *scene, SDL_Scancode scancode)
{
    const SDL_Event event = {.key = {.type = SDL_KEYDOWN, .keysym.scancode = scancode}};
    Desk *desk = airborne();
    const Action pressed = hands_take_event(&desk->hands, &event, &desk->director.camera.axes);
    return choosing_take_event(scene, &event, pressed, &scene->choice);
}

TEST(number_keys_choose_among_the_aircraft_there_are_and_next_goes_round)
{
    Scene scene = scene_in_play();
    assert_true(choose_with(&scene, SDL_SCANCODE_3));
    assert_false(choose_with(&scene, SDL_SCANCODE_9));
    assert_int_equal(scene.choice.aircraft, 2);

    scene.choice.aircraft = (uint8_t)(test_catalog()->aircraft_count - 1);
    assert_true(choose_with(&scene, SDL_SCANCODE_N));
    assert_int_equal(scene.choice.aircraft, 0);
}

TEST(the_other_side_can_be_chosen_only_where_there_are_sides)
{
    Scene scene = scene_in_play();
    assert_false(choose_with(&scene, SDL_SCANCODE_T));

    scene.match.mode = MODE_TEAMS;
    scene.standings[0].team = TEAM_RED;
    assert_true(choose_with(&scene, SDL_SCANCODE_T));
    assert_int_equal(scene.choice.team, TEAM_BLUE);
    assert_true(choose_with(&scene, SDL_SCANCODE_T));
    assert_int_equal(scene.choice.team, TEAM_RED);
}

TEST(the_gun_fires_until_both_key_and_button_are_up)
{
    Desk *desk = airborne();
    key(desk, SDL_KEYDOWN, SDL_SCANCODE_SPACE);
    click(desk, SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT);
    click(desk, SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT);
    assert_true(fly_for(desk, 0.1F).fire);

    hands_release(&desk->hands);
    assert_false(fly_for(desk, TICK_S).fire);
}

TEST(the_throttle_stays_where_it_is_left_until_the_next_life)
{
    Desk *desk = airborne();
    const int at_spawn = fly_for(desk, TICK_S).throttle;
    key(desk, SDL_KEYDOWN, SDL_SCANCODE_W);
    fly_for(desk, 1);
    key(desk, SDL_KEYUP, SDL_SCANCODE_W);
    assert_int_equal(fly_for(desk, 1).throttle, THROTTLE_MAX);

    desk->scene.view.self.life++;
    assert_int_equal(fly_for(desk, TICK_S).throttle, at_spawn);
}

TEST(a_new_life_starts_with_the_aim_on_the_nose)
{
    Desk *desk = airborne();
    desk->scene.view.self.life++;
    desk->scene.view.self.flight = flight_level(vec3_of(0, 0, 3000), GLM_PI_2f, 230);
    hands_notice_spawn(&desk->hands, &desk->scene.view.self);
    ASSERT_NEAR(desk->hands.aim.y, 1, 1e-4F);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_jet_flies_to_wherever_the_mouse_points),
        cmocka_unit_test(drawing_the_mouse_steadily_up_flies_over_the_top),
        cmocka_unit_test(the_keys_alone_roll_and_pull_the_jet_into_a_turn),
        cmocka_unit_test(a_bump_of_the_mouse_leaves_the_keys_in_charge_and_a_move_does_not),
        cmocka_unit_test(the_mouse_cannot_take_the_jet_from_a_key_that_is_held),
        cmocka_unit_test(a_quick_stroke_of_a_trackpad_reaches_further_and_a_slow_one_stays_fine),
        cmocka_unit_test(a_mouse_four_times_as_fine_feels_the_same_at_a_quarter_of_the_sensitivity),
        cmocka_unit_test(an_inverted_mouse_aims_up_as_it_is_drawn_back),
        cmocka_unit_test(a_free_look_turns_the_head_leaves_the_aim_and_springs_back),
        cmocka_unit_test(up_is_still_up_while_looking_back),
        cmocka_unit_test(a_notch_of_the_wheel_moves_the_throttle_a_little_and_a_fling_soon_ends),
        cmocka_unit_test(a_click_between_two_ticks_fires_for_one),
        cmocka_unit_test(a_tap_between_two_ticks_outlasts_a_slow_frame_and_asks_for_only_one_flare),
        cmocka_unit_test(the_right_button_launches_for_as_long_as_it_is_held),
        cmocka_unit_test(number_keys_choose_among_the_aircraft_there_are_and_next_goes_round),
        cmocka_unit_test(the_other_side_can_be_chosen_only_where_there_are_sides),
        cmocka_unit_test(the_gun_fires_until_both_key_and_button_are_up),
        cmocka_unit_test(the_throttle_stays_where_it_is_left_until_the_next_life),
        cmocka_unit_test(a_new_life_starts_with_the_aim_on_the_nose),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
