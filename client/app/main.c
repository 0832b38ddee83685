/* furball: the game. */
#include <stdio.h>
#include <stdlib.h>

#include "client/app/foyer.h"
#include "client/app/game.h"
#include "client/app/theatre.h"
#include "client/menu/screens.h"
#include "common/sys/log.h"
#include "common/sys/stop.h"

static bool ends_program(Ending ending, const Options *options)
{
    return ending == ENDING_QUIT || ending == ENDING_BROKEN ||
           (ending == ENDING_CUT_OFF && options_are_scripted(options));
}

static Ending begin_by_flags(Studio *studio, Trip *trip, Logbook *logbook, Error *error)
{
    const Options *options = studio->options;
    if (options->replay != NULL) {
        replay_open(&studio->menu, options->replay, NO_SEAT, NULL);
        studio->menu.spot.tick = options->replay_tick;
        return ENDING_TO_WATCH;
    }
    return options->opens_home ? ENDING_NONE : game_play(studio, trip, logbook, error);
}

/* Opens the screen that an ending calls for. Returns an order that needs no asking, if any. */
static Order pick_up_after(Ending ending, Studio *studio, const Trip *trip, const Error *error)
{
    switch (ending) {
    case ENDING_NONE:
        foyer_welcome(studio);
        return ORDER_NONE;
    case ENDING_CUT_OFF:
        log_error("%s", error->text);
        return foyer_explain(studio, trip, error);
    case ENDING_RETURNED:
        return ORDER_NONE;
    case ENDING_TO_FLY:
        return ORDER_FLY_AGAIN;
    case ENDING_TO_WATCH:
        foyer_enter(studio);
        return ORDER_WATCH;
    default:
        return foyer_return(studio, trip);
    }
}

/* Goes between the menus, matches and replays until the player quits. */
static bool play(Studio *studio, Logbook *logbook, Error *error)
{
    const Options *options = studio->options;
    Trip trip = trip_by_flags(options);
    Ending ending = begin_by_flags(studio, &trip, logbook, error);

    while (!ends_program(ending, options)) {
        Order order = pick_up_after(ending, studio, &trip, error);
        if (order == ORDER_NONE && !foyer_wait(studio, &order, error)) {
            return false;
        }
        if (order == ORDER_QUIT) {
            return true;
        }

        if (order == ORDER_WATCH) {
            ending = theatre_show(studio, NULL, logbook, error);
        } else {
            trip = trip_by_order(studio, order, &trip);
            ending = game_play(studio, &trip, logbook, error);
        }
    }
    return ending == ENDING_QUIT;
}

static bool run(const Options *options, Error *error)
{
    Studio *studio = studio_open(options, error);
    if (studio == NULL) {
        return false;
    }

    Logbook logbook = {0};
    const bool played = play(studio, &logbook, error);
    studio_close(studio);

    if (played && (options->json || options->seconds > 0)) {
        logbook_print(&logbook, options->json);
    }
    return played;
}

static bool print_key(const Options *options, Error *error)
{
    Identity identity;
    return studio_find_identity(options, &identity, error) &&
           puts(key_text(&identity.keys.public).text) >= 0;
}

int main(int argc, char **argv)
{
    Options options;
    int status = EXIT_SUCCESS;
    if (!options_parse(&options, argc, argv, &status)) {
        return status;
    }
    stop_catch_signals();

    Error error;
    const bool played = options.prints_key ? print_key(&options, &error) : run(&options, &error);
    if (!played) {
        log_error("%s", error.text);
    }

    /* Whoever started it from a desktop's launcher has no terminal to read. */
    if (!played && options.opens_home) {
        window_alert(&error);
    }
    return played ? EXIT_SUCCESS : EXIT_FAILURE;
}
