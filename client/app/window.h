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

/* All zero is closed. */
typedef struct Window {
    SDL_Window *handle;
    SDL_GLContext context;
    double frame_s;      /* the least time from one frame to the next */
    double next_frame_s; /* as clock_now_s counts */

    /* With more than one sample a pixel, frames are drawn here and then copied to the window. */
    int samples;
    unsigned framebuffer;
    unsigned renderbuffers[2];
    WindowSize framebuffer_px;
} Window;

/* Call window_close whatever happens. */
bool window_open(Window *window, WindowSize size, Quality quality, Error *error);
void window_close(Window *window);

/* Returns the size to draw at, in pixels. */
WindowSize window_begin_frame(Window *window);

/* The frame is then complete, and can be saved or shown. */
void window_end_frame(const Window *window);

bool window_save_frame(const Window *window, const char *path, Error *error);

/* Waits until the next frame is due. */
void window_show_frame(Window *window);

#endif
