#include "client/app/foyer.h"

#include "client/menu/screens.h"
#include "common/sys/stop.h"

static void ask_callsign_once(Studio *studio)
{
    if (studio->preferences.callsign.text[0] == '\0') {
        callsign_open(&studio->menu, &studio->preferences);
    }
}

void foyer_enter(Studio *studio)
{
    menu_switch(&studio->menu, SCREEN_HOME);
    ask_callsign_once(studio);
}

static const char *failure_title(const Trip *trip)
{
    if (trip->has_arrived) {
        return "DISCONNECTED";
    }
    return trip->venue == VENUE_JOINED ? "COULD NOT JOIN" : "COULD NOT START";
}

void foyer_explain(Studio *studio, const Trip *trip, const Error *reason)
{
    Menu *menu = &studio->menu;
    if (trip->venue == VENUE_JOINED) {
        menu->address = trip->address;
    }
    menu_switch(menu, SCREEN_HOME);
    menu_open(menu, trip->venue == VENUE_SOLO ? SCREEN_SINGLE_PLAYER : SCREEN_MULTIPLAYER);
    ask_callsign_once(studio);
    if (trip->hindrance == HINDRANCE_PASSWORD) {
        password_open(menu, password_is_set(&trip->password));
    } else if (trip->hindrance == HINDRANCE_KEY_CHANGED) {
        key_changed_open(menu, &trip->server_key);
    } else {
        menu_report(menu, failure_title(trip), reason);
    }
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
