/* How the F-16 handles. test_flight_step.c checks the arithmetic. */
#include "tests/support/flying.h"

static FlightReadings readings_of(FlightState jet)
{
    return flight_read(&jet, f16_airframe());
}

static float speed_mps(FlightState jet)
{
    return glms_vec3_norm(jet.velocity_mps);
}

static float energy_height_m(FlightState jet)
{
    return jet.position_m.z + glms_vec3_norm2(jet.velocity_mps) / (2 * GRAVITY_MPS2);
}

static FlightState climbing(float altitude_m, float speed, float climb_deg)
{
    FlightState jet = jet_level_at(altitude_m, speed);
    jet.attitude = glms_quatv(-climb_deg * RADIANS_PER_DEGREE, vec3_of(0, 1, 0));
    jet.velocity_mps = glms_vec3_scale(attitude_axes(jet.attitude).forward, speed);
    return jet;
}

static FlightState banked_right(FlightState jet, float bank_deg)
{
    jet.attitude = glms_quatv(bank_deg * RADIANS_PER_DEGREE, vec3_of(1, 0, 0));
    return jet;
}

static bool is_flying(FlightState jet)
{
    const FlightReadings now = readings_of(jet);
    return now.authority >= 1 && fabsf(now.alpha_rad) < 26 * RADIANS_PER_DEGREE;
}

/* Fails unless the wing and the controls work again in time. */
static FlightState recovered(FlightState jet, Controls controls, float within_s)
{
    for (int tick = 0; !is_flying(jet); tick++) {
        ASSERT_BETWEEN((float)tick * TICK_S, 0, within_s);
        jet = jet_after(jet, controls, TICK_S);
    }
    return jet;
}

/* Climbs with the throttle closed until the controls do nothing. */
static FlightState stalled(float climb_deg)
{
    FlightState jet = climbing(3000, 120, climb_deg);
    for (int tick = 0; readings_of(jet).authority > 0; tick++) {
        assert_true(tick < 30 * TICKS_PER_S);
        jet = jet_after(jet, controls_quantise(0, 0, 0, 0), TICK_S);
    }
    return jet;
}

TEST(hands_off_the_jet_holds_its_height_and_heading)
{
    for (int speed = 120; speed <= 400; speed += 40) {
        const FlightState start = jet_level_at(4000, (float)speed);
        const FlightState jet = jet_after(start, controls_quantise(0, 0, 0, 0.6F), 20);
        ASSERT_NEAR(jet.position_m.z, 4000, 60);
        ASSERT_NEAR(jet.position_m.y, 0, 0.01F);
    }
}

TEST(each_control_moves_the_jet_the_way_that_its_sign_says)
{
    const FlightState jet = jet_level_at(4000, 220);
    const Axes pulled = readings_of(jet_after(jet, controls_quantise(1, 0, 0, 1), 1)).axes;
    const Axes pushed = readings_of(jet_after(jet, controls_quantise(-1, 0, 0, 1), 1)).axes;
    const Axes rolled = readings_of(jet_after(jet, controls_quantise(0, 1, 0, 1), 0.4F)).axes;
    const Axes yawed = readings_of(jet_after(jet, controls_quantise(0, 0, 1, 1), 1)).axes;

    ASSERT_BETWEEN(pulled.forward.z, 0.4F, 1);
    ASSERT_BETWEEN(pushed.forward.z, -1, -0.2F);
    ASSERT_BETWEEN(rolled.left.z, 0.8F, 1);
    ASSERT_BETWEEN(yawed.forward.y, -0.2F, -0.06F);
}

TEST(a_full_roll_takes_the_time_that_the_roll_rate_gives)
{
    const Controls roll = controls_quantise(0, 1, 0, 1);
    const FlightState rolling = jet_after(jet_level_at(4000, 250), roll, 1);
    const FlightState round = jet_after(rolling, roll, 360 / f16_airframe()->roll_rate_degps);

    ASSERT_NEAR(glms_vec3_dot(readings_of(rolling).axes.up, readings_of(round).axes.up), 1, 0.005F);
}

TEST(full_stick_reaches_the_g_limits_and_keeps_to_them)
{
    const Airframe *airframe = f16_airframe();
    for (int speed = 250; speed <= 450; speed += 50) {
        FlightState pulled = jet_level_at(3000, (float)speed);
        FlightState pushed = pulled;
        float most_g = 0;
        float least_g = 0;
        for (int tick = 0; tick < 15 * TICKS_PER_S; tick++) {
            pulled = jet_after(pulled, controls_quantise(1, 0, 0, 1), TICK_S);
            pushed = jet_after(pushed, controls_quantise(-1, 0, 0, 1), TICK_S);
            const FlightReadings up = readings_of(pulled);
            const FlightReadings down = readings_of(pushed);
            most_g = greater(most_g, flight_load_g(&up, airframe));
            least_g = lesser(least_g, flight_load_g(&down, airframe));
        }
        ASSERT_NEAR(most_g, airframe->g_limit, 0.25F);
        ASSERT_NEAR(least_g, airframe->negative_g_limit, 0.25F);
    }
}

TEST(a_slow_jet_reaches_its_limit_on_the_angle_of_attack_and_keeps_to_it)
{
    FlightState jet = jet_level_at(5000, 150);
    float most_rad = 0;
    for (int tick = 0; tick < 30 * TICKS_PER_S; tick++) {
        jet = jet_after(jet, controls_quantise(1, tick % 300 < 30 ? 1 : 0, 0, 1), TICK_S);
        most_rad = greater(most_rad, readings_of(jet).alpha_rad);
    }
    ASSERT_NEAR(most_rad / RADIANS_PER_DEGREE, f16_airframe()->alpha_limit_deg, 0.5F);
}

TEST(turning_costs_speed)
{
    const FlightState jet = jet_level_at(5000, 250);
    const FlightState straight = jet_after(jet, controls_quantise(0, 0, 0, 1), 6);
    const FlightState turned = jet_after(banked_right(jet, 83), controls_quantise(1, 0, 0, 1), 6);

    ASSERT_NEAR(turned.position_m.z, 5000, 100);
    ASSERT_BETWEEN(speed_mps(straight), 280, 320);
    ASSERT_BETWEEN(speed_mps(turned), 120, 200);
}

TEST(height_buys_speed_and_speed_buys_height)
{
    const Controls cruise = controls_quantise(0, 0, 0, 0.2F);
    const FlightState dived = jet_after(climbing(6000, 180, -45), cruise, 8);
    const FlightState zoomed = jet_after(climbing(6000, 180, 45), cruise, 8);
    const float start_m = energy_height_m(jet_level_at(6000, 180));

    ASSERT_BETWEEN(speed_mps(dived), 225, 245);
    ASSERT_BETWEEN(zoomed.position_m.z, 6800, 7000);
    ASSERT_NEAR(energy_height_m(dived), start_m, 150);
    ASSERT_NEAR(energy_height_m(zoomed), start_m, 150);
}

TEST(no_manoeuvre_gains_energy_with_the_throttle_closed)
{
    Rng rng = {1};
    FlightState jet = jet_level_at(9000, 300);
    jet.power = 0;
    for (int second = 0; second < 60; second++) {
        const vec3s stick = random_direction(&rng);
        const FlightState next = jet_after(jet, controls_quantise(stick.x, stick.y, stick.z, 0), 1);
        ASSERT_BETWEEN(energy_height_m(next), -INFINITY, energy_height_m(jet));
        jet = next;
    }
}

TEST(the_engine_trails_the_throttle)
{
    FlightState idling = jet_level_at(3000, 200);
    idling.power = 0;
    const Controls full = controls_quantise(0, 0, 0, 1);
    const float spool_s = f16_airframe()->spool_s;

    ASSERT_NEAR(jet_after(idling, full, spool_s).power, 1 - expf(-1), 0.01F);
    ASSERT_NEAR(jet_after(idling, full, 6 * spool_s).power, 1, 0.01F);
}

TEST(thrust_rises_with_every_notch_of_the_throttle)
{
    FlightState jet = jet_level_at(3000, 200);
    float last_n = 0;
    for (int notch = 0; notch <= THROTTLE_MAX; notch++) {
        jet.power = (float)notch / THROTTLE_MAX;
        ASSERT_BETWEEN(readings_of(jet).thrust_n, last_n + 1, INFINITY);
        last_n = readings_of(jet).thrust_n;
    }
}

TEST(a_stall_drops_the_nose_and_ends_by_itself)
{
    for (int climb_deg = 50; climb_deg <= 90; climb_deg += 10) {
        const FlightState stall = stalled((float)climb_deg);
        const FlightState jet = recovered(stall, controls_quantise(0, 0, 0, 0), 14);
        ASSERT_BETWEEN(readings_of(jet).axes.forward.z, -1, 0);
        ASSERT_BETWEEN(stall.position_m.z - jet.position_m.z, 0, 500);
    }
}

TEST(a_beginner_who_holds_the_stick_back_under_power_flies_out_of_a_stall)
{
    for (int climb_deg = 50; climb_deg <= 90; climb_deg += 10) {
        const FlightState stall = stalled((float)climb_deg);
        const FlightState jet = recovered(stall, controls_quantise(1, 0, 0, 1), 12);
        ASSERT_BETWEEN(stall.position_m.z - jet.position_m.z, -1000, 300);
    }
}

TEST(a_tail_slide_ends_nose_first)
{
    for (int speed = 0; speed <= 60; speed += 20) {
        FlightState slide = climbing(3000, (float)-speed, 90);
        slide.power = 0;
        const FlightState jet = recovered(slide, controls_quantise(0, 0, 0, 0), 12);
        ASSERT_BETWEEN(readings_of(jet).axes.forward.z, -1, -0.5F);
    }
}

TEST(the_jet_recovers_from_any_attitude_at_any_low_speed)
{
    Rng rng = {2};
    for (int trial = 0; trial < 200; trial++) {
        FlightState jet = jet_level_at(4000, 0);
        jet.attitude = glms_quatv(rng_between(&rng, 0, GLM_PIf), random_direction(&rng));
        jet.velocity_mps = glms_vec3_scale(random_direction(&rng), rng_between(&rng, 0, 60));

        jet = recovered(jet, controls_quantise((float)(trial % 2), 0, 0, 1), 15);
        ASSERT_BETWEEN(jet.position_m.z, 3500, 6000);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hands_off_the_jet_holds_its_height_and_heading),
        cmocka_unit_test(each_control_moves_the_jet_the_way_that_its_sign_says),
        cmocka_unit_test(a_full_roll_takes_the_time_that_the_roll_rate_gives),
        cmocka_unit_test(full_stick_reaches_the_g_limits_and_keeps_to_them),
        cmocka_unit_test(a_slow_jet_reaches_its_limit_on_the_angle_of_attack_and_keeps_to_it),
        cmocka_unit_test(turning_costs_speed),
        cmocka_unit_test(height_buys_speed_and_speed_buys_height),
        cmocka_unit_test(no_manoeuvre_gains_energy_with_the_throttle_closed),
        cmocka_unit_test(the_engine_trails_the_throttle),
        cmocka_unit_test(thrust_rises_with_every_notch_of_the_throttle),
        cmocka_unit_test(a_stall_drops_the_nose_and_ends_by_itself),
        cmocka_unit_test(a_beginner_who_holds_the_stick_back_under_power_flies_out_of_a_stall),
        cmocka_unit_test(a_tail_slide_ends_nose_first),
        cmocka_unit_test(the_jet_recovers_from_any_attitude_at_any_low_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
