#include "server/coach/remedy.h"

#define COOL_THROTTLE 0.6F
#define HOME_HEIGHT_M 3000.0F

/* In shares of the level heading, of its left and of the vertical. */
typedef struct Heading {
    float ahead;
    float left;
    float up;
} Heading;

static const Heading HEADINGS[GETAWAY_COUNT] = {
    [GETAWAY_CLIMB] = {1, 0, 0.9F},           [GETAWAY_CLIMB_LEFT] = {0.5F, 1, 0.9F},
    [GETAWAY_CLIMB_RIGHT] = {0.5F, -1, 0.9F}, [GETAWAY_LEFT] = {0, 1, 0.1F},
    [GETAWAY_RIGHT] = {0, -1, 0.1F},          [GETAWAY_DIVE] = {0.4F, 0, -1},
};

static vec3s getaway_direction(Getaway getaway, const FlightState *jet, const FlightReadings *now)
{
    /* In a vertical dive, ahead is where the canopy points. */
    const vec3s way = vec3_along(now->path, now->lift_axis, -now->path.z / 10);
    const vec3s ahead = vec3_unit(vec3_of(way.x, way.y, 0));
    const vec3s left = vec3_of(-ahead.y, ahead.x, 0);

    Heading heading = HEADINGS[getaway];
    if (getaway == GETAWAY_HOME) {
        /* Aiming straight behind would invite a half loop into the sea, so turn by the side. */
        const vec3s home = vec3_unit(glms_vec3_sub(vec3_of(0, 0, HOME_HEIGHT_M), jet->position_m));
        heading = (Heading){glms_vec3_dot(home, ahead), glms_vec3_dot(home, left), home.z};
        if (heading.ahead < 0) {
            heading = (Heading){-0.3F, copysignf(1, heading.left), home.z};
        }
    }
    const vec3s level = vec3_along(glms_vec3_scale(ahead, heading.ahead), left, heading.left);
    return vec3_unit(vec3_of(level.x, level.y, heading.up));
}

Course remedy_course(const Remedy *remedy, int leg, const FlightState *jet,
                     const Airframe *airframe, vec3s foe_m)
{
    const FlightReadings now = flight_read(jet, airframe);
    if (remedy->getaway == GETAWAY_NONE) {
        return manoeuvre_course(remedy->legs[leg], &now,
                                vec3_unit(glms_vec3_sub(foe_m, jet->position_m)));
    }
    return (Course){
        .fixed = getaway_direction(remedy->getaway, jet, &now),
        .throttle = remedy->cools_engine ? COOL_THROTTLE : 1,
        .pull = 1,
    };
}
