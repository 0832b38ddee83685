/* A player at the menus, who reads the screen and has a mouse, a keyboard and a gamepad. */
#ifndef TESTS_CLIENT_SITTING_H
#define TESTS_CLIENT_SITTING_H

#include <SDL.h>

#include "client/app/window.h"
#include "client/menu/screens.h"
#include "tests/client/stand_in_browser.h"
#include "tests/support/layouts.h"
#include "tests/support/scenes.h"
#include "tests/support/testing.h"

typedef struct Sitting {
    Window window;
    Canvas *canvas;
    Resolution resolution;
    Preferences preferences;
    Identity identity;
    Devices devices;
    Scene scene;
    Bookmark server;
    Surroundings around;
    Menu menu;
    Order order; /* the last that was given */
} Sitting;

static inline int sitting_open(void **state)
{
    static Sitting sitting;
    const WindowSize size = {RESOLUTIONS[0].width_px, RESOLUTIONS[0].height_px};
    Error error;
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    if (window_open(&sitting.window, size, &error)) {
        sitting.canvas = canvas_create(&error);
    }
    if (sitting.canvas == NULL) {
        fail_msg("%s", error.text);
    }
    *state = &sitting;
    return 0;
}

static inline int sitting_close(void **state)
{
    Sitting *sitting = *state;
    canvas_destroy(sitting->canvas);
    window_close(&sitting->window);
    return 0;
}

/* Draws for as long as the menu asks, as the game does over a paused match. */
static inline const Claims *look(Sitting *sitting)
{
    do {
        canvas_begin(sitting->canvas, sitting->resolution.width_px, sitting->resolution.height_px);
        const Order order = menu_show(&sitting->menu, sitting->canvas, &sitting->around);
        sitting->order = order == ORDER_NONE ? sitting->order : order;
    } while (sitting->menu.frames_owed > 0);
    return canvas_claims(sitting->canvas);
}

/* Starts again on the home screen, with the defaults and a callsign. */
static inline Sitting *at_home(void **state)
{
    Sitting *sitting = *state;
    sitting->resolution = RESOLUTIONS[0];
    sitting->preferences = preferences_default();
    sitting->preferences.callsign = (Name){"Tern"};
    sitting->around = (Surroundings){
        .preferences = &sitting->preferences,
        .identity = &sitting->identity,
        .devices = &sitting->devices,
        .catalog = test_catalog(),
        .server = &sitting->server,
    };
    menu_recall_scout(&sitting->menu);
    stand_in_reset();
    sitting->menu = (Menu){0};
    sitting->order = ORDER_NONE;
    menu_switch(&sitting->menu, SCREEN_HOME);
    return sitting;
}

static inline Sitting *in_match(void **state, Venue venue, Screen screen)
{
    Sitting *sitting = at_home(state);
    sitting->scene = scene_in_play();
    sitting->scene.match.slots = 16;
    sitting->scene.match.phase = screen == SCREEN_LOBBY ? PHASE_LOBBY : PHASE_PLAY;
    sitting->scene.standings[0].is_owner = venue != VENUE_JOINED;
    sitting->around.scene = &sitting->scene;
    sitting->around.venue = venue;
    sitting->around.has_lobby = true;
    sitting->server = (Bookmark){.destination = {"localhost:65535"}};
    sitting->scene.society.publicity =
        (Publicity){{"localhost:65535"}, {.is_listed = true}, .port = 65535, .has_network = true};
    menu_switch(&sitting->menu, screen);
    return sitting;
}

static inline const Claim *reads(Sitting *sitting, const char *opening)
{
    return text_starting(look(sitting), opening);
}

static inline void happen(Sitting *sitting, SDL_Event event)
{
    look(sitting);
    menu_take_event(&sitting->menu, &event);
    look(sitting);
}

static inline void press_with(Sitting *sitting, Uint16 modifiers, SDL_Keycode key)
{
    const SDL_Keysym keysym = {.sym = key, .mod = modifiers};
    happen(sitting, (SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = keysym}});
}

static inline void press(Sitting *sitting, SDL_Keycode key)
{
    press_with(sitting, KMOD_NONE, key);
}

static inline void press_pad(Sitting *sitting, SDL_GameControllerButton button)
{
    happen(sitting,
           (SDL_Event){.cbutton = {.type = SDL_CONTROLLERBUTTONDOWN, .button = (Uint8)button}});
}

static inline void type(Sitting *sitting, const char *text)
{
    SDL_Event event = {.type = SDL_TEXTINPUT};
    SDL_strlcpy(event.text.text, text, sizeof event.text.text);
    happen(sitting, event);
}

static inline void click_at(Sitting *sitting, vec2s at_px)
{
    happen(sitting, (SDL_Event){.button = {.type = SDL_MOUSEBUTTONDOWN,
                                           .windowID = SDL_GetWindowID(sitting->window.handle),
                                           .button = SDL_BUTTON_LEFT,
                                           .x = (int)at_px.x,
                                           .y = (int)at_px.y}});
}

/* The middle of the text that starts like this. */
static inline vec2s place_of(Sitting *sitting, const char *opening)
{
    const Claim *text = reads(sitting, opening);
    if (text == NULL) {
        fail_msg("the screen does not say '%s'", opening);
        return vec2_of(0, 0);
    }
    return glms_vec2_lerp(text->box_px.least, text->box_px.most, 0.5F);
}

static inline void click(Sitting *sitting, const char *opening)
{
    click_at(sitting, place_of(sitting, opening));
}

#endif
