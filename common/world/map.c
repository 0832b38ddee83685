#include "common/world/map.h"

/* A profile and a peak together must fit in a terrain's heights, and leave room to spawn above. */
static const Figure PROFILE_POINT[] = {
    FIGURE(ProfilePoint, inland_m, 0, 10000),
    FIGURE(ProfilePoint, height_m, -200, 2000),
};
const FigureTable PROFILE_POINT_FIGURES = FIGURE_TABLE(PROFILE_POINT);

static const Figure LAND[] = {
    FIGURE(Land, block_size_m, 1000, 20000), FIGURE(Land, bend_m, 0, 2000),
    FIGURE(Land, ragged_m, 0, 2000),         FIGURE(Land, ragged_size_m, 200, 10000),
    FIGURE(Land, unevenness, 0, 1),          FIGURE(Land, peak_height_m, 0, 2000),
    FIGURE(Land, peak_size_m, 500, 10000),   FIGURE(Land, foothills_m, 0, 10000),
    FIGURE(Land, slopes_m, 10, 10000),
};
const FigureTable LAND_FIGURES = FIGURE_TABLE(LAND);

static const Figure PAINT[] = {
    FIGURE(Paint, highland_m, 10, 5000),
    FIGURE(Paint, summit_m, 10, 5000),
    FIGURE(Paint, strata, 0, 1),
};
const FigureTable PAINT_FIGURES = FIGURE_TABLE(PAINT);
