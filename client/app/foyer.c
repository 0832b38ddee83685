#include "client/app/foyer.h"

#include "client/menu/screens.h"
#include "common/sys/log.h"
#include "common/sys/stop.h"

static void ask_callsign_once(Studio *studio)
{
    if (studio->preferences.callsign.text[0] == '\0') {
        callsign_open(&studio->menu, &studio->preferences);
    }
}

/* The first start is the one that finds no callsign. A friend who has sent a link is waiting. */
void foyer_enter(Studio *studio)
{
    Menu *menu = &studio->menu;
    menu_switch(menu, SCREEN_HOME);
    if (studio->preferences.callsign.text[0] == '\0' && studio->options->link == NULL &&
        menu->syllabus.count > 0) {
        menu_open(menu, SCREEN_TRAINING_OFFER);
    }
    ask_callsign_once(studio);
}

Order foyer_return(Studio *studio, const Trip *trip)
{
    Menu *menu = &studio->menu;
    if (menu->order == ORDER_TRAIN || menu->order == ORDER_FLY_SOLO) {
        return menu->order;
    }

    if (trip_is_lesson(trip)) {
        menu_switch(menu, SCREEN_HOME);
        training_open(menu, &studio->preferences);
        ask_callsign_once(studio);
    } else {
        foyer_enter(studio);
    }
    return ORDER_NONE;
}

void foyer_welcome(Studio *studio)
{
    Menu *menu = &studio->menu;
    const char *link = studio->options->link;
    foyer_enter(studio);
    if (link == NULL) {
        return;
    }

    /* Whoever has clicked it has no terminal to read. */
    Error fault;
    menu->is_invited = bookmark_parse(link, &menu->server, &fault);
    if (!menu->is_invited) {
        Error trouble;
        error_set(&trouble, "Could not join: %s", fault.text);
        log_error("%s", trouble.text);
        menu_report(menu, "COULD NOT JOIN", &trouble);
    }
}

static const char *failure_title(const Trip *trip)
{
    if (trip->has_arrived) {
        return "DISCONNECTED";
    }
    return trip->venue == VENUE_JOINED ? "COULD NOT JOIN" : "COULD NOT START";
}

static void reopen_origin(Menu *menu, const Trip *trip)
{
    menu_switch(menu, SCREEN_HOME);
    if (trip->order == ORDER_JOIN_BEST || trip->order == ORDER_FLY_ON_LAN) {
        return;
    }

    if (trip_is_lesson(trip)) {
        menu_open(menu, SCREEN_TRAINING);
        return;
    }

    menu_open(menu, trip->venue == VENUE_SOLO ? SCREEN_SINGLE_PLAYER : SCREEN_MULTIPLAYER);
    if (trip->order == ORDER_JOIN_LISTED) {
        menu_open(menu, SCREEN_SERVERS);
    } else if (trip->venue == VENUE_JOINED) {
        menu->address = trip->server.destination;
    }
}

Order foyer_explain(Studio *studio, const Trip *trip, const Error *reason)
{
    Menu *menu = &studio->menu;
    menu->server = trip->server;
    reopen_origin(menu, trip);
    if (trip->order == ORDER_JOIN_BEST && !trip->has_arrived) {
        menu->order = ORDER_NONE;
        quick_match_go_on(menu, &studio->preferences);
        return menu->order;
    }

    ask_callsign_once(studio);
    if (trip->hindrance == HINDRANCE_PASSWORD) {
        password_open(menu, password_is_set(&trip->password));
    } else if (trip->hindrance == HINDRANCE_KEY_CHANGED) {
        key_changed_open(menu, &trip->server_key);
    } else {
        menu_report(menu, failure_title(trip), reason);
    }
    return ORDER_NONE;
}

/* False once the player has closed the window. */
static bool take_events(Studio *studio)
{
    for (SDL_Event event; studio_poll(studio, &event);) {
        if (event.type == SDL_QUIT) {
            return false;
        }
        if (menu_take_event(&studio->menu, &event) && !window_is_minimised(&studio->window)) {
            break;
        }
    }
    return true;
}

bool foyer_wait(Studio *studio, Order *order, Error *error)
{
    const Surroundings around = studio_surroundings(studio);
    SDL_SetRelativeMouseMode(SDL_FALSE);

    for (*order = ORDER_NONE; *order == ORDER_NONE;) {
        studio_present(studio);
        studio_play_sound(studio, NULL, NULL);
        if (!take_events(studio) || stop_requested()) {
            *order = ORDER_QUIT;
        } else if (studio_wants_frame(studio, true)) {
            if (!studio_draw_showroom(studio, &around, error)) {
                return false;
            }
            *order = studio_finish_frame(studio, &around);
        }
    }
    return true;
}
