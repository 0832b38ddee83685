#include <cJSON.h>
#include <stdlib.h>

#include "client/input/bindings_file.h"
#include "tests/client/desk.h"

static const Devices NONE;
static const Slot FIRE_KEY = {false, ACTION_FIRE, FAMILY_KEYBOARD};

static Source key_at(SDL_Scancode place)
{
    return (Source){.kind = SOURCE_KEY, .code = (int)place};
}

static bool read_text(const char *text, Bindings *bindings, Error *error)
{
    JsonDocument document;
    *bindings =
        bindings_read(json_open(&document, (JsonSource){"controls", text, strlen(text)}, error));
    return json_close(&document);
}

static Slot slot_numbered(int number)
{
    const int row = number / FAMILY_COUNT;
    const bool is_axis = row >= ACTION_COUNT;
    return (Slot){is_axis, is_axis ? row - ACTION_COUNT : row, (Family)(number % FAMILY_COUNT)};
}

enum {
    SLOT_COUNT = (ACTION_COUNT + AXIS_COUNT) * FAMILY_COUNT,
};

static void assert_no_rivals(const Bindings *bindings)
{
    for (int i = 0; i < SLOT_COUNT; i++) {
        const Slot slot = slot_numbered(i);
        Slot rival;
        assert_false(slot_find_rival(bindings, &NONE, slot, slot_source(bindings, slot), &rival));
    }
}

TEST(by_default_every_action_has_a_key_and_nothing_has_two_jobs)
{
    const Bindings bindings = bindings_default();
    for (Action action = 0; action < ACTION_COUNT; action++) {
        assert_int_equal(bindings.actions[action][FAMILY_KEYBOARD].kind, SOURCE_KEY);
    }
    assert_no_rivals(&bindings);
}

TEST(keys_go_by_place_and_not_by_letter)
{
    Desk *desk = airborne();
    const SDL_Keysym azerty_z = {.scancode = SDL_SCANCODE_W, .sym = SDLK_z};
    desk_take(desk, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = azerty_z}});
    assert_int_equal(desk->pressed, ACTION_THROTTLE_UP);
}

TEST(a_rebound_key_works_at_once_and_the_old_one_no_longer)
{
    Desk *desk = airborne();
    slot_bind(&desk->bindings, &NONE, FIRE_KEY, key_at(SDL_SCANCODE_F));
    key(desk, SDL_KEYDOWN, SDL_SCANCODE_SPACE);
    assert_false(fly_for(desk, TICK_S).fire);

    key(desk, SDL_KEYDOWN, SDL_SCANCODE_F);
    const Controls controls = fly_for(desk, TICK_S);
    assert_true(controls.fire && !controls.flare);
    assert_string_equal(bindings_label(&desk->bindings, ACTION_FLARE, FAMILY_KEYBOARD).text,
                        "Wheel click");
}

TEST(escape_pauses_even_when_pause_is_unbound)
{
    Desk *desk = airborne();
    slot_clear(&desk->bindings, (Slot){false, ACTION_PAUSE, FAMILY_KEYBOARD});
    key(desk, SDL_KEYDOWN, SDL_SCANCODE_ESCAPE);
    assert_int_equal(desk->pressed, ACTION_PAUSE);
}

TEST(no_swap_hands_escape_to_something_else)
{
    const Bindings bindings = bindings_default();
    const Slot pause = {false, ACTION_PAUSE, FAMILY_KEYBOARD};
    assert_false(slot_can_swap(&bindings, pause, FIRE_KEY));
}

TEST(a_trigger_made_the_throttle_no_longer_fires_and_spans_idle_to_full)
{
    Desk *desk = airborne();
    SDL_Joystick *pad = plug_in(GAMEPAD, 0);
    const Source trigger = desk->bindings.actions[ACTION_FIRE][FAMILY_GAMEPAD];
    slot_bind(&desk->bindings, &NONE, (Slot){true, AXIS_THROTTLE, FAMILY_GAMEPAD}, trigger);
    fly_for(desk, TICK_S);

    set_axis(pad, trigger.code, 1);
    const Controls pulled = fly_for(desk, TICK_S);
    assert_true(pulled.throttle == THROTTLE_MAX && !pulled.fire);
    set_axis(pad, trigger.code, -1);
    assert_int_equal(fly_for(desk, TICK_S).throttle, 0);
}

TEST(each_part_of_a_tuning_does_its_own_job)
{
    const Tuning plain = {.sensitivity = 1};
    const Tuning dead = {.dead_zone = 0.2F, .sensitivity = 1};
    ASSERT_NEAR(tuning_apply(plain, AXIS_ROLL, -0.5F), -0.5F, 1e-6F);
    ASSERT_NEAR(tuning_apply((Tuning){true, 0, 0, 1}, AXIS_ROLL, 0.5F), -0.5F, 1e-6F);
    ASSERT_NEAR(tuning_apply((Tuning){false, 0, 1, 1}, AXIS_ROLL, 0.5F), 0.125F, 1e-6F);
    ASSERT_NEAR(tuning_apply((Tuning){false, 0, 0, 3}, AXIS_ROLL, 0.2F), 0.6F, 1e-6F);
    ASSERT_NEAR(tuning_apply((Tuning){false, 0, 0, 3}, AXIS_ROLL, 0.5F), 1, 1e-6F);
    ASSERT_NEAR(tuning_apply(dead, AXIS_ROLL, 0.2F), 0, 1e-6F);
    ASSERT_NEAR(tuning_apply(dead, AXIS_ROLL, 0.6F), 0.5F, 1e-6F);

    /* A lever's dead zone is at its ends. */
    ASSERT_NEAR(tuning_apply(dead, AXIS_THROTTLE, 0.2F), 0.25F, 1e-6F);
    ASSERT_NEAR(tuning_apply(dead, AXIS_THROTTLE, 0.8F), 1, 1e-6F);
}

/* From so few that many binds clash. */
static Source some_source(Rng *rng, Slot slot)
{
    for (;;) {
        Source source = {
            .kind = (SourceKind)(SOURCE_KEY + rng_below(rng, SOURCE_JOY_AXIS)),
            .code = rng_below(rng, 2) == 0 ? rng_below(rng, 6) : rng_below(rng, SDL_NUM_SCANCODES),
            .way = rng_below(rng, 3) - 1,
        };
        if (slot.family == FAMILY_JOYSTICK) {
            source.device = (DeviceId){"0300000044f4000002b1000011010000", rng_below(rng, 2)};
        }
        const bool is_axis = source.kind == SOURCE_PAD_AXIS || source.kind == SOURCE_JOY_AXIS;
        if (source_family(source) == slot.family && source_is_known(source) &&
            !source_is_reserved(source) && (is_axis ? source.way != 0 : !slot.is_axis)) {
            return source;
        }
    }
}

static void rebind_something(Rng *rng, Bindings *bindings)
{
    const Slot slot = slot_numbered(rng_below(rng, SLOT_COUNT));
    if (slot.is_axis && slot.family < FAMILY_GAMEPAD) {
        return;
    }

    const Source source = some_source(rng, slot);
    Slot rival;
    if (slot_find_rival(bindings, &NONE, slot, source, &rival) &&
        slot_can_swap(bindings, slot, rival)) {
        slot_swap(bindings, &NONE, slot, source, rival);
    } else {
        slot_bind(bindings, &NONE, slot, source);
    }
    if (slot.is_axis) {
        bindings->axes[slot.index][slot.family].tuning.curve = (float)rng_below(rng, 9) / 8;
    }
}

static void assert_same(const Bindings *read, const Bindings *written, Slot slot)
{
    const Source one = slot_source(read, slot);
    const Source other = slot_source(written, slot);
    assert_true(one.kind == other.kind && one.code == other.code && one.way == other.way);
    assert_true(devices_are_one(&NONE, one.device, other.device));
    if (slot.is_axis) {
        const Tuning tuning = written->axes[slot.index][slot.family].tuning;
        ASSERT_NEAR(tuning_apply(read->axes[slot.index][slot.family].tuning, AXIS_ROLL, 0.6F),
                    tuning_apply(tuning, AXIS_ROLL, 0.6F), 1e-5F);
    }
}

TEST(any_run_of_binds_and_swaps_leaves_no_rivals_and_comes_back_from_the_file)
{
    Rng rng = {5};
    for (int trial = 0; trial < 20; trial++) {
        Bindings bindings = bindings_default();
        for (int i = 0; i < 150; i++) {
            rebind_something(&rng, &bindings);
        }
        assert_no_rivals(&bindings);

        cJSON *json = bindings_write(&bindings);
        char *text = cJSON_Print(json);
        Bindings read;
        Error error = {""};
        read_text(text, &read, &error);
        free(text);
        cJSON_Delete(json);

        assert_string_equal(error.text, "");
        for (int i = 0; i < SLOT_COUNT; i++) {
            assert_same(&read, &bindings, slot_numbered(i));
        }
    }
}

TEST(a_typed_file_may_name_one_key_in_any_case_and_takes_it_from_its_default)
{
    Bindings bindings;
    Error error;
    assert_true(read_text("{\"actions\": {\"Fire\": {\"key\": \"f\"}}}", &bindings, &error));
    assert_int_equal(slot_source(&bindings, FIRE_KEY).code, SDL_SCANCODE_F);
    assert_int_equal(bindings.actions[ACTION_FIRE][FAMILY_MOUSE].code, SDL_BUTTON_LEFT);
    assert_no_rivals(&bindings);
}

TEST(a_fault_in_the_file_is_named)
{
    static const char *const FAULTS[][2] = {
        {"{\"actions\": {\"fire\": {\"key\": \"Spacebar\"}}}", "such as \"W\""},
        {"{\"actions\": {\"fire\": {\"key\": \"Escape\"}}}", "always pauses"},
        {"{\"actions\": {\"fire\": {\"key\": \"G\"}, \"zoom\": {\"key\": \"G\"}}}", "\"fire\" has"},
        {"{\"actions\": {\"fyre\": {}}}", "fyre"},
        {"{\"actions\": {\"fire\": {\"joystick\": \"Button 1\", \"device\": \"x\"}}}", "GUID"},
        {"{\"axes\": {\"roll\": {\"gamepad\": {\"axis\": \"A\"}}}}", "Left stick X"},
        {"{\"axes\": {\"roll\": {\"joystick\": {\"dead_zone\": 15}}}}", "dead_zone"},
    };
    for (size_t i = 0; i < SDL_arraysize(FAULTS); i++) {
        Bindings bindings;
        Error error;
        assert_false(read_text(FAULTS[i][0], &bindings, &error));
        assert_contains(error.text, FAULTS[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(by_default_every_action_has_a_key_and_nothing_has_two_jobs),
        cmocka_unit_test(keys_go_by_place_and_not_by_letter),
        cmocka_unit_test(a_rebound_key_works_at_once_and_the_old_one_no_longer),
        cmocka_unit_test(escape_pauses_even_when_pause_is_unbound),
        cmocka_unit_test(no_swap_hands_escape_to_something_else),
        cmocka_unit_test(a_trigger_made_the_throttle_no_longer_fires_and_spans_idle_to_full),
        cmocka_unit_test(each_part_of_a_tuning_does_its_own_job),
        cmocka_unit_test(any_run_of_binds_and_swaps_leaves_no_rivals_and_comes_back_from_the_file),
        cmocka_unit_test(a_typed_file_may_name_one_key_in_any_case_and_takes_it_from_its_default),
        cmocka_unit_test(a_fault_in_the_file_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
