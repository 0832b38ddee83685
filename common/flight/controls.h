/* All that a pilot can do to a jet in one tick. */
#ifndef COMMON_FLIGHT_CONTROLS_H
#define COMMON_FLIGHT_CONTROLS_H

#include <stdbool.h>
#include <stdint.h>

enum {
    STICK_MAX = 127,
    THROTTLE_MAX = 255,
};

/* The afterburner lights above this share of the throttle's travel. */
#define THROTTLE_FULL_DRY 0.8F

/* Whole numbers, so that client and server simulate with exactly the same values. */
typedef struct Controls {
    int8_t pitch;     /* positive is nose up */
    int8_t roll;      /* positive is right wing down */
    int8_t yaw;       /* positive is nose right */
    uint8_t throttle; /* THROTTLE_MAX is full afterburner */
    bool fire;
    bool launch; /* a missile, once there is a lock */
    bool flare;
} Controls;

/* Stick values are clamped to -1..1 and the throttle to 0..1. NaN counts as 0. */
Controls controls_quantise(float pitch, float roll, float yaw, float throttle);

#endif
