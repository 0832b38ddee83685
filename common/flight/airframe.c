#include "common/flight/airframe.h"

static const Figure AIRFRAME[] = {
    FIGURE(Airframe, mass_kg, 2000, 40000),
    FIGURE(Airframe, wing_area_m2, 10, 100),
    FIGURE(Airframe, lift_at_zero_alpha, 0, 0.5F),
    FIGURE(Airframe, lift_per_rad, 1.5F, 6),
    FIGURE(Airframe, drag_subsonic, 0.01F, 0.1F),
    FIGURE(Airframe, drag_peak, 0.02F, 0.2F),
    FIGURE(Airframe, drag_fall_per_mach, 0, 1),
    FIGURE(Airframe, drag_per_lift2, 0.02F, 0.5F),
    FIGURE(Airframe, drag_per_lift4, 0, 0.3F),
    FIGURE(Airframe, drag_lift_supersonic_gain, 0, 4),
    FIGURE(Airframe, g_limit, 3, 12),
    FIGURE(Airframe, negative_g_limit, -6, -1),
    FIGURE(Airframe, alpha_limit_deg, 10, 40),
    FIGURE(Airframe, pitch_response_s, 0.1F, 1),
    FIGURE(Airframe, roll_rate_degps, 60, 360),
    FIGURE(Airframe, spool_s, 0.2F, 5),
};
const FigureTable AIRFRAME_FIGURES = FIGURE_TABLE(AIRFRAME);

static const Figure THRUST_CURVE[] = {
    FIGURE(ThrustCurve, static_n, 10000, 400000),
    FIGURE(ThrustCurve, lapse, 0, 1),
    FIGURE(ThrustCurve, mach_gain, -0.6F, 1),
    FIGURE(ThrustCurve, mach_squared_gain, 0, 1),
};
const FigureTable THRUST_CURVE_FIGURES = FIGURE_TABLE(THRUST_CURVE);
