/* Colours for those who cannot tell red from green. */
#ifndef CLIENT_RENDER_ALL_EYES_H
#define CLIENT_RENDER_ALL_EYES_H

#include "client/render/palette.h"
#include "common/flight/maths.h"

/* Turns red to orange and green to sky blue. Greys and blues stay as they are. */
static inline Colour colour_for_all_eyes(Colour colour)
{
    const float shift = 0.42F;
    const float redness = greater(colour.r - greater(colour.g, colour.b), 0);
    const float greenness = greater(colour.g - greater(colour.r, colour.b), 0);

    colour.g += shift * (redness - greenness);
    colour.b = greater(colour.b + greenness - shift * redness, 0);
    return colour;
}

#endif
