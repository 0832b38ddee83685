/* The moves that a bot chooses among, for itself and for its foe. Each is a way of aiming. */
#ifndef SERVER_BOT_MANOEUVRE_H
#define SERVER_BOT_MANOEUVRE_H

#include "common/flight/flight.h"
#include "common/world/thought.h"

/* The aim is the sum of these directions, each times its share. All floats, for vector lanes. */
typedef struct Course {
    float lead;     /* the gunsight's direction */
    float sight;    /* straight at the foe */
    float across;   /* the part of that which is square to the own path */
    float foe_path; /* the way the foe is going */
    float lift;     /* out of the canopy */
    float right;    /* along the right wing */
    vec3s fixed;    /* a direction in the world, which does not move */
    float throttle;
    float pull; /* the most back stick, from 0 to 1 */
} Course;

/* What a course is reckoned from, all unit vectors. */
typedef struct Bearings {
    vec3s lead;
    vec3s sight;
    vec3s foe_path;
    vec3s path;
    vec3s lift;
} Bearings;

/* The course of a manoeuvre that is begun by a jet in this state. */
Course manoeuvre_course(Manoeuvre manoeuvre, const FlightReadings *jet, vec3s sight);

static inline vec3s course_aim(const Course *course, const Bearings *to)
{
    const vec3s across = vec3_along(to->sight, to->path, -glms_vec3_dot(to->sight, to->path));

    vec3s aim = vec3_along(course->fixed, to->lead, course->lead);
    aim = vec3_along(aim, to->sight, course->sight);
    aim = vec3_along(aim, across, course->across);
    aim = vec3_along(aim, to->foe_path, course->foe_path);
    aim = vec3_along(aim, to->lift, course->lift);
    return vec3_unit(vec3_along(aim, glms_vec3_cross(to->path, to->lift), course->right));
}

#endif
