#include "client/app/window.h"

#include <GL/glew.h>
#include <SDL.h>
#include <errno.h>
#include <stb_image_write.h>

#include "common/sys/clock.h"

enum {
    DEPTH_BITS = 24,
    REFRESH_ASSUMED_HZ = 60,
    UNSYNCED_MAX_HZ = 300,
    RGB_BYTES = 3,
    TITLE_BYTES_MAX = 63,
};

#define TITLE "Furball"
#define FIRST_SCREEN "Loading"

/* Lets vertical sync set the pace wherever it works. */
#define LIMITER_SLACK 0.97

/* With no display, SDL quietly falls back to a driver that shows nothing. */
static bool start_video(Error *error)
{
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    const bool started = SDL_Init(SDL_INIT_VIDEO) == 0;
    const char *driver = started ? SDL_GetCurrentVideoDriver() : "";
    const bool unseen = strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0;
    if (!started || (unseen && SDL_GetHint(SDL_HINT_VIDEODRIVER) == NULL)) {
        return error_set(error, "there is no display to open a window on; start furball from a "
                                "desktop, or set DISPLAY");
    }
    return true;
}

static bool create_context(Window *window, WindowSize size, Error *error)
{
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, DEPTH_BITS);

    const Uint32 flags = SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
    window->handle = SDL_CreateWindow(TITLE " - " FIRST_SCREEN, SDL_WINDOWPOS_CENTERED,
                                      SDL_WINDOWPOS_CENTERED, size.width, size.height, flags);
    window->context = window->handle == NULL ? NULL : SDL_GL_CreateContext(window->handle);

    /* Under Wayland GLEW reports a failure and works, so ask it what it found instead. */
    if (window->context != NULL) {
        glewInit();
    }
    if (!GLEW_VERSION_3_3) {
        return error_set(error, "furball needs OpenGL 3.3, which this graphics driver lacks (%s)",
                         SDL_GetError());
    }
    return true;
}

bool window_open(Window *window, WindowSize size, Error *error)
{
    if (!start_video(error) || !create_context(window, size, error)) {
        return false;
    }
    window->screen_name = FIRST_SCREEN;
    SDL_SetWindowMinimumSize(window->handle, WINDOW_WIDTH_MIN, WINDOW_HEIGHT_MIN);
    SDL_StopTextInput();
    SDL_GL_SetSwapInterval(0);
    return true;
}

void window_close(Window *window)
{
    if (window->context != NULL) {
        SDL_GL_DeleteContext(window->context);
    }
    if (window->handle != NULL) {
        SDL_DestroyWindow(window->handle);
    }
    SDL_Quit();
    *window = (Window){0};
}

void window_name_screen(Window *window, const char *name)
{
    if (name != window->screen_name) {
        char title[TITLE_BYTES_MAX + 1] = TITLE;
        if (name != NULL) {
            SDL_snprintf(title, sizeof title, TITLE " - %s", name);
        }
        SDL_SetWindowTitle(window->handle, title);
        window->screen_name = name;
    }
}

void window_alert(const Error *error)
{
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, TITLE " cannot go on", error->text, NULL);
}

bool window_is_minimised(const Window *window)
{
    return (SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

static bool same_size(WindowSize a, WindowSize b)
{
    return a.width == b.width && a.height == b.height;
}

/* Makes it the one that is drawn into. */
static void bind_offscreen(Offscreen *picture, WindowSize size_px, int samples)
{
    static const GLenum FORMATS[] = {GL_RGB8, GL_DEPTH_COMPONENT24};
    static const GLenum ROLES[] = {GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT};

    if (picture->framebuffer == 0) {
        glGenFramebuffers(1, &picture->framebuffer);
        glGenRenderbuffers(2, picture->renderbuffers);
    }
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, picture->framebuffer);
    if (same_size(picture->size_px, size_px) && picture->samples == samples) {
        return;
    }

    picture->size_px = size_px;
    picture->samples = samples;
    for (int i = 0; i < 2; i++) {
        glBindRenderbuffer(GL_RENDERBUFFER, picture->renderbuffers[i]);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, FORMATS[i], size_px.width,
                                         size_px.height);
        glFramebufferRenderbuffer(GL_DRAW_FRAMEBUFFER, ROLES[i], GL_RENDERBUFFER,
                                  picture->renderbuffers[i]);
    }
}

static void apply(Window *window, const Preferences *preferences)
{
    if (window->is_full_screen != preferences->full_screen) {
        window->is_full_screen = preferences->full_screen;
        SDL_SetWindowFullscreen(window->handle,
                                window->is_full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    if (window->is_synced != preferences->vertical_sync) {
        window->is_synced = preferences->vertical_sync;
        SDL_GL_SetSwapInterval(window->is_synced);
    }

    SDL_DisplayMode mode = {0};
    SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    const int refresh_hz = SDL_max(mode.refresh_rate, REFRESH_ASSUMED_HZ);
    window->frame_s = LIMITER_SLACK / (window->is_synced ? refresh_hz : UNSYNCED_MAX_HZ);
}

static WindowSize size_by(void (*measure)(SDL_Window *, int *, int *), SDL_Window *handle)
{
    WindowSize size = {0};
    measure(handle, &size.width, &size.height);
    return (WindowSize){SDL_max(size.width, 1), SDL_max(size.height, 1)};
}

WindowSize window_begin_frame(Window *window, const Preferences *preferences)
{
    static const int SAMPLES[QUALITY_COUNT] = {[QUALITY_MEDIUM] = 2, [QUALITY_HIGH] = 4};

    apply(window, preferences);
    window->screen_px = size_by(SDL_GL_GetDrawableSize, window->handle);
    const WindowSize size_px =
        preferences->high_dpi ? window->screen_px : size_by(SDL_GetWindowSize, window->handle);
    const int samples = SAMPLES[preferences->quality];

    window->is_direct = samples == 0 && same_size(size_px, window->screen_px);
    if (!window->is_direct) {
        bind_offscreen(&window->drawn, size_px, samples);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, window->is_direct ? 0 : window->drawn.framebuffer);
    glViewport(0, 0, size_px.width, size_px.height);
    return size_px;
}

static void copy_offscreen(const Offscreen *picture, WindowSize to_px)
{
    glBindFramebuffer(GL_READ_FRAMEBUFFER, picture->framebuffer);
    glBlitFramebuffer(0, 0, picture->size_px.width, picture->size_px.height, 0, 0, to_px.width,
                      to_px.height, GL_COLOR_BUFFER_BIT,
                      same_size(picture->size_px, to_px) ? GL_NEAREST : GL_LINEAR);
}

void window_end_frame(Window *window)
{
    if (window->is_direct) {
        return;
    }

    const Offscreen *picture = &window->drawn;
    if (picture->samples > 0 && !same_size(picture->size_px, window->screen_px)) {
        bind_offscreen(&window->resolved, picture->size_px, 0);
        copy_offscreen(picture, picture->size_px);
        picture = &window->resolved;
    }
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    copy_offscreen(picture, window->screen_px);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

bool window_save_frame(const Window *window, const char *path, Error *error)
{
    const WindowSize size_px = window->screen_px;
    uint8_t *pixels = calloc((size_t)size_px.width * (size_t)size_px.height, RGB_BYTES);
    if (pixels == NULL) {
        return error_set(error, "out of memory");
    }

    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glReadPixels(0, 0, size_px.width, size_px.height, GL_RGB, GL_UNSIGNED_BYTE, pixels);
    stbi_flip_vertically_on_write(1);
    const bool saved = stbi_write_png(path, size_px.width, size_px.height, RGB_BYTES, pixels, 0) ||
                       error_set(error, "cannot write %s: %s", path, strerror(errno));
    free(pixels);
    return saved;
}

void window_show_frame(Window *window)
{
    SDL_GL_SwapWindow(window->handle);
    clock_sleep_until(window->next_frame_s);

    /* A late frame may be made up for by the next, but by no more. */
    const double earliest_s = clock_now_s() - window->frame_s;
    window->next_frame_s = SDL_max(window->next_frame_s, earliest_s) + window->frame_s;
}
