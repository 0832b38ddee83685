#include "server/bot/experience.h"

#define TRIES_ASSUMED 40.0F

int sector_index(Sector sector)
{
    const int quadrant = sector.is_behind << 2 | sector.is_right << 1 | sector.is_below;
    return (quadrant * RANGE_BAND_COUNT + (int)sector.range) * POINTING_COUNT +
           (int)sector.pointing;
}

Sector sector_at(int index)
{
    const int quadrant = index / (RANGE_BAND_COUNT * POINTING_COUNT);
    return (Sector){
        .is_behind = (quadrant & 4) != 0,
        .is_right = (quadrant & 2) != 0,
        .is_below = (quadrant & 1) != 0,
        .range = (RangeBand)(index / POINTING_COUNT % RANGE_BAND_COUNT),
        .pointing = (Pointing)(index % POINTING_COUNT),
    };
}

float fortune_promise(Fortune fortune)
{
    const float tries = (float)fortune.successes + (float)fortune.failures;
    return ((float)fortune.successes + TRIES_ASSUMED / 2) / (tries + TRIES_ASSUMED);
}
