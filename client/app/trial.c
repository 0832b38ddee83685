#include "client/app/trial.h"

#include <GL/glew.h>

#include "client/render/gpu.h"
#include "common/sys/clock.h"

/* A fight needs about twice as long to draw as the showroom, and must still make 60 a second. */
#define FRAME_MAX_S 0.008

enum {
    TIMED_FRAMES = 8,
};

static bool draw_frame(Studio *studio, Error *error)
{
    const Surroundings around = studio_surroundings(studio);
    if (!studio_draw_showroom(studio, &around, error)) {
        return false;
    }
    window_end_frame(&studio->window);
    glFinish();
    return true;
}

/* The first frame is not timed: drivers compile shaders as they first draw. */
static bool try_quality(Studio *studio, bool *holds, Error *error)
{
    if (!draw_frame(studio, error)) {
        return false;
    }

    const double deadline_s = clock_now_s() + TIMED_FRAMES * FRAME_MAX_S;
    *holds = true;
    for (int frame = 0; frame < TIMED_FRAMES && *holds; frame++) {
        if (!draw_frame(studio, error)) {
            return false;
        }
        *holds = clock_now_s() <= deadline_s;
    }
    return true;
}

bool trial_pick_quality(Studio *studio, Error *error)
{
    Quality *quality = &studio->preferences.quality;
    *quality = gpu_is_software() ? QUALITY_LOW : QUALITY_HIGH;
    while (*quality > QUALITY_LOW) {
        bool holds = false;
        if (!try_quality(studio, &holds, error)) {
            return false;
        }
        if (holds) {
            break;
        }
        (*quality)--;
    }
    return true;
}
