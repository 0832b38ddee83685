/* The arithmetic of the flight step: its helpers, its accuracy and its stability. */
#include "common/flight/atmosphere.h"
#include "tests/support/flying.h"

#define LONG_STEP_S 0.2F

/* Half of the time each axis is at a stop, as under a keyboard or a bot. */
static Controls random_controls(Rng *rng)
{
    const float pitch = rng_between(rng, -2, 2);
    const float roll = rng_between(rng, -2, 2);
    const float yaw = rng_between(rng, -2, 2);
    return controls_quantise(pitch, roll, yaw, rng_between(rng, -0.5F, 1.5F));
}

static float degrees_between(vec3s a, vec3s b)
{
    return glms_vec3_angle(a, b) / RADIANS_PER_DEGREE;
}

/* Each figure at one end of the range that a file may give it. */
static void pick_extremes(Rng *rng, FigureTable table, void *target)
{
    for (size_t i = 0; i < table.count; i++) {
        const Figure *figure = &table.figures[i];
        *(float *)((char *)target + figure->offset) = rng_below(rng, 2) ? figure->min : figure->max;
    }
}

static void assert_sound_under_random_controls(Rng *rng, const Airframe *airframe, float step_s)
{
    const float altitude_m = rng_between(rng, 0, 15000);
    FlightState jet = jet_level_at(altitude_m, rng_between(rng, 0, 600));
    jet.attitude = glms_quatv(rng_between(rng, 0, GLM_PIf), random_direction(rng));

    Controls controls = {0};
    for (int step = 0; step < 600; step++) {
        if (rng_below(rng, 10) == 0) {
            controls = random_controls(rng);
        }
        jet = flight_step(jet, controls, airframe, step_s);

        ASSERT_NEAR(glms_quat_norm(jet.attitude), 1, 1e-5F);
        ASSERT_BETWEEN(glms_vec3_norm(jet.position_m), 0, 150000);
        ASSERT_BETWEEN(glms_vec3_norm(jet.velocity_mps), 0, FLIGHT_SPEED_MAX_MPS + 0.01F);
        ASSERT_NEAR(jet.roll_rate_radps / RADIANS_PER_DEGREE, 0, airframe->roll_rate_degps + 0.01F);
        ASSERT_BETWEEN(jet.power, 0, 1);
    }
}

TEST(the_air_is_within_one_percent_of_the_standard_atmosphere)
{
    for (int altitude_m = 0; altitude_m <= 18000; altitude_m += 250) {
        const float kelvin = 288.15F - 0.0065F * lesser((float)altitude_m, 11000);
        const float above_m = greater((float)altitude_m - 11000, 0);
        const float density = powf(kelvin / 288.15F, 4.25588F) * expf(-above_m / 6341.6F);

        const Air air = atmosphere_at((float)altitude_m);
        ASSERT_NEAR(air.density_ratio / density, 1, 0.01F);
        ASSERT_NEAR(air.sound_speed_mps, sqrtf(1.4F * 287.053F * kelvin), 0.1F);
    }
}

TEST(turning_an_attitude_agrees_with_exact_quaternions)
{
    Rng rng = {1};
    for (int trial = 0; trial < 200; trial++) {
        const vec3s axis = random_direction(&rng);
        const float angle_rad = rng_between(&rng, 0, 1);
        const versors start = glms_quatv(2, random_direction(&rng));
        const versors exact = glms_quat_mul(glms_quatv(angle_rad, axis), start);

        const Axes axes = attitude_axes(attitude_turn(start, glms_vec3_scale(axis, angle_rad)));
        const vec3s forward = glms_quat_rotatev(exact, vec3_of(1, 0, 0));
        const vec3s up = glms_quat_rotatev(exact, vec3_of(0, 0, 1));
        ASSERT_NEAR(glms_vec3_distance(axes.forward, forward), 0, 0.003F);
        ASSERT_NEAR(glms_vec3_distance(axes.up, up), 0, 0.003F);
        ASSERT_NEAR(glms_vec3_distance(axes.left, glms_vec3_cross(up, forward)), 0, 0.003F);
    }
}

TEST(controls_out_of_range_are_clamped_and_nan_is_neutral)
{
    const Controls controls = controls_quantise(INFINITY, -7, NAN, 2);
    assert_int_equal(controls.pitch, STICK_MAX);
    assert_int_equal(controls.roll, -STICK_MAX);
    assert_int_equal(controls.yaw, 0);
    assert_int_equal(controls.throttle, THROTTLE_MAX);
    assert_int_equal(controls_quantise(0, 0, 0, -1).throttle, 0);
}

TEST(long_steps_follow_the_path_of_short_ones)
{
    Rng rng = {2};
    for (int trial = 0; trial < 300; trial++) {
        const float altitude_m = rng_between(&rng, 1000, 9000);
        FlightState fine = jet_level_at(altitude_m, rng_between(&rng, 130, 350));
        FlightState coarse = fine;

        for (int second = 0; second < 3; second++) {
            const Controls controls = random_controls(&rng);
            fine = jet_after(fine, controls, 1);
            for (int step = 0; step < 5; step++) {
                coarse = flight_step(coarse, controls, f16_airframe(), LONG_STEP_S);
            }
        }

        const vec3s nose = attitude_axes(fine.attitude).forward;
        ASSERT_BETWEEN(glms_vec3_distance(coarse.position_m, fine.position_m), 0, 10);
        ASSERT_BETWEEN(glms_vec3_distance(coarse.velocity_mps, fine.velocity_mps), 0, 7);
        ASSERT_BETWEEN(degrees_between(attitude_axes(coarse.attitude).forward, nose), 0, 2.5F);
    }
}

TEST(long_steps_do_not_make_the_nose_hunt_at_any_speed)
{
    for (int speed = 150; speed <= 600; speed += 50) {
        FlightState jet = jet_level_at(500, (float)speed);
        const Controls pull = controls_quantise(1, 0, 1, 1);
        for (int step = 0; step < 20; step++) {
            jet = flight_step(jet, pull, f16_airframe(), LONG_STEP_S);
            const FlightReadings now = flight_read(&jet, f16_airframe());
            ASSERT_BETWEEN(now.alpha_rad, 0, now.alpha_max_rad * 1.02F);
            ASSERT_BETWEEN(now.slip_rad, 0, FLIGHT_RUDDER_SLIP_RAD * 1.02F);
        }
    }
}

TEST(random_controls_never_break_the_state)
{
    Rng rng = {3};
    for (int trial = 0; trial < 100; trial++) {
        assert_sound_under_random_controls(&rng, f16_airframe(), trial % 2 ? TICK_S : LONG_STEP_S);
    }
}

TEST(no_airframe_that_a_file_may_describe_breaks_the_state)
{
    Rng rng = {4};
    for (int trial = 0; trial < 200; trial++) {
        Airframe airframe;
        pick_extremes(&rng, AIRFRAME_FIGURES, &airframe);
        pick_extremes(&rng, THRUST_CURVE_FIGURES, &airframe.dry);
        pick_extremes(&rng, THRUST_CURVE_FIGURES, &airframe.afterburner);
        assert_sound_under_random_controls(&rng, &airframe, trial % 2 ? TICK_S : LONG_STEP_S);
    }
}

TEST(a_jet_at_rest_falls_at_one_g)
{
    FlightState jet = jet_level_at(3000, 0);
    jet.power = 0;
    ASSERT_NEAR(jet_after(jet, (Controls){0}, 1).velocity_mps.z, -GRAVITY_MPS2, 0.5F);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_air_is_within_one_percent_of_the_standard_atmosphere),
        cmocka_unit_test(turning_an_attitude_agrees_with_exact_quaternions),
        cmocka_unit_test(controls_out_of_range_are_clamped_and_nan_is_neutral),
        cmocka_unit_test(long_steps_follow_the_path_of_short_ones),
        cmocka_unit_test(long_steps_do_not_make_the_nose_hunt_at_any_speed),
        cmocka_unit_test(random_controls_never_break_the_state),
        cmocka_unit_test(no_airframe_that_a_file_may_describe_breaks_the_state),
        cmocka_unit_test(a_jet_at_rest_falls_at_one_g),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
