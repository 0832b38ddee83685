#include "client/menu/menu.h"

#include <SDL_keyboard.h>

#include "client/menu/screens.h"

enum {
    /* A gesture acts while one frame is drawn, and its effect shows in the next. */
    FRAMES_TO_SETTLE = 2,
};

typedef struct ScreenKind {
    const char *name;
    void (*show)(Menu *menu, const Surroundings *around);
} ScreenKind;

static const ScreenKind KINDS[SCREEN_COUNT] = {
    [SCREEN_CALLSIGN] = {"Callsign", callsign_show},
    [SCREEN_HOME] = {"Home", home_show},
    [SCREEN_SINGLE_PLAYER] = {"Single player", single_player_show},
    [SCREEN_TRAINING] = {"Training", training_show},
    [SCREEN_TRAINING_OFFER] = {"New to dogfights", training_offer_show},
    [SCREEN_LESSON_RESULT] = {"Lesson over", lesson_result_show},
    [SCREEN_MULTIPLAYER] = {"Multiplayer", multiplayer_show},
    [SCREEN_HANGAR] = {"Aircraft", hangar_show},
    [SCREEN_SETTINGS] = {"Settings", settings_show},
    [SCREEN_CONTROLS] = {"Controls", controls_show},
    [SCREEN_AXIS] = {"Axis", axis_show},
    [SCREEN_BINDING] = {"Binding", binding_show},
    [SCREEN_DEFAULTS] = {"Defaults", defaults_show},
    [SCREEN_TROUBLE] = {"Trouble", trouble_show},
    [SCREEN_JOINING] = {"Joining", joining_show},
    [SCREEN_LOBBY] = {"Lobby", lobby_show},
    [SCREEN_PAUSE] = {"Paused", pause_show},
    [SCREEN_PARTING] = {"End the match", parting_show},
    [SCREEN_RESULTS] = {"Results", results_show},
    [SCREEN_DEBRIEF] = {"Debrief", debrief_show},
    [SCREEN_IDENTITY] = {"Pilot key", identity_show},
    [SCREEN_HOST_PASSWORD] = {"Set a password", host_password_show},
    [SCREEN_PASSWORD] = {"Password", password_show},
    [SCREEN_KEY_CHANGED] = {"Key changed", key_changed_show},
    [SCREEN_REJOINING] = {"Rejoining", rejoining_show},
    [SCREEN_CHAT] = {"Chat", chat_show},
    [SCREEN_QUICK_MESSAGES] = {"Quick messages", quick_messages_show},
    [SCREEN_VOTE] = {"Vote", vote_show},
    [SCREEN_PILOTS] = {"Pilots", pilots_show},
    [SCREEN_LEADERBOARD] = {"Leaderboard", leaderboard_show},
    [SCREEN_RECORDINGS] = {"Replays", recordings_show},
    [SCREEN_RECORDING] = {"Recording", recording_show},
    [SCREEN_DELETING] = {"Delete", deleting_show},
    [SCREEN_REPLAY_MENU] = {"Replay menu", replay_menu_show},
    [SCREEN_SERVERS] = {"Find a match", servers_show},
    [SCREEN_DIRECTORY] = {"Directory", directory_show},
    [SCREEN_QUICK_MATCH] = {"Quick Match", quick_match_show},
    [SCREEN_NOBODY_TO_JOIN] = {"Nobody to join", nobody_to_join_show},
    [SCREEN_LEARNING] = {"Learning", learning_show},
    [SCREEN_HABITS] = {"Habits", habits_show},
};

Screen menu_screen(const Menu *menu)
{
    return menu->stack[menu->depth].screen;
}

const char *menu_screen_name(const Menu *menu)
{
    return KINDS[menu_screen(menu)].name;
}

void menu_stir(Menu *menu)
{
    menu->frames_owed = FRAMES_TO_SETTLE;
}

bool menu_moves(const Menu *menu)
{
    return menu_screen(menu) == SCREEN_DEBRIEF;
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
    menu->has_copied = false;
    menu_stir(menu);
    if (menu_screen(menu) != SCREEN_DEBRIEF) {
        analyst_stop(&menu->debriefing.analyst);
    }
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

void menu_open_to_type(Menu *menu, Screen screen)
{
    menu_open(menu, screen);
    SDL_StartTextInput();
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

MenuPlace menu_place(const Menu *menu)
{
    MenuPlace place = {.depth = menu->depth};
    memcpy(place.stack, menu->stack, sizeof place.stack);
    place.stack[place.depth].focus = menu->kit.focus;
    return place;
}

void menu_return_to(Menu *menu, const MenuPlace *place)
{
    memcpy(menu->stack, place->stack, sizeof menu->stack);
    menu->depth = place->depth;
    arrive(menu, menu->stack[menu->depth].focus);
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

Scout *menu_scout(Menu *menu, const Surroundings *around)
{
    Browsing *browsing = &menu->browsing;
    if (browsing->scout == NULL) {
        browsing->scout = scout_open(around->preferences, around->catalog);
    }
    if (browsing->scout == NULL) {
        menu_back(menu);
        menu_report(menu, "COULD NOT SEARCH", &(Error){"There is not enough memory."});
    }
    return browsing->scout;
}

void menu_recall_scout(Menu *menu)
{
    scout_close(menu->browsing.scout);
    menu->browsing.scout = NULL;
    menu->browsing.table = (ServerTable){0};
}

void menu_say(Menu *menu, Saying saying)
{
    menu->saying = saying;
    menu->order = ORDER_SAY;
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

/* The first start does not go on without a callsign. */
static bool has_way_back(const Menu *menu, const Surroundings *around)
{
    const Screen screen = menu_screen(menu);
    const bool is_nameless = around->preferences->callsign.text[0] == '\0';
    return screen != SCREEN_HOME && !(screen == SCREEN_CALLSIGN && is_nameless);
}

static void go_back(Menu *menu)
{
    const Screen screen = menu_screen(menu);
    if (screen == SCREEN_JOINING || screen == SCREEN_LESSON_RESULT) {
        menu->order = ORDER_LEAVE;
    } else if (screen == SCREEN_LOBBY || screen == SCREEN_RESULTS || screen == SCREEN_REJOINING) {
        menu_open(menu, SCREEN_PAUSE);
    } else {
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
    if (kit->gesture.kind == GESTURE_BACK && has_way_back(menu, around)) {
        go_back(menu);
    }

    const Screen screen = menu_screen(menu);
    if (screen != SCREEN_SERVERS && screen != SCREEN_QUICK_MATCH) {
        menu_recall_scout(menu);
    }
    if (screen == SCREEN_NONE) {
        return menu->order;
    }

    kit_begin(kit, canvas);
    kit->can_go_back = has_way_back(menu, around);
    KINDS[screen].show(menu, around);
    if (menu_screen(menu) == screen) {
        kit_end(kit);
        offer_typing(kit->has_field);
    }
    return menu->order;
}
