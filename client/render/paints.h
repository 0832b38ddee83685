/* The paint that a pilot may choose. Tips of wings and fins keep the colour of the pilot's side. */
#ifndef CLIENT_RENDER_PAINTS_H
#define CLIENT_RENDER_PAINTS_H

#include "client/render/palette.h"
#include "common/world/standing.h"

typedef struct PaintScheme {
    Colour base;       /* its opacity is how far it covers the aircraft's own colour */
    Colour pattern;    /* blotches or stripes over that */
    vec2s waves_per_m; /* of the pattern, along the jet and across it */
    const char *name;
} PaintScheme;

/* The first leaves the skin as the aircraft's file has it. */
extern const PaintScheme PAINT_SCHEMES[PAINTS];

#endif
