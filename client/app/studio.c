#include "client/app/studio.h"

#include <GL/glew.h>
#include <SDL.h>
#include <stdlib.h>

#include "common/assets/assets.h"
#include "common/sys/clock.h"
#include "common/sys/log.h"

/* A fight needs about twice as long to draw as the showroom, and must still make 60 a second. */
#define TRIAL_FRAME_MAX_S 0.008

/* Short enough for the jet's controls to reach the server in time while nothing is drawn. */
#define IDLE_STEP_S (1.0 / 40)

enum {
    TRIAL_FRAMES = 8,
};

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

/* The first frame is not timed: drivers compile shaders as they first draw. */
static bool time_frames(Studio *studio, double *frame_s, Error *error)
{
    const Surroundings around = studio_surroundings(studio);
    double start_s = 0;
    for (int frame = 0; frame <= TRIAL_FRAMES; frame++) {
        if (!studio_draw_showroom(studio, &around, error)) {
            return false;
        }
        window_end_frame(&studio->window);
        glFinish();
        start_s = frame == 0 ? clock_now_s() : start_s;
    }
    *frame_s = (clock_now_s() - start_s) / TRIAL_FRAMES;
    return true;
}

static bool pick_quality(Studio *studio, Error *error)
{
    Quality *quality = &studio->preferences.quality;
    *quality = window_draws_in_software() ? QUALITY_LOW : QUALITY_HIGH;
    for (; *quality > QUALITY_LOW; (*quality)--) {
        double frame_s = 0;
        if (!time_frames(studio, &frame_s, error)) {
            return false;
        }
        if (frame_s <= TRIAL_FRAME_MAX_S) {
            break;
        }
    }
    return true;
}

static bool equip(Studio *studio, Error *error)
{
    if (!depot_load(&studio->depot, error) || !assets_load(&studio->catalog, error) ||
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

    read_settings(studio);
    if (studio->preferences.quality == QUALITY_AUTO && !pick_quality(studio, error)) {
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
    settings_close(&studio->settings);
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
        .devices = &studio->devices,
        .catalog = &studio->catalog,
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
    return !window_is_minimised(&studio->window) && (world_moves || studio->menu.frames_owed > 0);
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
    showroom_update(showroom, around, clock_now_s());
    return studio_draw_scene(studio, &showroom->scene, &showroom->camera, error);
}

void studio_save(Studio *studio)
{
    Preferences kept = studio->preferences;
    if (kept.quality != studio->options->quality) {
        studio->kept_quality = QUALITY_AUTO;
    }
    if (studio->kept_quality != QUALITY_AUTO) {
        kept.quality = studio->kept_quality;
    }

    /* Told once, a player who cannot save is left in peace. */
    if (!settings_save(&studio->settings, &kept, &studio->news)) {
        settings_close(&studio->settings);
    }
}

/* Nobody may be there to dismiss it in a timed run. */
static void tell_news(Studio *studio)
{
    const bool is_welcome =
        studio->options->seconds == 0 && menu_screen(&studio->menu) != SCREEN_JOINING;
    if (studio->news.text[0] != '\0' && is_welcome) {
        menu_report(&studio->menu, "SETTINGS", &studio->news);
        studio->news.text[0] = '\0';
    }
}

Order studio_finish_frame(Studio *studio, const Surroundings *around)
{
    Menu *menu = &studio->menu;
    tell_news(studio);

    canvas_magnify(studio->canvas, 1);
    const bool was_open = menu_screen(menu) != SCREEN_NONE;
    const Order order = menu_show(menu, studio->canvas, around);
    const bool is_dragging = (SDL_GetMouseState(NULL, NULL) & SDL_BUTTON_LMASK) != 0;
    if (was_open && (!is_dragging || order != ORDER_NONE)) {
        studio_save(studio);
    }

    canvas_finish(studio->canvas);
    window_end_frame(&studio->window);
    studio->has_frame = true;
    return order;
}

void studio_present(Studio *studio)
{
    if (studio->has_frame) {
        window_show_frame(&studio->window);
    } else {
        clock_sleep_until(clock_now_s() + IDLE_STEP_S);
    }
    studio->has_frame = false;
}
