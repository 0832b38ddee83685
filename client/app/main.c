/* furball: the game. */
#include <stdio.h>
#include <stdlib.h>

#include "client/app/foyer.h"
#include "client/app/game.h"
#include "common/sys/log.h"
#include "common/sys/stop.h"

/* A script that waits for figures or a picture cannot read a menu. */
static bool is_scripted(const Options *options)
{
    return options->seconds > 0 || options->json || options->screenshot != NULL;
}

static bool ends_program(Ending ending, const Options *options)
{
    return ending == ENDING_QUIT || ending == ENDING_BROKEN ||
           (ending == ENDING_CUT_OFF && is_scripted(options));
}

/* Goes between the menus and matches until the player quits. */
static bool play(Studio *studio, Logbook *logbook, Error *error)
{
    const Options *options = studio->options;
    Trip trip = trip_by_flags(options);
    Ending ending = options->opens_home ? ENDING_NONE : game_play(studio, &trip, logbook, error);

    while (!ends_program(ending, options)) {
        Order order = ORDER_NONE;
        if (ending == ENDING_CUT_OFF) {
            log_error("%s", error->text);
            order = foyer_explain(studio, &trip, error);
        } else if (ending == ENDING_LEFT) {
            order = foyer_return(studio, &trip);
        } else {
            foyer_welcome(studio);
        }

        if (order == ORDER_NONE && !foyer_wait(studio, &order, error)) {
            return false;
        }
        if (order == ORDER_QUIT) {
            return true;
        }
        trip = trip_by_order(studio, order, &trip);
        ending = game_play(studio, &trip, logbook, error);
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
