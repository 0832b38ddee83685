/* The screens of the controls, worked by each kind of device and read as a player reads them. */
#include "client/app/window.h"
#include "client/menu/menu.h"
#include "tests/client/desk.h"
#include "tests/support/layouts.h"

enum {
    PAGE_COUNT = 7,
    AXES_PAGE = 5,
};

typedef struct Sitting {
    Window window;
    Canvas *canvas;
    Desk *desk;
    Preferences preferences;
    Menu menu;
} Sitting;

static const Claims *draw(Sitting *sitting, Resolution resolution)
{
    const Surroundings around = {.preferences = &sitting->preferences,
                                 .devices = &sitting->desk->devices};
    canvas_begin(sitting->canvas, resolution.width_px, resolution.height_px);
    menu_show(&sitting->menu, sitting->canvas, &around);
    return canvas_claims(sitting->canvas);
}

/* Every screen that any test comes by must be legible. Only names of devices may be cut short. */
static void assert_legible(Sitting *sitting)
{
    for (int i = 0; i < RESOLUTION_COUNT; i++) {
        const Claims *claims = draw(sitting, RESOLUTIONS[i]);
        assert_tidy(claims, RESOLUTIONS[i], "controls");
        for (int j = 0; j < claims->count; j++) {
            const Claim *claim = &claims->claims[j];
            if (claim->is_cut_short && strstr(claim->opening, "WW") == NULL) {
                fail_msg("'%s' is cut short", claim->opening);
            }
        }
    }
}

static void take(Sitting *sitting, SDL_Event event)
{
    devices_take_event(&sitting->desk->devices, &event);
    menu_take_event(&sitting->menu, &event);
    draw(sitting, RESOLUTIONS[0]);
}

static void heed_devices(Sitting *sitting)
{
    for (SDL_Event event; SDL_PollEvent(&event);) {
        take(sitting, event);
    }
    assert_legible(sitting);
}

static Sitting *at_the_controls(void **state)
{
    Sitting *sitting = *state;
    sitting->desk = airborne();
    sitting->preferences = preferences_default();
    sitting->desk->hands.bindings = &sitting->preferences.bindings;
    sitting->menu = (Menu){0};
    menu_open(&sitting->menu, SCREEN_CONTROLS);
    heed_devices(sitting);
    return sitting;
}

static void press(Sitting *sitting, SDL_Scancode place)
{
    const SDL_Keysym keysym = {.scancode = place, .sym = SDL_GetKeyFromScancode(place)};
    take(sitting, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = keysym}});
    assert_legible(sitting);
}

static void push(Sitting *sitting, SDL_Joystick *joystick, int button, int times)
{
    for (int i = 0; i < 2 * times; i++) {
        set_button(joystick, button, i % 2 == 0);
        heed_devices(sitting);
    }
}

static void move(Sitting *sitting, SDL_Joystick *joystick, int axis, float reading)
{
    set_axis(joystick, axis, reading);
    heed_devices(sitting);
}

static SDL_Joystick *plugged(Sitting *sitting, Model model, float rest)
{
    SDL_Joystick *joystick = plug_in(model, rest);
    heed_devices(sitting);
    return joystick;
}

static bool shows(Sitting *sitting, const char *words)
{
    return text_starting(draw(sitting, RESOLUTIONS[0]), words) != NULL;
}

static vec2s place_of(Sitting *sitting, const char *words)
{
    assert_true(shows(sitting, words));
    const Box box_px = text_starting(canvas_claims(sitting->canvas), words)->box_px;
    return glms_vec2_lerp(box_px.least, box_px.most, 0.5F);
}

static void click_at(Sitting *sitting, vec2s at_px, Uint8 button)
{
    take(sitting, (SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN,
                                         .windowID = SDL_GetWindowID(sitting->window.handle),
                                         .button = button,
                                         .x = (Sint32)at_px.x,
                                         .y = (Sint32)at_px.y}});
    assert_legible(sitting);
}

static void click_on(Sitting *sitting, const char *words)
{
    click_at(sitting, place_of(sitting, words), SDL_BUTTON_LEFT);
}

static void click_in_table(Sitting *sitting, const char *row, const char *column)
{
    const vec2s cell_px = {{place_of(sitting, column).x, place_of(sitting, row).y}};
    click_at(sitting, cell_px, SDL_BUTTON_LEFT);
}

static void assert_bound(const Sitting *sitting, Action action, Family family, const char *name)
{
    const Label spelling = source_spelling(sitting->preferences.bindings.actions[action][family]);
    assert_string_equal(spelling.text, name);
}

static void the_keyboard_alone_binds_even_enter_cancels_and_clears(void **state)
{
    Sitting *sitting = at_the_controls(state);
    sitting->preferences.bindings.actions[ACTION_RETRY][FAMILY_KEYBOARD] = (Source){0};
    press(sitting, SDL_SCANCODE_DOWN);
    press(sitting, SDL_SCANCODE_DOWN);
    press(sitting, SDL_SCANCODE_RETURN);
    press(sitting, SDL_SCANCODE_RETURN);
    assert_bound(sitting, ACTION_LAUNCH, FAMILY_KEYBOARD, "Return");

    press(sitting, SDL_SCANCODE_RETURN);
    press(sitting, SDL_SCANCODE_ESCAPE);
    assert_int_equal(menu_screen(&sitting->menu), SCREEN_CONTROLS);
    assert_bound(sitting, ACTION_LAUNCH, FAMILY_KEYBOARD, "Return");

    press(sitting, SDL_SCANCODE_RIGHT);
    press(sitting, SDL_SCANCODE_UP);
    press(sitting, SDL_SCANCODE_DELETE);
    assert_bound(sitting, ACTION_FIRE, FAMILY_MOUSE, "");
}

static void a_key_that_has_a_job_is_swapped_taken_or_left_as_the_player_says(void **state)
{
    static const char *const OUTCOMES[][3] = {
        {"Swap", "F", "Space"}, {"Take it", "F", ""}, {"Cancel", "Space", "F"}};
    for (size_t i = 0; i < SDL_arraysize(OUTCOMES); i++) {
        Sitting *sitting = at_the_controls(state);
        click_on(sitting, "Space");
        press(sitting, SDL_SCANCODE_F);
        assert_true(shows(sitting, "F is in use"));

        click_on(sitting, OUTCOMES[i][0]);
        assert_bound(sitting, ACTION_FIRE, FAMILY_KEYBOARD, OUTCOMES[i][1]);
        assert_bound(sitting, ACTION_FLARE, FAMILY_KEYBOARD, OUTCOMES[i][2]);
    }
}

static void the_mouse_alone_binds_cancels_clears_and_restores_the_defaults(void **state)
{
    Sitting *sitting = at_the_controls(state);
    click_on(sitting, "Left click");
    click_at(sitting, vec2_of(900, 300), SDL_BUTTON_X1);
    assert_bound(sitting, ACTION_FIRE, FAMILY_MOUSE, "Mouse 4");

    click_on(sitting, "Right click");
    click_on(sitting, "Cancel");
    assert_bound(sitting, ACTION_LAUNCH, FAMILY_MOUSE, "Right click");
    click_on(sitting, "Right click");
    click_on(sitting, "Unbind");
    assert_bound(sitting, ACTION_LAUNCH, FAMILY_MOUSE, "");

    click_on(sitting, "Restore");
    click_on(sitting, "Keep my");
    assert_bound(sitting, ACTION_FIRE, FAMILY_MOUSE, "Mouse 4");
    click_on(sitting, "Restore");
    click_on(sitting, "Restore");
    assert_bound(sitting, ACTION_FIRE, FAMILY_MOUSE, "Left click");
}

static void a_gamepad_alone_binds_even_its_back_button_and_start_cancels(void **state)
{
    Sitting *sitting = at_the_controls(state);
    SDL_Joystick *pad = plugged(sitting, GAMEPAD, 0);
    push(sitting, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN, 1);
    push(sitting, pad, SDL_CONTROLLER_BUTTON_DPAD_RIGHT, FAMILY_GAMEPAD);
    push(sitting, pad, SDL_CONTROLLER_BUTTON_A, 1);
    assert_true(shows(sitting, "Start goes back"));
    push(sitting, pad, SDL_CONTROLLER_BUTTON_START, 1);
    assert_bound(sitting, ACTION_FIRE, FAMILY_GAMEPAD, "RT+");

    push(sitting, pad, SDL_CONTROLLER_BUTTON_A, 1);
    push(sitting, pad, SDL_CONTROLLER_BUTTON_B, 1);
    push(sitting, pad, SDL_CONTROLLER_BUTTON_A, 1);
    assert_bound(sitting, ACTION_FIRE, FAMILY_GAMEPAD, "B");
    assert_bound(sitting, ACTION_FLARE, FAMILY_GAMEPAD, "RT+");
}

static void trying_the_thumbstick_that_is_being_tuned_changes_no_setting(void **state)
{
    Sitting *sitting = at_the_controls(state);
    const Tuning *tuning =
        &sitting->preferences.bindings.axes[AXIS_AIM_RIGHT][FAMILY_GAMEPAD].tuning;
    const float usual = tuning->dead_zone;
    SDL_Joystick *pad = plugged(sitting, GAMEPAD, 0);
    click_on(sitting, "Axes");
    click_on(sitting, "Left stick X");

    push(sitting, pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN, 2);
    move(sitting, pad, SDL_CONTROLLER_AXIS_LEFTX, 1);
    push(sitting, pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT, 3);
    ASSERT_NEAR(tuning->dead_zone, usual - 0.03F, 1e-4F);
}

static void a_throttle_and_pedals_plugged_in_meanwhile_are_bound_and_tuned_and_fly(void **state)
{
    Sitting *sitting = at_the_controls(state);
    click_on(sitting, "Axes");
    click_in_table(sitting, "Throttle", "STICK");
    assert_true(shows(sitting, "Plug in a stick"));
    SDL_Joystick *quadrant = plugged(sitting, QUADRANT, 1);
    move(sitting, quadrant, 0, -1);
    click_on(sitting, "Done");

    SDL_Joystick *pedals = plugged(sitting, PEDALS, 0);
    click_in_table(sitting, "Rudder", "STICK");
    move(sitting, pedals, 2, 0.8F);
    click_on(sitting, "Inverted");
    click_on(sitting, "Done");
    assert_true(shows(sitting, QUADRANT.name) && shows(sitting, PEDALS.name));

    fly_for(sitting->desk, TICK_S);
    set_axis(quadrant, 0, 1);
    set_axis(pedals, 2, 1);
    const Controls controls = fly_for(sitting->desk, TICK_S);
    assert_true(controls.throttle == 0 && controls.yaw == -STICK_MAX);

    unplug(pedals);
    heed_devices(sitting);
    assert_true(shows(sitting, "unplugged"));
}

static void every_page_and_every_request_is_legible_among_long_names(void **state)
{
    Sitting *sitting = at_the_controls(state);
    Model stick = STICK;
    for (int i = 0; i < DEVICES_MAX; i++) {
        stick.name = AWKWARD_NAMES[0].text;
        plugged(sitting, stick, 0);
    }

    for (int page = 0; page < PAGE_COUNT; page++) {
        sitting->menu.rebinding.page = page;
        assert_legible(sitting);
    }

    sitting->menu.rebinding.page = AXES_PAGE;
    for (Axis axis = 0; axis < AXIS_COUNT; axis++) {
        click_in_table(sitting, AXIS_TITLES[axis].label, "STICK");
        if (menu_screen(&sitting->menu) == SCREEN_AXIS) {
            click_on(sitting, "Bound to");
        }
        click_on(sitting, "Cancel");
        click_on(sitting, "Done");
    }
}

static int sit_down(void **state)
{
    static Sitting sitting;
    Error error;
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    const WindowSize size = {RESOLUTIONS[0].width_px, RESOLUTIONS[0].height_px};
    if (!window_open(&sitting.window, size, &error) ||
        (sitting.canvas = canvas_create(&error)) == NULL) {
        fail_msg("%s", error.text);
    }
    *state = &sitting;
    return 0;
}

static int get_up(void **state)
{
    Sitting *sitting = *state;
    devices_close(&sitting->desk->devices);
    canvas_destroy(sitting->canvas);
    window_close(&sitting->window);
    return 0;
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_keyboard_alone_binds_even_enter_cancels_and_clears),
        cmocka_unit_test(a_key_that_has_a_job_is_swapped_taken_or_left_as_the_player_says),
        cmocka_unit_test(the_mouse_alone_binds_cancels_clears_and_restores_the_defaults),
        cmocka_unit_test(a_gamepad_alone_binds_even_its_back_button_and_start_cancels),
        cmocka_unit_test(trying_the_thumbstick_that_is_being_tuned_changes_no_setting),
        cmocka_unit_test(a_throttle_and_pedals_plugged_in_meanwhile_are_bound_and_tuned_and_fly),
        cmocka_unit_test(every_page_and_every_request_is_legible_among_long_names),
    };
    return cmocka_run_group_tests(tests, sit_down, get_up);
}
