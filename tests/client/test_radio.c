/* Quick messages and votes in flight, by keys and by gamepad. */
#include "client/input/radio.h"
#include "tests/client/desk.h"
#include "tests/support/testing.h"

static SDL_Event pad(Uint32 type, SDL_GameControllerButton button)
{
    return (SDL_Event){.cbutton = {.type = type, .button = (Uint8)button}};
}

static SDL_Event key_down(SDL_Scancode scancode)
{
    return (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym.scancode = scancode}};
}

static bool takes(Radio *radio, SDL_Event event, const Saying **message)
{
    return radio_take_event(radio, &event, message);
}

static void the_open_radio_takes_a_digit_and_leaves_the_jet_its_keys(void **state)
{
    (void)state;
    Radio radio = {.is_open = true};
    const Saying *message = NULL;
    assert_false(takes(&radio, key_down(SDL_SCANCODE_W), &message));
    assert_true(takes(&radio, key_down(SDL_SCANCODE_5), &message));
    assert_ptr_equal(message, &QUICK_MESSAGES[4]);
    assert_false(takes(&radio, key_down(SDL_SCANCODE_5), &message));
}

static void the_d_pad_goes_round_the_messages_and_sends_or_closes(void **state)
{
    (void)state;
    const Uint32 down = SDL_CONTROLLERBUTTONDOWN;
    Radio radio = {.is_open = true};
    const Saying *message = NULL;
    takes(&radio, pad(down, SDL_CONTROLLER_BUTTON_DPAD_LEFT), &message);
    assert_false(radio.is_open);
    assert_null(message);

    radio.is_open = true;
    takes(&radio, pad(down, SDL_CONTROLLER_BUTTON_DPAD_UP), &message);
    takes(&radio, pad(down, SDL_CONTROLLER_BUTTON_DPAD_RIGHT), &message);
    assert_ptr_equal(message, &QUICK_MESSAGES[QUICK_MESSAGE_COUNT - 1]);
}

static void the_d_pad_votes_only_while_the_scores_are_held(void **state)
{
    (void)state;
    Desk *desk = airborne();
    desk_take(desk, pad(SDL_CONTROLLERBUTTONDOWN, SDL_CONTROLLER_BUTTON_BACK));
    desk_take(desk, pad(SDL_CONTROLLERBUTTONDOWN, SDL_CONTROLLER_BUTTON_DPAD_UP));
    assert_int_equal(desk->pressed, ACTION_VOTE_YES);

    desk_take(desk, pad(SDL_CONTROLLERBUTTONUP, SDL_CONTROLLER_BUTTON_DPAD_UP));
    desk_take(desk, pad(SDL_CONTROLLERBUTTONUP, SDL_CONTROLLER_BUTTON_BACK));
    fly_for(desk, TICK_S);
    desk_take(desk, pad(SDL_CONTROLLERBUTTONDOWN, SDL_CONTROLLER_BUTTON_DPAD_UP));
    assert_int_equal(desk->pressed, ACTION_CAMERA);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_open_radio_takes_a_digit_and_leaves_the_jet_its_keys),
        cmocka_unit_test(the_d_pad_goes_round_the_messages_and_sends_or_closes),
        cmocka_unit_test(the_d_pad_votes_only_while_the_scores_are_held),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
