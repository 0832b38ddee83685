/* furball: the game. */
#include <stdlib.h>

#include "client/app/game.h"
#include "client/app/solo.h"
#include "common/sys/log.h"
#include "common/sys/stop.h"

static bool equip(Studio *studio, const Options *options, Error *error)
{
    if (!window_open(studio->window, options->size, options->quality, error)) {
        return false;
    }
    studio->renderer = renderer_create(error);
    studio->canvas = studio->renderer == NULL ? NULL : canvas_create(error);
    return studio->canvas != NULL;
}

static bool play(const Options *options, Error *error)
{
    Depot depot = {0};
    Window window = {0};
    Studio studio = {.depot = &depot, .window = &window};
    Solo solo = {0};
    Logbook logbook = {0};

    const bool is_solo = options->address == NULL;
    const char *address = is_solo ? solo.address.text : options->address;
    const bool played = depot_load(&depot, error) && equip(&studio, options, error) &&
                        (!is_solo || solo_start(&solo, options->match, error)) &&
                        game_play(&studio, options, address, &logbook, error);

    solo_stop(&solo);
    canvas_destroy(studio.canvas);
    renderer_destroy(studio.renderer);
    window_close(&window);
    depot_free(&depot);

    if (played && (options->json || options->seconds > 0)) {
        logbook_print(&logbook, options->json);
    }
    return played;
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
    const bool played = play(&options, &error);
    if (!played) {
        log_error("%s", error.text);
    }
    return played ? EXIT_SUCCESS : EXIT_FAILURE;
}
