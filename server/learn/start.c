#include "server/learn/start.h"

const char *const START_NAMES[START_COUNT] = {
    [START_NEUTRAL] = "neutral",
    [START_OFFENSIVE] = "offensive",
    [START_DEFENSIVE] = "defensive",
    [START_CORNERS] = "corners",
};

#define LOWEST_M 1500.0F
#define HIGHEST_M 4500.0F
#define SLOWEST_MPS 190.0F
#define FASTEST_MPS 270.0F

/* How far each jet strays from the plan, either way. */
#define STRAY_HEIGHT_M 150.0F
#define STRAY_SPEED_MPS 15.0F
#define STRAY_HEADING_RAD (15 * RADIANS_PER_DEGREE)

#define HEAD_ON_NEAREST_M 2500.0F
#define HEAD_ON_FURTHEST_M 4000.0F
#define ABEAM_NEAREST_M 1000.0F
#define ABEAM_FURTHEST_M 2200.0F
#define BEHIND_NEAREST_M 900.0F
#define BEHIND_FURTHEST_M 1500.0F
#define BEHIND_OFF_TAIL_RAD (30 * RADIANS_PER_DEGREE)
#define CORNER_SHARE_OF_ARENA 0.8F

#define HALF_TURN_RAD GLM_PIf
#define QUARTER_TURN_RAD GLM_PI_2f

/* The line from the first jet to the second has its middle over the arena's. */
typedef struct Plan {
    float line_rad; /* anticlockwise from east */
    float range_m;
    float headings_rad[2]; /* anticlockwise from the line */
} Plan;

static float stray(Rng *rng, float reach)
{
    return rng_between(rng, -reach, reach);
}

static Plan plan_neutral(float line_rad, Rng *rng)
{
    if (rng_below(rng, 2) == 0) {
        const float range_m = rng_between(rng, HEAD_ON_NEAREST_M, HEAD_ON_FURTHEST_M);
        return (Plan){line_rad, range_m, {0, HALF_TURN_RAD}};
    }

    const float range_m = rng_between(rng, ABEAM_NEAREST_M, ABEAM_FURTHEST_M);
    const float first_rad = rng_below(rng, 2) == 0 ? QUARTER_TURN_RAD : -QUARTER_TURN_RAD;
    const float second_rad = rng_below(rng, 2) == 0 ? first_rad : -first_rad;
    return (Plan){line_rad, range_m, {first_rad, second_rad}};
}

static Plan draw_plan(Start start, const Arena *arena, Rng *rng)
{
    if (start == START_CORNERS) {
        const float line_rad = QUARTER_TURN_RAD * ((float)rng_below(rng, 4) + 0.5F);
        const float diagonal_m = 2 * GLM_SQRT2f * arena->half_width_m;
        return (Plan){line_rad, CORNER_SHARE_OF_ARENA * diagonal_m, {0, HALF_TURN_RAD}};
    }

    const float line_rad = stray(rng, HALF_TURN_RAD);
    if (start == START_NEUTRAL) {
        return plan_neutral(line_rad, rng);
    }

    const float range_m = rng_between(rng, BEHIND_NEAREST_M, BEHIND_FURTHEST_M);
    const float off_tail_rad = stray(rng, BEHIND_OFF_TAIL_RAD);
    if (start == START_OFFENSIVE) {
        return (Plan){line_rad, range_m, {0, off_tail_rad}};
    }
    return (Plan){line_rad, range_m, {HALF_TURN_RAD + off_tail_rad, HALF_TURN_RAD}};
}

Lineup start_draw(Start start, const Arena *arena, Rng *rng)
{
    const Plan plan = draw_plan(start, arena, rng);
    const vec3s line = vec3_of(cosf(plan.line_rad), sinf(plan.line_rad), 0);
    const float height_m = rng_between(rng, LOWEST_M, HIGHEST_M);
    const float speed_mps = rng_between(rng, SLOWEST_MPS, FASTEST_MPS);

    Lineup lineup;
    for (int i = 0; i < 2; i++) {
        vec3s place_m = glms_vec3_scale(line, ((float)i - 0.5F) * plan.range_m);
        place_m.z = height_m + stray(rng, STRAY_HEIGHT_M);
        const float heading_rad =
            plan.line_rad + plan.headings_rad[i] + stray(rng, STRAY_HEADING_RAD);
        lineup.jets[i] =
            flight_level(place_m, heading_rad, speed_mps + stray(rng, STRAY_SPEED_MPS));
    }
    return lineup;
}
