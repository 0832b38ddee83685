/* The figures that decide how an aircraft flies. docs/flight.md gives the equations. */
#ifndef COMMON_FLIGHT_AIRFRAME_H
#define COMMON_FLIGHT_AIRFRAME_H

#include "common/flight/figure.h"

/* Thrust at one power setting. */
typedef struct ThrustCurve {
    float static_n; /* at rest at sea level */
    float lapse;    /* 0: falls with the root of the air's density; 1: with the density */
    float mach_gain;
    float mach_squared_gain;
} ThrustCurve;

typedef struct Airframe {
    float mass_kg;
    float wing_area_m2;

    float lift_at_zero_alpha;
    float lift_per_rad;

    float drag_subsonic;      /* with no lift, until the drag rise */
    float drag_peak;          /* with no lift, at the end of the drag rise */
    float drag_fall_per_mach; /* how fast it eases after the peak */
    float drag_per_lift2;
    float drag_per_lift4;
    float drag_lift_supersonic_gain;

    float g_limit;
    float negative_g_limit;
    float alpha_limit_deg;
    float pitch_response_s;
    float roll_rate_degps;
    float spool_s;

    ThrustCurve dry;
    ThrustCurve afterburner;
} Airframe;

extern const FigureTable AIRFRAME_FIGURES; /* all but the two thrust curves */
extern const FigureTable THRUST_CURVE_FIGURES;

#endif
