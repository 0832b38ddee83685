#include "server/bot/manoeuvre.h"

#define FULL 1.0F
#define IDLE 0.0F

/* A course, and its fixed direction in terms of how the jet lies as it begins. */
typedef struct Recipe {
    Course course;
    float up;
    float first_path;
    float first_right;
    float away; /* level, from the foe */
} Recipe;

static const Recipe RECIPES[MANOEUVRE_COUNT] = {
    [MANOEUVRE_LEAD_PURSUIT] = {.course = {.lead = 1, .throttle = FULL, .pull = 1}},
    [MANOEUVRE_SADDLE] = {.course = {.lead = 1, .throttle = IDLE, .pull = 1}},
    [MANOEUVRE_LAG_PURSUIT] =
        {.course = {.sight = 1, .foe_path = -0.4F, .throttle = FULL, .pull = 1}},
    [MANOEUVRE_HIGH_YO_YO] = {.course = {.sight = 1, .throttle = FULL, .pull = 1}, .up = 0.6F},
    [MANOEUVRE_LOW_YO_YO] = {.course = {.lead = 1, .throttle = FULL, .pull = 1}, .up = -0.6F},
    [MANOEUVRE_BREAK] = {.course = {.across = 5, .lift = 0.5F, .throttle = FULL, .pull = 1}},
    [MANOEUVRE_SCISSORS] = {.course = {.across = 5, .lift = 0.5F, .throttle = IDLE, .pull = 1}},
    [MANOEUVRE_SUSTAINED_TURN] = {.course = {.lead = 1, .throttle = FULL, .pull = 0.55F}},
    [MANOEUVRE_BARREL_ROLL_LEFT] =
        {.course = {.lift = 1, .right = -1.2F, .throttle = FULL, .pull = 1}},
    [MANOEUVRE_BARREL_ROLL_RIGHT] =
        {.course = {.lift = 1, .right = 1.2F, .throttle = FULL, .pull = 1}},
    [MANOEUVRE_JINK_LEFT] = {.course = {.throttle = FULL, .pull = 1}, .first_right = -1},
    [MANOEUVRE_JINK_RIGHT] = {.course = {.throttle = FULL, .pull = 1}, .first_right = 1},
    [MANOEUVRE_HOLD_TURN] = {.course = {.lift = 1, .throttle = FULL, .pull = 1}},
    [MANOEUVRE_ZOOM_CLIMB] = {.course = {.throttle = FULL, .pull = 1}, .up = 1, .first_path = 0.3F},
    [MANOEUVRE_SPLIT_S] = {.course = {.throttle = FULL, .pull = 1}, .up = -1, .first_path = -0.2F},
    [MANOEUVRE_EXTENSION] = {.course = {.throttle = FULL, .pull = 0.5F},
                             .first_path = 1,
                             .away = 0.4F},
};

Course manoeuvre_course(Manoeuvre manoeuvre, const FlightReadings *jet, vec3s sight)
{
    const Recipe *recipe = &RECIPES[manoeuvre];
    const vec3s right = glms_vec3_cross(jet->path, jet->lift_axis);

    Course course = recipe->course;
    course.fixed = vec3_of(-sight.x * recipe->away, -sight.y * recipe->away, recipe->up);
    course.fixed = vec3_along(course.fixed, jet->path, recipe->first_path);
    course.fixed = vec3_along(course.fixed, right, recipe->first_right);
    return course;
}
