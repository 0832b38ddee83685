/* What a pilot should have done. The words, the drawn path and the pupil of the trial all come from
 * this, and it holds no more than the words say. */
#ifndef SERVER_COACH_REMEDY_H
#define SERVER_COACH_REMEDY_H

#include "server/bot/manoeuvre.h"

enum {
    REMEDY_LEGS = 3,
    LEG_S = 4,
};

/* A way out that takes no heed of a foe. Left and right are as on a map. */
typedef enum Getaway {
    GETAWAY_NONE,
    GETAWAY_CLIMB,
    GETAWAY_CLIMB_LEFT,
    GETAWAY_CLIMB_RIGHT,
    GETAWAY_LEFT,
    GETAWAY_RIGHT,
    GETAWAY_DIVE,
    GETAWAY_HOME, /* towards the middle of the arena */
    GETAWAY_COUNT,
} Getaway;

typedef struct Remedy {
    int leg_count;               /* from 1 to REMEDY_LEGS, each of LEG_S */
    Manoeuvre legs[REMEDY_LEGS]; /* unless it is a getaway */
    Getaway getaway;
    bool cools_engine; /* in a getaway, which is otherwise at full throttle */
    bool drops_flares;
} Remedy;

/* The course of one leg, for a jet that begins it in this state. */
Course remedy_course(const Remedy *remedy, int leg, const FlightState *jet,
                     const Airframe *airframe, vec3s foe_m);

#endif
