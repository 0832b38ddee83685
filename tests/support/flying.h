/* What the tests of flight and gunnery share. */
#ifndef TESTS_SUPPORT_FLYING_H
#define TESTS_SUPPORT_FLYING_H

#include "common/flight/flight.h"
#include "common/world/limits.h"
#include "common/world/rng.h"
#include "tests/support/testing.h"

/* Unlike cmocka's own check of floats, this one fails on NaN. */
#define ASSERT_BETWEEN(value, min, max)                                                            \
    assert_between_at(#value, value, min, max, __FILE__, __LINE__)
#define ASSERT_NEAR(value, wanted, margin)                                                         \
    ASSERT_BETWEEN(value, (wanted) - (margin), (wanted) + (margin))

void assert_between_at(const char *what, float value, float min, float max, const char *file,
                       int line);

const Airframe *f16_airframe(void);

/* Level, facing east, above the origin. */
FlightState jet_level_at(float altitude_m, float speed_mps);

/* The F-16 after holding these controls. */
FlightState jet_after(FlightState jet, Controls controls, float seconds);

/* Of unit length, and equally likely to point anywhere. */
vec3s random_direction(Rng *rng);

#endif
