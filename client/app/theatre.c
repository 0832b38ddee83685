#include "client/app/theatre.h"

#include <string.h>

#include "client/app/watching.h"
#include "client/menu/screens.h"
#include "common/sys/clock.h"
#include "common/sys/log.h"
#include "common/sys/stop.h"

typedef struct Theatre {
    Studio *studio;
    const Backstage *backstage;
    Logbook *logbook;
    Watching watching;
    Showing showing;
    Surroundings around;
    Ending ending;
} Theatre;

static bool is_in_menu(const Theatre *theatre)
{
    return menu_screen(&theatre->studio->menu) != SCREEN_NONE;
}

static bool may_fly(const Backstage *backstage)
{
    return backstage == NULL || backstage->venue != VENUE_HOSTED;
}

/* The debrief gives the orders to watch a turning point, and to fly it. */
static void obey(Theatre *theatre, Order order)
{
    Studio *studio = theatre->studio;
    if (order == ORDER_LEAVE) {
        theatre->ending = ENDING_RETURNED;
    } else if (order == ORDER_QUIT) {
        theatre->ending = ENDING_QUIT;
    } else if (order == ORDER_FLY_AGAIN && may_fly(theatre->backstage)) {
        theatre->ending = ENDING_TO_FLY;
    } else if (order == ORDER_WATCH || order == ORDER_FLY_AGAIN) {
        watching_go_to(&theatre->watching, &studio->menu.spot);
        menu_switch(&studio->menu, SCREEN_NONE);
    }
}

static void take_key(Theatre *theatre, RemoteKey key)
{
    Menu *menu = &theatre->studio->menu;
    const ReplaySpot spot = watching_spot(&theatre->watching);
    if (key == REMOTE_MENU) {
        menu_open(menu, SCREEN_REPLAY_MENU);
    } else if (key == REMOTE_DEBRIEF) {
        debrief_open_recording(menu, spot.file.text, spot.seat);
    } else if (key == REMOTE_FLY) {
        menu->spot = spot;
        obey(theatre, ORDER_FLY_AGAIN);
    }
}

/* True if the event needs a frame to itself. */
static bool take_event(Theatre *theatre, const SDL_Event *event)
{
    Studio *studio = theatre->studio;
    if (event->type == SDL_QUIT) {
        obey(theatre, ORDER_QUIT);
    } else if (is_in_menu(theatre)) {
        return menu_take_event(&studio->menu, event);
    } else {
        const RemoteKey key =
            watching_take_event(&theatre->watching, event, canvas_size(studio->canvas));
        if (key != REMOTE_NONE) {
            take_key(theatre, key);
            return true;
        }
    }
    return false;
}

static void take_events(Theatre *theatre)
{
    Studio *studio = theatre->studio;
    for (SDL_Event event; studio_poll(studio, &event);) {
        if (take_event(theatre, &event) && !window_is_minimised(&studio->window)) {
            break;
        }
    }
    if (is_in_menu(theatre) || studio->devices.is_unfocused) {
        watching_release(&theatre->watching);
    }
    if (stop_requested()) {
        theatre->ending = ENDING_QUIT;
    }
}

static void draw(Theatre *theatre, Error *error)
{
    Studio *studio = theatre->studio;
    Watching *watching = &theatre->watching;
    if (!studio_draw_scene(studio, &watching->playback->stage.scene, &watching->director.camera,
                           error)) {
        theatre->ending = ENDING_BROKEN;
        return;
    }
    if (!is_in_menu(theatre)) {
        watching_draw_hud(watching, studio->canvas);
    }
    theatre->showing = (Showing){watching_spot(watching), watching_bar_to_flying(watching)};
    obey(theatre, studio_finish_frame(studio, &theatre->around));
}

static void log_frame(Theatre *theatre, double elapsed_s)
{
    const double seconds = theatre->studio->options->seconds;
    logbook_add_frame(theatre->logbook, &(OwnJet){0}, elapsed_s);
    if (seconds > 0 && theatre->logbook->seconds >= seconds) {
        theatre->ending = ENDING_QUIT;
    }
}

static void run_frame(Theatre *theatre, double elapsed_s, Error *error)
{
    Studio *studio = theatre->studio;
    Watching *watching = &theatre->watching;
    const bool is_held = is_in_menu(theatre) || window_is_minimised(&studio->window);
    watching_update(watching, (float)elapsed_s, is_held);

    /* One frame of silence at a cut keeps what was skipped from being heard. */
    const bool is_heard = !is_held && watching_is_rolling(watching) && !watching->has_cut;
    studio_play_sound(studio, is_heard ? &watching->playback->stage.scene : NULL,
                      &watching->director.camera);

    const bool moves =
        !is_held && (watching_needs_frames(watching) || studio->options->seconds > 0);
    if (studio_wants_frame(studio, moves)) {
        draw(theatre, error);
    }
    if (moves) {
        log_frame(theatre, elapsed_s);
    }
}

static void run_frames(Theatre *theatre, Error *error)
{
    const Backstage *backstage = theatre->backstage;

    /* The first frame builds the land, and must not count as time that was watched. */
    draw(theatre, error);
    double previous_s = clock_now_s();
    while (theatre->ending == ENDING_NONE) {
        studio_present(theatre->studio);
        take_events(theatre);
        if (backstage != NULL && !backstage->tend(backstage->context)) {
            obey(theatre, ORDER_LEAVE);
        }

        const double now_s = clock_now_s();
        if (theatre->ending == ENDING_NONE) {
            run_frame(theatre, now_s - previous_s, error);
        }
        previous_s = now_s;
    }
}

static void save_screenshot(Theatre *theatre, const char *path, Error *error)
{
    draw(theatre, error);
    if (theatre->ending != ENDING_BROKEN &&
        !window_save_frame(&theatre->studio->window, path, error)) {
        theatre->ending = ENDING_BROKEN;
    }
}

static void sit(Theatre *theatre, Error *error)
{
    Studio *studio = theatre->studio;
    const MenuPlace place = menu_place(&studio->menu);
    menu_switch(&studio->menu, SCREEN_NONE);
    SDL_SetRelativeMouseMode(SDL_FALSE);
    renderer_forget(studio->renderer);
    studio->caption = "Replay";

    run_frames(theatre, error);
    if (theatre->ending == ENDING_QUIT && studio->options->screenshot != NULL) {
        save_screenshot(theatre, studio->options->screenshot, error);
    }

    studio->caption = NULL;
    renderer_forget(studio->renderer);
    studio_play_sound(studio, NULL, NULL);
    menu_return_to(&studio->menu, &place);
}

Ending theatre_show(Studio *studio, const Backstage *backstage, Logbook *logbook, Error *error)
{
    const ReplaySpot *spot = &studio->menu.spot;
    Playback *playback = playback_open(spot->file.text, clock_now_s(), error);
    if (playback == NULL && options_are_scripted(studio->options)) {
        return ENDING_BROKEN;
    }
    if (playback == NULL) {
        log_error("%s", error->text);
        menu_report(&studio->menu, "CANNOT PLAY", error);
        return ENDING_RETURNED;
    }

    Theatre theatre = {
        .studio = studio,
        .backstage = backstage,
        .logbook = logbook,
        .watching = watching_create(playback, &studio->preferences, may_fly(backstage)),
        .around = studio_surroundings(studio),
    };
    theatre.watching.is_unfinished = backstage != NULL && backstage->venue != VENUE_JOINED;
    theatre.around.showing = &theatre.showing;
    watching_go_to(&theatre.watching, spot);
    sit(&theatre, error);

    const char *flaw = watching_flaw(&theatre.watching);
    if (flaw != NULL) {
        log_info("%s", flaw);
    }
    playback_close(playback);
    return theatre.ending;
}
