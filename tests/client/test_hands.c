#include "client/app/director.h"
#include "client/input/choosing.h"
#include "client/input/hands.h"
#include "tests/support/flying.h"
#include "tests/support/scenes.h"

/* A person's hands, and the jet that they fly. */
typedef struct Cockpit {
    Hands hands;
    Scene scene;
    Director director;
} Cockpit;

static Controls fly_for(Cockpit *cockpit, float seconds)
{
    FlightState *jet = &cockpit->scene.view.self.flight;
    Controls controls = {0};
    for (long tick = 0; tick < lroundf(seconds / TICK_S); tick++) {
        controls = hands_fly(&cockpit->hands, &cockpit->scene.view);
        *jet = flight_step(*jet, controls, view_airframe(&cockpit->scene.view), TICK_S);
        director_update(&cockpit->director, &cockpit->scene, (Gaze){.aim = &cockpit->hands.aim},
                        TICK_S);
    }
    return controls;
}

static Cockpit airborne(void)
{
    static Bindings bindings;
    static const Devices NONE;
    bindings = bindings_default();
    Cockpit cockpit = {.hands = hands_create(&bindings, &NONE),
                       .scene = scene_in_play(),
                       .director = director_create()};
    fly_for(&cockpit, TICK_S);
    return cockpit;
}

static void key(Cockpit *cockpit, Uint32 type, SDL_Scancode scancode)
{
    const SDL_Event event = {.key = {.type = type, .keysym.scancode = scancode}};
    hands_take_event(&cockpit->hands, &event, &cockpit->director.camera.axes);
}

static void click(Cockpit *cockpit, Uint32 type)
{
    const SDL_Event event = {.button = {.type = type, .button = SDL_BUTTON_LEFT}};
    hands_take_event(&cockpit->hands, &event, &cockpit->director.camera.axes);
}

static void mouse(Cockpit *cockpit, int right, int down)
{
    const SDL_Event event = {.motion = {.type = SDL_MOUSEMOTION, .xrel = right, .yrel = down}};
    hands_take_event(&cockpit->hands, &event, &cockpit->director.camera.axes);
}

static Axes jet_axes(const Cockpit *cockpit)
{
    return attitude_axes(cockpit->scene.view.self.flight.attitude);
}

TEST(the_mouse_moves_the_aim_before_any_tick)
{
    Cockpit cockpit = airborne();
    mouse(&cockpit, 100, -50);
    ASSERT_BETWEEN(cockpit.hands.aim.y, -0.25F, -0.1F);
    ASSERT_BETWEEN(cockpit.hands.aim.z, 0.05F, 0.15F);
}

TEST(the_jet_flies_to_wherever_the_mouse_points)
{
    Rng rng = {1};
    for (int trial = 0; trial < 40; trial++) {
        Cockpit cockpit = airborne();
        mouse(&cockpit, rng_below(&rng, 3000) - 1500, rng_below(&rng, 600) - 300);
        const vec3s pointed = cockpit.hands.aim;
        fly_for(&cockpit, 16);
        ASSERT_BETWEEN(glms_vec3_distance(jet_axes(&cockpit).forward, pointed), 0, 0.02F);
    }
}

TEST(drawing_the_mouse_steadily_up_flies_over_the_top)
{
    Cockpit cockpit = airborne();
    key(&cockpit, SDL_KEYDOWN, SDL_SCANCODE_W);

    float most_westward = 0;
    for (int tick = 0; tick < 15 * TICKS_PER_S; tick++) {
        mouse(&cockpit, 0, -2);
        fly_for(&cockpit, TICK_S);
        most_westward = greater(most_westward, -jet_axes(&cockpit).forward.x);
    }
    ASSERT_BETWEEN(most_westward, 0.9F, 1);

    fly_for(&cockpit, 3);
    ASSERT_BETWEEN(cockpit.director.camera.axes.up.z, 0.9F, 1);
}

TEST(the_keys_alone_roll_and_pull_the_jet_into_a_turn)
{
    Cockpit cockpit = airborne();
    key(&cockpit, SDL_KEYDOWN, SDL_SCANCODE_LEFT);
    fly_for(&cockpit, 0.45F);
    key(&cockpit, SDL_KEYUP, SDL_SCANCODE_LEFT);
    key(&cockpit, SDL_KEYDOWN, SDL_SCANCODE_DOWN);
    assert_int_equal(fly_for(&cockpit, 3).pitch, STICK_MAX);
    ASSERT_BETWEEN(jet_axes(&cockpit).forward.y, 0.6F, 1);

    key(&cockpit, SDL_KEYUP, SDL_SCANCODE_DOWN);
    const Controls let_go = fly_for(&cockpit, 0.2F);
    assert_true(let_go.pitch == 0 && let_go.roll == 0);
}

TEST(a_bump_of_the_mouse_leaves_the_keys_in_charge_and_a_move_does_not)
{
    Cockpit cockpit = airborne();
    key(&cockpit, SDL_KEYDOWN, SDL_SCANCODE_DOWN);
    fly_for(&cockpit, 2);
    key(&cockpit, SDL_KEYUP, SDL_SCANCODE_DOWN);

    mouse(&cockpit, 3, 2);
    assert_int_equal(cockpit.hands.grip, GRIP_KEYS);
    mouse(&cockpit, 30, 0);
    assert_int_equal(cockpit.hands.grip, GRIP_MOUSE);
    ASSERT_BETWEEN(glms_vec3_distance(cockpit.hands.aim, jet_axes(&cockpit).forward), 0, 0.1F);
}

TEST(a_click_between_two_ticks_fires_for_one)
{
    Cockpit cockpit = airborne();
    click(&cockpit, SDL_MOUSEBUTTONDOWN);
    click(&cockpit, SDL_MOUSEBUTTONUP);
    assert_true(fly_for(&cockpit, TICK_S).fire);
    assert_false(fly_for(&cockpit, TICK_S).fire);
}

TEST(a_tap_between_two_ticks_outlasts_a_slow_frame_and_asks_for_only_one_flare)
{
    Cockpit cockpit = airborne();
    key(&cockpit, SDL_KEYDOWN, SDL_SCANCODE_F);
    key(&cockpit, SDL_KEYUP, SDL_SCANCODE_F);
    const Controls soon = fly_for(&cockpit, 0.2F);
    assert_true(soon.flare && !soon.launch && !soon.fire);
    assert_false(fly_for(&cockpit, test_catalog()->flare.interval_s - 0.2F).flare);
}

TEST(the_right_button_launches_for_as_long_as_it_is_held)
{
    Cockpit cockpit = airborne();
    SDL_Event event = {.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_RIGHT}};
    hands_take_event(&cockpit.hands, &event, &cockpit.director.camera.axes);
    const Controls held = fly_for(&cockpit, 2);
    assert_true(held.launch && !held.flare && !held.fire);

    event.type = SDL_MOUSEBUTTONUP;
    hands_take_event(&cockpit.hands, &event, &cockpit.director.camera.axes);
    assert_false(fly_for(&cockpit, TICK_S).launch);
}

static bool choose_with(Scene *scene, SDL_Scancode scancode)
{
    const SDL_Event event = {.key = {.type = SDL_KEYDOWN, .keysym.scancode = scancode}};
    Cockpit cockpit = airborne();
    const Action pressed = hands_take_event(&cockpit.hands, &event, &cockpit.director.camera.axes);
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
    Cockpit cockpit = airborne();
    key(&cockpit, SDL_KEYDOWN, SDL_SCANCODE_SPACE);
    click(&cockpit, SDL_MOUSEBUTTONDOWN);
    click(&cockpit, SDL_MOUSEBUTTONUP);
    assert_true(fly_for(&cockpit, 0.1F).fire);

    hands_release(&cockpit.hands);
    assert_false(fly_for(&cockpit, TICK_S).fire);
}

TEST(the_throttle_stays_where_it_is_left_until_the_next_life)
{
    Cockpit cockpit = airborne();
    const int at_spawn = fly_for(&cockpit, TICK_S).throttle;
    key(&cockpit, SDL_KEYDOWN, SDL_SCANCODE_W);
    fly_for(&cockpit, 1);
    key(&cockpit, SDL_KEYUP, SDL_SCANCODE_W);
    assert_int_equal(fly_for(&cockpit, 1).throttle, THROTTLE_MAX);

    cockpit.scene.view.self.life++;
    assert_int_equal(fly_for(&cockpit, TICK_S).throttle, at_spawn);
}

TEST(a_new_life_starts_with_the_aim_on_the_nose)
{
    Cockpit cockpit = airborne();
    cockpit.scene.view.self.life++;
    cockpit.scene.view.self.flight = flight_level(vec3_of(0, 0, 3000), GLM_PI_2f, 230);
    hands_notice_spawn(&cockpit.hands, &cockpit.scene.view.self);
    ASSERT_NEAR(cockpit.hands.aim.y, 1, 1e-4F);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_mouse_moves_the_aim_before_any_tick),
        cmocka_unit_test(the_jet_flies_to_wherever_the_mouse_points),
        cmocka_unit_test(drawing_the_mouse_steadily_up_flies_over_the_top),
        cmocka_unit_test(the_keys_alone_roll_and_pull_the_jet_into_a_turn),
        cmocka_unit_test(a_bump_of_the_mouse_leaves_the_keys_in_charge_and_a_move_does_not),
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
