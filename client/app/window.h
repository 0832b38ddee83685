/* The window and its OpenGL context. */
#ifndef CLIENT_APP_WINDOW_H
#define CLIENT_APP_WINDOW_H

#include <SDL_video.h>

#include "client/settings/preferences.h"
#include "common/sys/error.h"

enum {
    WINDOW_WIDTH_MIN = 320,
    WINDOW_HEIGHT_MIN = 240,
    WINDOW_SIDE_MAX = 8192,
};

typedef struct WindowSize {
    int width;
    int height;
} WindowSize;

/* A picture that is drawn or gathered off the screen. All zero until it is first needed. */
typedef struct Offscreen {
    unsigned framebuffer;
    unsigned renderbuffers[2];
    WindowSize size_px;
    int samples;
} Offscreen;

/* All zero is closed. */
typedef struct Window {
    SDL_Window *handle;
    SDL_GLContext context;
    double frame_s;      /* the least time from one frame to the next */
    double next_frame_s; /* as clock_now_s counts */
    bool is_full_screen;
    bool is_synced;
    const char *screen_name;

    /* A frame is drawn straight into the window unless it has more samples or fewer pixels. */
    WindowSize screen_px;
    bool is_direct;
    Offscreen drawn;
    Offscreen resolved; /* OpenGL cannot merge samples and stretch in one step */
} Window;

/* Call window_close whatever happens. */
bool window_open(Window *window, WindowSize size, Error *error);
void window_close(Window *window);

/* Puts a name that lasts, or NULL for none, in the title. */
void window_name_screen(Window *window, const char *name);

/* Says why the game cannot go on, in a box of its own. It needs no window, and waits for a click.
 */
void window_alert(const Error *error);

bool window_is_minimised(const Window *window);

/* Applies the preferences, and returns the size to draw at, in pixels. */
WindowSize window_begin_frame(Window *window, const Preferences *preferences);

/* The frame is then complete, and can be saved or shown. */
void window_end_frame(Window *window);

bool window_save_frame(const Window *window, const char *path, Error *error);

/* Waits until the next frame is due. */
void window_show_frame(Window *window);

#endif
