/* Checks of how a frame is laid out, from what its canvas claimed. */
#ifndef TESTS_SUPPORT_LAYOUTS_H
#define TESTS_SUPPORT_LAYOUTS_H

#include "client/render/claims.h"
#include "common/world/name.h"

enum {
    RESOLUTION_COUNT = 4,
    AWKWARD_NAME_COUNT = 14,
};

typedef struct Resolution {
    int width_px;
    int height_px;
} Resolution;

extern const Resolution RESOLUTIONS[RESOLUTION_COUNT];

/* As long and as wide as the network lets them be, in many scripts. */
extern const Name AWKWARD_NAMES[AWKWARD_NAME_COUNT];

/* Fails if text or a panel leaves the screen, if text is too small to read, or if any of them
 * overlap, but for what lies wholly on a panel. `what` names the frame in the failure. */
void assert_tidy(const Claims *claims, Resolution resolution, const char *what);

/* Fails if any text ends in an ellipsis. */
void assert_whole(const Claims *claims, const char *what);

/* The first text that starts like this, or NULL. */
const Claim *text_starting(const Claims *claims, const char *opening);

#endif
