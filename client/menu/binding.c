/* The wait for a key, button or axis, and the question if it has a job already. */
#include <stdio.h>

#include "client/menu/screens.h"

enum {
    SENTENCE_BYTES_MAX = 159,
    SENTENCE_LINES_MAX = 3,
};

static const char *const REQUESTS[FAMILY_COUNT] = {
    [FAMILY_KEYBOARD] = "Press a key.",
    [FAMILY_MOUSE] = "Click a mouse button, or turn the wheel.",
    [FAMILY_GAMEPAD] = "Press a button or a trigger, or push a stick.",
    [FAMILY_JOYSTICK] = "Press a button or a hat, or move an axis.",
};

static const char *const FAMILY_WORDS[FAMILY_COUNT] = {
    [FAMILY_KEYBOARD] = "On the keyboard",
    [FAMILY_MOUSE] = "On the mouse",
    [FAMILY_GAMEPAD] = "On a gamepad",
    [FAMILY_JOYSTICK] = "On a stick, a throttle or pedals",
};

void binding_open(Menu *menu, const Surroundings *around, Slot slot)
{
    menu->rebinding = (Rebinding){
        .page = menu->rebinding.page,
        .slot = slot,
        .devices = around->devices,
        .capture = capture_begin(around->devices, slot),
    };
    menu_open(menu, SCREEN_BINDING);
}

bool binding_take_event(Menu *menu, const SDL_Event *event)
{
    Rebinding *rebinding = &menu->rebinding;
    Source source;
    if (menu_screen(menu) != SCREEN_BINDING || rebinding->caught.kind != SOURCE_NONE ||
        !capture_take_event(&rebinding->capture, rebinding->devices, event, &source)) {
        return false;
    }
    rebinding->caught = source;

    /* A click may be meant for one of the screen's buttons. Enter or A is meant to be bound. */
    const Gesture gesture = gesture_of(event, &menu->lean);
    menu->kit.gesture = gesture.kind == GESTURE_CLICK ? gesture : (Gesture){0};
    menu_stir(menu);
    return true;
}

static void tell_absence(Kit *kit, const Devices *devices, Family family)
{
    if (!devices_have_family(devices, family)) {
        kit_paragraph(kit, COLOUR_CAUTION, SENTENCE_LINES_MAX,
                      family == FAMILY_GAMEPAD ? "Plug in a gamepad first."
                                               : "Plug in a stick, a throttle or pedals first.");
    }
}

/* False if the player has left by a button. */
static bool show_request(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    Bindings *bindings = &around->preferences->bindings;
    const Slot slot = menu->rebinding.slot;
    const Source present = slot_source(bindings, slot);

    kit_space(kit);
    kit_paragraph(kit, COLOUR_OWN, SENTENCE_LINES_MAX,
                  slot.is_axis ? slot_title(slot)->cue : REQUESTS[slot.family]);
    tell_absence(kit, around->devices, slot.family);

    char clearing[SENTENCE_BYTES_MAX + 1];
    snprintf(clearing, sizeof clearing, "Unbind %s", source_label(present).text);
    kit_space(kit);
    const bool cancels = kit_button(kit, "Cancel");
    const bool clears = present.kind != SOURCE_NONE && kit_button(kit, clearing);
    if (clears) {
        slot_clear(bindings, slot);
    }
    return !cancels && !clears;
}

/* False once the player has answered. */
static bool show_contest(Menu *menu, const Surroundings *around, Slot rival)
{
    Kit *kit = &menu->kit;
    Bindings *bindings = &around->preferences->bindings;
    const Slot slot = menu->rebinding.slot;
    const Source caught = menu->rebinding.caught;
    const char *job = slot_title(rival)->label;

    char sentence[SENTENCE_BYTES_MAX + 1];
    snprintf(sentence, sizeof sentence, "%s is in use for “%s”.", source_label(caught).text, job);
    kit_space(kit);
    kit_paragraph(kit, COLOUR_CAUTION, SENTENCE_LINES_MAX, sentence);
    kit_space(kit);

    snprintf(sentence, sizeof sentence, "“%s” gets %s", job,
             source_label(slot_source(bindings, slot)).text);
    const bool swaps =
        slot_can_swap(bindings, slot, rival) && kit_lead_button(kit, "Swap", sentence);
    snprintf(sentence, sizeof sentence, "“%s” loses it", job);
    const bool takes = kit_lead_button(kit, "Take it", sentence);
    const bool cancels = kit_button(kit, "Cancel");

    if (swaps) {
        slot_swap(bindings, around->devices, slot, caught, rival);
    } else if (takes) {
        slot_bind(bindings, around->devices, slot, caught);
    }
    return !swaps && !takes && !cancels;
}

/* False if the catch, there being one, was free and is now bound. */
static bool weigh_catch(Menu *menu, const Surroundings *around)
{
    Rebinding *rebinding = &menu->rebinding;
    Bindings *bindings = &around->preferences->bindings;
    if (rebinding->caught.kind == SOURCE_NONE) {
        return true;
    }

    rebinding->is_contested = slot_find_rival(bindings, around->devices, rebinding->slot,
                                              rebinding->caught, &rebinding->rival);
    if (!rebinding->is_contested) {
        slot_bind(bindings, around->devices, rebinding->slot, rebinding->caught);
    }
    menu->kit.focus = 0;
    return rebinding->is_contested;
}

void binding_show(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    const Rebinding *rebinding = &menu->rebinding;
    const bool awaits_pad = !rebinding->is_contested && rebinding->slot.family == FAMILY_GAMEPAD;
    const bool awaits_key = !rebinding->is_contested && rebinding->slot.family == FAMILY_KEYBOARD;
    if (kit->uses_gamepad ? awaits_pad : awaits_key) {
        kit->hint = kit->uses_gamepad ? "Start goes back" : "Esc goes back";
    }
    kit_page(kit, slot_title(rebinding->slot)->label, FAMILY_WORDS[rebinding->slot.family]);

    const bool stays = rebinding->is_contested
                           ? show_contest(menu, around, rebinding->rival)
                           : show_request(menu, around) && weigh_catch(menu, around);
    if (!stays) {
        menu_back(menu);
    }
}
