#include "client/app/studio.h"

#include <SDL.h>
#include <stdlib.h>

#include "client/app/trial.h"
#include "common/assets/assets.h"
#include "common/sys/clock.h"
#include "common/sys/log.h"

/* Short enough for the jet's controls to reach the server in time while nothing is drawn. */
#define IDLE_STEP_S (1.0 / 40)

static void read_settings(Studio *studio)
{
    char *folder = SDL_GetPrefPath(NULL, "furball");
    if (folder == NULL) {
        studio->preferences = preferences_default();
        error_set(&studio->news, "Settings cannot be kept: %s", SDL_GetError());
    } else {
        folder[strlen(folder) - 1] = '\0'; /* SDL ends it with a slash */
        settings_open(&studio->settings, folder, &studio->preferences, &studio->news);
    }
    SDL_free(folder);

    if (studio->news.text[0] != '\0') {
        log_error("%s", studio->news.text);
    }
}

/* The menus show one callsign, and a flight from them must go by it. */
static void adopt_name(Studio *studio)
{
    const Options *options = studio->options;
    Name *callsign = &studio->preferences.callsign;
    if (options->name.text[0] != '\0' && (options->opens_home || callsign->text[0] == '\0')) {
        *callsign = options->name;
    }
}

bool studio_find_identity(const Options *options, Identity *identity, Error *error)
{
    return options->key_file != NULL ? identity_borrow(identity, options->key_file, error)
                                     : identity_open(identity, error);
}

/* Only a file that a flag names must be sound. Without their own, the player flies as a stranger.
 */
static bool read_keys(Studio *studio, Error *error)
{
    Path folder;
    if (!folder_of_user(&folder, error) ||
        !path_join(&studio->pins, folder.text, "servers", error)) {
        studio->pins.text[0] = '\0';
    }
    if (studio_find_identity(studio->options, &studio->identity, error)) {
        return true;
    }
    if (studio->options->key_file != NULL) {
        return false;
    }

    error_set(&studio->identity_news, "Until you quit, servers will take you for a stranger: %s.",
              error->text);
    log_error("%s", studio->identity_news.text);
    return true;
}

static void find_recordings(Studio *studio)
{
    Error fault;
    if (!library_folder(&studio->recordings, &fault)) {
        studio->recordings.text[0] = '\0';
    } else if (!saved_match_read(&studio->saved, studio->recordings.text, &fault)) {
        error_set(&studio->saved_news, "Your saved match cannot be resumed: %s", fault.text);
        log_error("%s", studio->saved_news.text);
    }
}

static void find_learned(Studio *studio)
{
    Path user;
    Error fault;
    if (!folder_of_user(&user, &fault) ||
        !path_join(&studio->learned, user.text, "experience", &fault)) {
        studio->learned.text[0] = '\0';
    }
}

static bool equip(Studio *studio, Error *error)
{
    if (!read_keys(studio, error) || !depot_load(&studio->depot, error) ||
        !assets_load(&studio->catalog, error) ||
        !window_open(&studio->window, studio->options->size, error) ||
        !devices_open(&studio->devices, error)) {
        return false;
    }
    studio->renderer = renderer_create(error);
    studio->canvas = studio->renderer == NULL ? NULL : canvas_create(error);
    if (studio->canvas == NULL) {
        return false;
    }

    studio->audio = audio_open();
    if (studio->audio == NULL) {
        log_info("no sound device: playing silent");
    }

    if (!syllabus_load(&studio->menu.syllabus, error)) {
        log_error("there are no lessons: %s", error->text);
    }
    read_settings(studio);
    find_recordings(studio);
    find_learned(studio);
    adopt_name(studio);
    if (address_is_set(&studio->options->directory)) {
        studio->preferences.directory = studio->options->directory;
        studio->has_unsaved = true;
    }
    if (!studio->options->connects) {
        studio->menu.host_password = studio->options->password;
    }
    if (studio->preferences.quality == QUALITY_AUTO && !trial_pick_quality(studio, error)) {
        return false;
    }
    if (studio->options->quality != QUALITY_AUTO) {
        studio->kept_quality = studio->preferences.quality;
        studio->preferences.quality = studio->options->quality;
    }
    return true;
}

Studio *studio_open(const Options *options, Error *error)
{
    Studio *studio = calloc(1, sizeof *studio);
    if (studio == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }

    studio->options = options;
    if (!equip(studio, error)) {
        studio_close(studio);
        return NULL;
    }
    return studio;
}

void studio_close(Studio *studio)
{
    if (studio->has_unsaved) {
        studio_save(studio);
    }
    settings_close(&studio->settings);
    menu_recall_scout(&studio->menu);
    audio_close(studio->audio);
    canvas_destroy(studio->canvas);
    renderer_destroy(studio->renderer);
    devices_close(&studio->devices);
    window_close(&studio->window);
    depot_free(&studio->depot);
    free(studio);
}

Surroundings studio_surroundings(Studio *studio)
{
    return (Surroundings){
        .preferences = &studio->preferences,
        .identity = &studio->identity,
        .devices = &studio->devices,
        .catalog = &studio->catalog,
        .learned = studio->learned.text[0] != '\0' ? studio->learned.text : NULL,
        .recordings = studio->recordings.text,
        .saved = &studio->saved,
    };
}

bool studio_poll(Studio *studio, SDL_Event *event)
{
    if (!SDL_PollEvent(event)) {
        return false;
    }
    devices_take_event(&studio->devices, event);
    if (event->type == SDL_WINDOWEVENT) {
        menu_stir(&studio->menu);
    }
    return true;
}

void studio_play_sound(Studio *studio, const Scene *scene, const Camera *camera)
{
    audio_update(studio->audio, window_is_minimised(&studio->window) ? NULL : scene, camera,
                 studio->preferences.volumes, clock_now_s());
}

bool studio_wants_frame(const Studio *studio, bool world_moves)
{
    const Menu *menu = &studio->menu;
    return !window_is_minimised(&studio->window) &&
           (world_moves || menu_moves(menu) || menu->frames_owed > 0);
}

bool studio_draw_scene(Studio *studio, const Scene *scene, const Camera *camera, Error *error)
{
    if (!renderer_apply(studio->renderer, &studio->preferences, error) ||
        !renderer_use_catalog(studio->renderer, scene->view.catalog, error)) {
        return false;
    }
    const WindowSize size_px = window_begin_frame(&studio->window, &studio->preferences);
    renderer_draw(studio->renderer, scene, camera, (float)size_px.width / (float)size_px.height);
    canvas_begin(studio->canvas, size_px.width, size_px.height);
    canvas_adopt(studio->canvas, &studio->preferences);
    return true;
}

bool studio_draw_showroom(Studio *studio, const Surroundings *around, Error *error)
{
    Showroom *showroom = &studio->showroom;

    /* A flight that flags ask for must not wait for scenery that it will hardly show. */
    if (around->scene == NULL && menu_screen(&studio->menu) != SCREEN_JOINING) {
        showroom_furnish(showroom, around->catalog, &around->preferences->plan);
    }
    showroom_update(showroom, around, clock_now_s());
    return studio_draw_scene(studio, &showroom->scene, &showroom->camera, error);
}

void studio_save(Studio *studio)
{
    studio->has_unsaved = false;
    Preferences kept = studio->preferences;
    if (kept.quality != studio->options->quality) {
        studio->kept_quality = QUALITY_AUTO;
    }
    if (studio->kept_quality != QUALITY_AUTO) {
        kept.quality = studio->kept_quality;
    }

    /* Told once, a player who cannot save is left in peace. */
    if (!settings_save(&studio->settings, &kept, &studio->news)) {
        log_error("%s", studio->news.text);
        settings_close(&studio->settings);
        menu_stir(&studio->menu);
    }
}

/* Nobody may be there to dismiss it in a timed run. */
static void tell_news(Studio *studio, const char *title, Error *news)
{
    const Screen screen = menu_screen(&studio->menu);
    const bool is_welcome =
        studio->options->seconds == 0 && screen != SCREEN_JOINING && screen != SCREEN_TROUBLE;
    if (news->text[0] != '\0' && is_welcome) {
        menu_report(&studio->menu, title, news);
        news->text[0] = '\0';
    }
}

Order studio_finish_frame(Studio *studio, const Surroundings *around)
{
    Menu *menu = &studio->menu;
    tell_news(studio, "SETTINGS", &studio->news);
    tell_news(studio, "PILOT KEY", &studio->identity_news);
    if (menu_screen(menu) == SCREEN_SINGLE_PLAYER) {
        tell_news(studio, "SAVED MATCH", &studio->saved_news);
    }

    canvas_magnify(studio->canvas, 1);
    studio->has_unsaved |= menu_screen(menu) != SCREEN_NONE && menu->frames_owed > 0;
    const Order order = menu_show(menu, studio->canvas, around);

    canvas_finish(studio->canvas);
    window_end_frame(&studio->window);
    studio->has_frame = true;
    return order;
}

void studio_present(Studio *studio)
{
    /* A slider is saved once, when it is let go. */
    const bool is_dragging = (SDL_GetMouseState(NULL, NULL) & SDL_BUTTON_LMASK) != 0;
    if (studio->has_unsaved && !is_dragging) {
        studio_save(studio);
    }
    const char *screen = menu_screen_name(&studio->menu);
    window_name_screen(&studio->window, screen != NULL ? screen : studio->caption);

    if (studio->has_frame) {
        window_show_frame(&studio->window);
    } else {
        clock_sleep_until(clock_now_s() + IDLE_STEP_S);
    }
    studio->has_frame = false;
}
