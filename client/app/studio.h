/* What there is to draw with, and what the player has chosen. It outlasts any one game. */
#ifndef CLIENT_APP_STUDIO_H
#define CLIENT_APP_STUDIO_H

#include "client/app/options.h"
#include "client/app/showroom.h"
#include "client/audio/audio.h"
#include "client/connection/depot.h"
#include "client/input/devices.h"
#include "client/render/renderer.h"
#include "client/scene/flashback.h"
#include "client/settings/settings_file.h"

typedef struct Studio {
    Showroom showroom;
    Flashback flashback;
    const Options *options;
    Catalog catalog; /* the program's own */
    Depot depot;
    Window window;
    Devices devices;
    Audio *audio; /* NULL with no sound device */
    Renderer *renderer;
    Canvas *canvas;
    const char *caption; /* for the window's title while no menu is open, or NULL */
    Menu menu;

    Identity identity;
    Error identity_news; /* of a key file that cannot be used, until it has been shown; or empty */
    Path pins;           /* the folder of servers' keys; empty if the user has none */

    Preferences preferences;
    SettingsFile settings;
    Quality kept_quality; /* what is saved while --quality overrules it; else QUALITY_AUTO */
    Error news;           /* of the settings file, until it has been shown; or empty */

    Path recordings; /* their folder; empty if the user has none */
    Path learned;    /* the same for what the bots learn from them */
    SavedMatch saved;
    Error saved_news; /* of one that cannot be read, until it has been shown; or empty */

    bool has_unsaved; /* a menu may have changed the preferences */
    bool has_frame;   /* drawn, and not yet shown */
} Studio;

/* The key that the options ask for. */
bool studio_find_identity(const Options *options, Identity *identity, Error *error);

/* NULL on failure. */
Studio *studio_open(const Options *options, Error *error);
void studio_close(Studio *studio);

Surroundings studio_surroundings(Studio *studio);

/* The next event, if there is one. */
bool studio_poll(Studio *studio, SDL_Event *event);

/* Once in every turn of a loop, drawn or not. The scene is NULL where no match is to be heard. */
void studio_play_sound(Studio *studio, const Scene *scene, const Camera *camera);

/* A world that stands still is drawn only when the menu over it needs that. */
bool studio_wants_frame(const Studio *studio, bool world_moves);

/* Each draws a world, and readies the canvas for what goes over it. */
bool studio_draw_scene(Studio *studio, const Scene *scene, const Camera *camera, Error *error);
bool studio_draw_showroom(Studio *studio, const Surroundings *around, Error *error);

/* Draws the menu if it is open, and completes the frame. */
Order studio_finish_frame(Studio *studio, const Surroundings *around);

/* Saves what the menu has changed. Shows the frame if one was drawn, and otherwise sleeps a little.
 */
void studio_present(Studio *studio);

/* A failure is shown on the next frame. */
void studio_save(Studio *studio);

#endif
