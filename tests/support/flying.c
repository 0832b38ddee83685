#include "tests/support/flying.h"

void assert_between_at(const char *what, float value, float min, float max, const char *file,
                       int line)
{
    if (!(value >= min && value <= max)) {
        fail_msg("%s:%d: %s is %g, not from %g to %g", file, line, what, (double)value, (double)min,
                 (double)max);
    }
}

const Airframe *f16_airframe(void)
{
    const Catalog *catalog = test_catalog();
    return &catalog->aircraft[catalog_find_aircraft(catalog, "f16")].airframe;
}

FlightState jet_level_at(float altitude_m, float speed_mps)
{
    return flight_level(vec3_of(0, 0, altitude_m), 0, speed_mps);
}

FlightState jet_after(FlightState jet, Controls controls, float seconds)
{
    const Airframe *airframe = f16_airframe();
    for (long tick = 0; tick < lroundf(seconds * TICKS_PER_S); tick++) {
        jet = flight_step(jet, controls, airframe, TICK_S);
    }
    return jet;
}

vec3s random_direction(Rng *rng)
{
    const float z = rng_between(rng, -1, 1);
    const float bearing_rad = rng_between(rng, 0, 2 * GLM_PIf);
    const float across = sqrtf(1 - z * z);
    return vec3_of(across * cosf(bearing_rad), across * sinf(bearing_rad), z);
}
