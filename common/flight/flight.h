/* Moves one jet through one step of time. Server, predictor and bots all use this step. */
#ifndef COMMON_FLIGHT_FLIGHT_H
#define COMMON_FLIGHT_FLIGHT_H

#include "common/flight/airframe.h"
#include "common/flight/controls.h"
#include "common/flight/maths.h"

/* No jet gets faster than this, whatever its figures. */
#define FLIGHT_SPEED_MAX_MPS 1000.0F

/* Each from 0 for whole to 1 for as bad as it gets. */
typedef struct Damage {
    float engine;   /* costs thrust */
    float wings;    /* cost lift and g, and add drag */
    float controls; /* cost roll rate, and slow the nose */
} Damage;

/* Everything prediction must restore. Holds no pointers. */
typedef struct FlightState {
    versors attitude;      /* body to world, unit length; the identity is level, facing east */
    vec3s position_m;      /* world frame */
    vec3s velocity_mps;    /* world frame */
    float roll_rate_radps; /* about the flight path; positive is right wing down */
    float power;           /* 0 to 1; trails the throttle as the engine spools */
    Damage damage;
} FlightState;

/* What the instruments read, and what the stick can ask for at this instant. */
typedef struct FlightReadings {
    Axes axes;
    vec3s path;      /* unit direction of the velocity */
    vec3s lift_axis; /* square to the path, on the canopy's side */
    float speed_mps;
    float mach;
    float alpha_rad; /* the nose above the path */
    float slip_rad;  /* the nose right of the path */
    float thrust_n;
    float wing_force_n;   /* dynamic pressure times wing area */
    float authority;      /* 1 in normal flight, falling to 0 in a stall */
    float alpha_min_rad;  /* at full forward stick */
    float alpha_trim_rad; /* with the stick centred, which holds the path straight */
    float alpha_max_rad;  /* at full back stick */
} FlightReadings;

/* The slip that full rudder holds. */
#define FLIGHT_RUDDER_SLIP_RAD (4.0F * RADIANS_PER_DEGREE)

/* Equal arguments give bit-identical results. Stable for any step up to 0.2 s. */
FlightState flight_step(FlightState jet, Controls controls, const Airframe *airframe, float step_s);

FlightReadings flight_read(const FlightState *jet, const Airframe *airframe);

/* The pull on the pilot, in g. */
float flight_load_g(const FlightReadings *readings, const Airframe *airframe);

/* A jet in level flight at full dry power. Heading is anticlockwise from east. */
FlightState flight_level(vec3s position_m, float heading_rad, float speed_mps);

#endif
