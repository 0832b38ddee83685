#include "client/menu/menu.h"

#include <SDL_keyboard.h>

#include "client/menu/screens.h"

enum {
    /* A gesture acts while one frame is drawn, and its effect shows in the next. */
    FRAMES_TO_SETTLE = 2,
};

typedef void (*Show)(Menu *menu, const Surroundings *around);

static const Show SHOWS[SCREEN_COUNT] = {
    [SCREEN_CALLSIGN] = callsign_show,
    [SCREEN_HOME] = home_show,
    [SCREEN_SINGLE_PLAYER] = single_player_show,
    [SCREEN_MULTIPLAYER] = multiplayer_show,
    [SCREEN_HANGAR] = hangar_show,
    [SCREEN_SETTINGS] = settings_show,
    [SCREEN_CONTROLS] = controls_show,
    [SCREEN_AXIS] = axis_show,
    [SCREEN_BINDING] = binding_show,
    [SCREEN_DEFAULTS] = defaults_show,
    [SCREEN_TROUBLE] = trouble_show,
    [SCREEN_JOINING] = joining_show,
    [SCREEN_LOBBY] = lobby_show,
    [SCREEN_PAUSE] = pause_show,
    [SCREEN_PARTING] = parting_show,
    [SCREEN_RESULTS] = results_show,
};

Screen menu_screen(const Menu *menu)
{
    return menu->stack[menu->depth].screen;
}

void menu_stir(Menu *menu)
{
    menu->frames_owed = FRAMES_TO_SETTLE;
}

/* The gesture that changed the screen must not act on the new one too. */
static void arrive(Menu *menu, int focus)
{
    menu->kit = (Kit){
        .canvas = menu->kit.canvas,
        .focus = focus,
        .widget_count = menu->kit.widget_count,
        .next = menu->kit.next,
        .uses_gamepad = menu->kit.uses_gamepad,
    };
    menu->is_refused = false;
    menu_stir(menu);
    if (menu->depth == 0) {
        SDL_StopTextInput();
    }
}

void menu_open(Menu *menu, Screen screen)
{
    menu->stack[menu->depth].focus = menu->kit.focus;
    if (menu->depth < MENU_DEPTH_MAX) {
        menu->depth++;
    }
    menu->stack[menu->depth].screen = screen;
    arrive(menu, 0);
}

void menu_back(Menu *menu)
{
    if (menu->depth > 0) {
        menu->depth--;
    }
    arrive(menu, menu->stack[menu->depth].focus);
}

void menu_switch(Menu *menu, Screen screen)
{
    menu->depth = 0;
    arrive(menu, 0);
    if (screen != SCREEN_NONE) {
        menu_open(menu, screen);
    }
}

void menu_report(Menu *menu, const char *title, const Error *trouble)
{
    menu->trouble_title = title;
    menu->trouble = *trouble;
    text_make_plain(menu->trouble.text);
    if (menu_screen(menu) != SCREEN_TROUBLE) {
        menu_open(menu, SCREEN_TROUBLE);
    }
}

bool menu_take_event(Menu *menu, const SDL_Event *event)
{
    if (binding_take_event(menu, event)) {
        return true;
    }
    const Gesture gesture = gesture_of(event, &menu->lean);
    if (controls_take_movement(menu, event) || gesture.kind == GESTURE_NONE) {
        return false;
    }
    menu->kit.gesture = gesture;
    menu_stir(menu);
    return gesture.kind != GESTURE_POINT && gesture.kind != GESTURE_DRAG;
}

static void go_back(Menu *menu)
{
    const Screen screen = menu_screen(menu);
    if (screen == SCREEN_JOINING) {
        menu->order = ORDER_LEAVE;
    } else if (screen == SCREEN_LOBBY || screen == SCREEN_RESULTS) {
        menu_open(menu, SCREEN_PAUSE);
    } else if (screen != SCREEN_HOME) {
        menu_back(menu);
    }
}

/* Outside a field, an input method would swallow the keys. */
static void offer_typing(bool has_field)
{
    if (has_field && !SDL_IsTextInputActive()) {
        SDL_StartTextInput();
    } else if (!has_field && SDL_IsTextInputActive()) {
        SDL_StopTextInput();
    }
}

Order menu_show(Menu *menu, Canvas *canvas, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    menu->order = ORDER_NONE;
    menu->frames_owed = SDL_max(menu->frames_owed - 1, 0);
    if (kit->gesture.kind == GESTURE_BACK) {
        go_back(menu);
    }

    const Screen screen = menu_screen(menu);
    if (screen == SCREEN_NONE) {
        return menu->order;
    }

    kit_begin(kit, canvas);
    SHOWS[screen](menu, around);
    if (menu_screen(menu) == screen) {
        kit_end(kit);
        offer_typing(kit->has_field);
    }
    return menu->order;
}
