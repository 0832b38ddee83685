#include "common/world/shape.h"

#include <math.h>

const char *const MOVEMENT_NAMES[MOVEMENT_COUNT] = {
    [MOVEMENT_NONE] = "none",     [MOVEMENT_AILERON] = "aileron",
    [MOVEMENT_ELEVON] = "elevon", [MOVEMENT_STABILATOR] = "stabilator",
    [MOVEMENT_RUDDER] = "rudder",
};

const char *const PART_KIND_NAMES[PART_KIND_COUNT] = {
    [PART_SKIN] = "skin",     [PART_LIVERY] = "livery", [PART_RADOME] = "radome",
    [PART_CANOPY] = "canopy", [PART_STORE] = "store",   [PART_INTAKE] = "intake",
    [PART_NOZZLE] = "nozzle",
};

static const Figure PAINT[] = {
    FIGURE(JetPaint, red, 0, 1),
    FIGURE(JetPaint, green, 0, 1),
    FIGURE(JetPaint, blue, 0, 1),
};
const FigureTable JET_PAINT_FIGURES = FIGURE_TABLE(PAINT);

static const Figure SPOT[] = {
    FIGURE(Spot, x_m, -SHAPE_REACH_M, SHAPE_REACH_M),
    FIGURE(Spot, y_m, -12, 12),
    FIGURE(Spot, z_m, -6, 6),
};
const FigureTable SPOT_FIGURES = FIGURE_TABLE(SPOT);

static const Figure SECTION[] = {
    FIGURE(Section, x_m, -SHAPE_REACH_M, SHAPE_REACH_M),
    FIGURE(Section, y_m, 0, 12),
    FIGURE(Section, z_m, -6, 6),
    FIGURE(Section, half_width_m, 0, 4),
    FIGURE(Section, top_m, 0, 3),
    FIGURE(Section, bottom_m, 0, 3),
    FIGURE(Section, squareness, 1, 8),
};
const FigureTable SECTION_FIGURES = FIGURE_TABLE(SECTION);

static const Figure RIB[] = {
    FIGURE(Rib, x_m, -SHAPE_REACH_M, SHAPE_REACH_M),
    FIGURE(Rib, y_m, 0, 12),
    FIGURE(Rib, z_m, -6, 6),
    FIGURE(Rib, chord_m, 0.05F, 20),
    FIGURE(Rib, thickness_m, 0.01F, 1.5F),
};
const FigureTable RIB_FIGURES = FIGURE_TABLE(RIB);

bool section_may_follow(const Section *previous, const Section *next)
{
    return previous->x_m - next->x_m >= SHAPE_SPACING_MIN_M;
}

bool rib_may_follow(const Rib *previous, const Rib *next)
{
    return hypotf(next->y_m - previous->y_m, next->z_m - previous->z_m) >= SHAPE_SPACING_MIN_M;
}
