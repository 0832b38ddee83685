#include "client/render/governor.h"

#include "common/flight/maths.h"

#define FIRST_SCALE 0.45F
#define REVIEW_EVERY_S 0.5
#define LEAP_S 0.3

/* These lie further apart than one step changes the rate, so the scale comes to rest. */
#define SHRINK_BELOW_HZ 34.0
#define GROW_ABOVE_HZ 48.0
#define STEP 1.12F

Governor governor_create(void)
{
    return (Governor){.scale = FIRST_SCALE};
}

void governor_count_frame(Governor *governor, double time_s)
{
    const double frame_s = time_s - governor->last_frame_s;
    governor->last_frame_s = time_s;
    if (frame_s <= 0 || frame_s > LEAP_S) {
        return;
    }

    governor->frames++;
    governor->counted_s += frame_s;
    if (governor->counted_s < REVIEW_EVERY_S) {
        return;
    }

    const double rate_hz = governor->frames / governor->counted_s;
    if (rate_hz < SHRINK_BELOW_HZ) {
        governor->scale = greater(governor->scale / STEP, GOVERNOR_SCALE_MIN);
    } else if (rate_hz > GROW_ABOVE_HZ) {
        governor->scale = lesser(governor->scale * STEP, GOVERNOR_SCALE_MAX);
    }
    governor->frames = 0;
    governor->counted_s = 0;
}
