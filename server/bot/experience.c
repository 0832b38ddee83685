#include "server/bot/experience.h"

/* Of the angle between the foe's path and its line to the bot. */
#define UNHEEDED_COSINE 0.85F
#define HEEDED_COSINE 0.95F
#define UNHEEDED_RANGE_M 600.0F
#define HEEDED_RANGE_M 700.0F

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

/* Experience knows how to meet a foe who is coming in, and who will yield first. The evaluators
 * judge a close fight and a race to turn better, and a position does not show rounds in the air. */
float experience_weight(const Experience *experience, const Situation *situation)
{
    if (situation->is_outgunned) {
        return 0;
    }
    const FlightState *foe = &situation->foe.flight;
    const vec3s offset_m = glms_vec3_sub(situation->self.flight.position_m, foe->position_m);
    const float coming = glms_vec3_dot(vec3_unit(offset_m), vec3_unit(foe->velocity_mps));
    return experience->trust * ramp(coming, UNHEEDED_COSINE, HEEDED_COSINE) *
           ramp(glms_vec3_norm(offset_m), UNHEEDED_RANGE_M, HEEDED_RANGE_M);
}
