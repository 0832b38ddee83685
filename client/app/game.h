/* One visit to a server: the loop from input, through the session, to the screen. */
#ifndef CLIENT_APP_GAME_H
#define CLIENT_APP_GAME_H

#include "client/app/logbook.h"
#include "client/app/options.h"
#include "client/connection/depot.h"
#include "client/render/canvas.h"
#include "client/render/renderer.h"

/* What there is to draw with. It outlasts any one game. */
typedef struct Studio {
    Depot *depot;
    Window *window;
    Renderer *renderer;
    Canvas *canvas;
} Studio;

/* Plays until the player quits or the options' seconds are up. False if the connection failed
 * or ended first, or the screenshot could not be saved. */
bool game_play(const Studio *studio, const Options *options, const char *address, Logbook *logbook,
               Error *error);

#endif
