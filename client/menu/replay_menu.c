/* The menu over a replay, with the controls that have no button on its deck. */
#include "client/input/remote.h"
#include "client/menu/screens.h"

#define HINT_ROW 17.0F
#define MEANING_INSET 210.0F

typedef struct RemoteHint {
    RemoteKey first; /* where it is REMOTE_NONE, the words name the control */
    RemoteKey second;
    const char *at_desk;
    const char *on_gamepad;
    const char *meaning;
} RemoteHint;

static const RemoteHint HINTS[] = {
    {.at_desk = "Drag the timeline", .on_gamepad = "Left stick across", .meaning = "seek"},
    {REMOTE_FAR_BACK, REMOTE_FAR_FORWARD, .meaning = "30 s back or on"},
    {REMOTE_TICK_BACK, REMOTE_TICK_FORWARD, .meaning = "one tick back or on"},
    {REMOTE_LAST_OWN_KILL, REMOTE_NEXT_OWN_KILL, .meaning = "this jet's kills and deaths"},
    {.at_desk = "Drag the picture", .on_gamepad = "Right stick", .meaning = "look round"},
    {.at_desk = "Wheel", .on_gamepad = "Left stick up, down", .meaning = "nearer, further"},
    {REMOTE_SCORES, .meaning = "scores"},
    {REMOTE_HIDE, .meaning = "hide all but the picture"},
};

static Phrase control_of(const RemoteHint *hint, bool on_gamepad)
{
    if (hint->first == REMOTE_NONE) {
        return phrase_of("%s", on_gamepad ? hint->on_gamepad : hint->at_desk);
    }
    const Label second = remote_label(hint->second, on_gamepad);
    const bool is_pair = hint->second != REMOTE_NONE && second.text[0] != '\0';
    return phrase_of("%s%s%s", remote_label(hint->first, on_gamepad).text, is_pair ? "   " : "",
                     is_pair ? second.text : "");
}

static void draw_hints(Kit *kit)
{
    for (size_t i = 0; i < SDL_arraysize(HINTS); i++) {
        const Phrase control = control_of(&HINTS[i], kit->uses_gamepad);
        if (control.text[0] != '\0') {
            const Area row = kit_row_of_height(kit, HINT_ROW);
            canvas_text(kit->canvas, area_left(row, KIT_PADDING),
                        style_name(TYPE_SMALL, COLOUR_OWN, ALIGN_LEFT, MEANING_INSET - KIT_PADDING),
                        control.text);
            canvas_text(kit->canvas, area_left(row, MEANING_INSET + KIT_PADDING),
                        style_label(TYPE_SMALL, COLOUR_MUTED, ALIGN_LEFT), HINTS[i].meaning);
        }
    }
}

void replay_menu_show(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    const Showing *showing = around->showing;
    kit_page(kit, "REPLAY", "A flight from here counts for no rating.");

    if (kit_lead_button(kit, "Watch on", "Back to the replay")) {
        menu_back(menu);
    }
    if (showing->bar_to_flying == NULL && kit_button(kit, "Fly from here")) {
        menu->spot = showing->spot;
        menu->order = ORDER_FLY_AGAIN;
    }
    if (kit_button(kit, "Debrief this pilot")) {
        debrief_open_recording(menu, showing->spot.file.text, showing->spot.seat);
    }
    settings_links(menu);
    kit_space(kit);
    draw_hints(kit);

    kit_skip_to_foot(kit, 1);
    if (kit_button(kit, "Close the replay")) {
        menu->order = ORDER_LEAVE;
    }
}
