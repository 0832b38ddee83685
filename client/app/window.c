#include "client/app/window.h"

#include <GL/glew.h>
#include <SDL.h>
#include <errno.h>
#include <stb_image_write.h>

#include "common/sys/clock.h"

enum {
    DEPTH_BITS = 24,
    REFRESH_ASSUMED_HZ = 60,
    RGB_BYTES = 3,
};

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
    window->handle = SDL_CreateWindow("Furball", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                      size.width, size.height, flags);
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

static int samples_for(Quality quality)
{
    static const int SAMPLES[QUALITY_COUNT] = {[QUALITY_MEDIUM] = 2, [QUALITY_HIGH] = 4};

    if (quality == QUALITY_AUTO) {
        const bool software = strstr((const char *)glGetString(GL_RENDERER), "llvmpipe") != NULL;
        quality = software ? QUALITY_LOW : QUALITY_HIGH;
    }
    return SAMPLES[quality];
}

bool window_open(Window *window, WindowSize size, Quality quality, Error *error)
{
    if (!start_video(error) || !create_context(window, size, error)) {
        return false;
    }
    SDL_SetWindowMinimumSize(window->handle, WINDOW_WIDTH_MIN, WINDOW_HEIGHT_MIN);
    SDL_StopTextInput();
    SDL_GL_SetSwapInterval(1);

    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    window->frame_s = LIMITER_SLACK / SDL_max(mode.refresh_rate, REFRESH_ASSUMED_HZ);

    window->samples = samples_for(quality);
    if (window->samples > 0) {
        glGenFramebuffers(1, &window->framebuffer);
        glGenRenderbuffers(2, window->renderbuffers);
    }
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

static void size_framebuffer(Window *window, WindowSize size_px)
{
    static const GLenum FORMATS[] = {GL_RGB8, GL_DEPTH_COMPONENT24};
    static const GLenum ROLES[] = {GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT};

    for (int i = 0; i < 2; i++) {
        glBindRenderbuffer(GL_RENDERBUFFER, window->renderbuffers[i]);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, window->samples, FORMATS[i],
                                         size_px.width, size_px.height);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, ROLES[i], GL_RENDERBUFFER,
                                  window->renderbuffers[i]);
    }
}

WindowSize window_begin_frame(Window *window)
{
    WindowSize size_px = {0};
    SDL_GL_GetDrawableSize(window->handle, &size_px.width, &size_px.height);
    size_px = (WindowSize){SDL_max(size_px.width, 1), SDL_max(size_px.height, 1)};

    glBindFramebuffer(GL_FRAMEBUFFER, window->framebuffer);
    const bool resized = size_px.width != window->framebuffer_px.width ||
                         size_px.height != window->framebuffer_px.height;
    if (window->samples > 0 && resized) {
        size_framebuffer(window, size_px);
    }
    window->framebuffer_px = size_px;
    glViewport(0, 0, size_px.width, size_px.height);
    return size_px;
}

void window_end_frame(const Window *window)
{
    const WindowSize size_px = window->framebuffer_px;
    if (window->samples > 0) {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
        glBlitFramebuffer(0, 0, size_px.width, size_px.height, 0, 0, size_px.width, size_px.height,
                          GL_COLOR_BUFFER_BIT, GL_NEAREST);
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
    }
}

bool window_save_frame(const Window *window, const char *path, Error *error)
{
    const WindowSize size_px = window->framebuffer_px;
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
