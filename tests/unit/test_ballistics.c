#include "common/combat/ballistics.h"
#include "tests/support/flying.h"

static Trajectory fired_from(float altitude_m, float speed_mps, vec3s barrel)
{
    const FlightState jet = jet_level_at(altitude_m, speed_mps);
    return ballistics_fire(&jet, barrel, &test_catalog()->cannon);
}

/* The round's offset from the muzzle, by small steps under gravity and drag against its motion. */
static vec3s integrated_m(const Trajectory *round, float age_s)
{
    const int steps = 4000;
    const float step_s = age_s / (float)steps;
    vec3s offset_m = vec3_of(0, 0, 0);
    vec3s velocity = glms_vec3_scale(round->direction, round->speed_mps);

    for (int step = 0; step < steps; step++) {
        const float slowing = round->drag_per_m * glms_vec3_norm(velocity) * step_s;
        vec3s next = glms_vec3_scale(velocity, 1 / (1 + slowing));
        next.z -= GRAVITY_MPS2 * step_s;
        offset_m = vec3_along(offset_m, glms_vec3_add(velocity, next), step_s / 2);
        velocity = next;
    }
    return offset_m;
}

TEST(a_round_leaves_with_the_speed_of_the_jet_added)
{
    const Trajectory round = fired_from(3000, 250, vec3_of(1, 0, 0));
    ASSERT_NEAR(round.speed_mps, 250 + test_catalog()->cannon.muzzle_speed_mps, 0.01F);
    ASSERT_NEAR(glms_vec3_distance(ballistics_position_m(&round, 0), vec3_of(0, 0, 3000)), 0, 0);
}

TEST(the_drop_is_within_two_percent_of_numerical_integration)
{
    for (int altitude_m = 0; altitude_m <= 12000; altitude_m += 4000) {
        const Trajectory round = fired_from((float)altitude_m, 400, vec3_of(1, 0, 0));
        for (int tenths = 1; tenths <= 20; tenths++) {
            const float age_s = (float)tenths / 10;
            ASSERT_NEAR(ballistics_drop_m(&round, age_s) / -integrated_m(&round, age_s).z, 1,
                        0.02F);
        }
    }
}

TEST(a_round_in_any_direction_keeps_to_the_integrated_path)
{
    Rng rng = {1};
    const float life_s = test_catalog()->cannon.round_life_s;
    for (int trial = 0; trial < 50; trial++) {
        const float altitude_m = rng_between(&rng, 0, 10000);
        const Trajectory round = fired_from(altitude_m, 250, random_direction(&rng));
        const vec3s exact_m = glms_vec3_add(round.origin_m, integrated_m(&round, life_s));
        const vec3s error_m = glms_vec3_sub(ballistics_position_m(&round, life_s), exact_m);

        /* An error along the path only shifts the moment of a hit, by a few milliseconds. */
        ASSERT_NEAR(glms_vec3_norm(glms_vec3_cross(error_m, round.direction)), 0, 0.3F);
        ASSERT_NEAR(glms_vec3_dot(error_m, round.direction), 0, 3);
    }
}

TEST(a_round_at_sea_level_slows_exponentially_with_distance)
{
    const Cannon *cannon = &test_catalog()->cannon;
    const Trajectory round = fired_from(0, 0, vec3_of(1, 0, 0));
    const float speed_mps =
        (ballistics_distance_m(&round, 1.01F) - ballistics_distance_m(&round, 0.99F)) / 0.02F;
    const float kept = expf(-cannon->drag_per_m * ballistics_distance_m(&round, 1));

    ASSERT_NEAR(speed_mps, cannon->muzzle_speed_mps * kept, 0.1F);
}

TEST(rounds_carry_further_in_thin_air)
{
    const Trajectory low = fired_from(0, 250, vec3_of(1, 0, 0));
    const Trajectory high = fired_from(9000, 250, vec3_of(1, 0, 0));
    ASSERT_BETWEEN(ballistics_position_m(&high, 1).x - ballistics_position_m(&low, 1).x, 150, 250);
}

TEST(one_deviation_of_scatter_is_the_stated_spread)
{
    const Cannon *cannon = &test_catalog()->cannon;
    const FlightState jet = jet_level_at(3000, 250);
    const vec3s barrel = ballistics_scatter(&jet, cannon, 1, -2);

    ASSERT_NEAR(barrel.y * 1000, cannon->spread_mrad, 0.001F);
    ASSERT_NEAR(barrel.z * 1000, -2 * cannon->spread_mrad, 0.001F);
    ASSERT_NEAR(glms_vec3_norm(barrel), 1, 1e-6F);
}

TEST(the_closest_approach_counts_the_whole_sweep_and_nothing_beyond_it)
{
    ASSERT_NEAR(ballistics_closest_m(vec3_of(-10, 3, 0), vec3_of(15, 3, 0)), 3, 1e-4F);
    ASSERT_NEAR(ballistics_closest_m(vec3_of(-30, 3, 0), vec3_of(-4, 3, 0)), 5, 1e-4F);
    ASSERT_NEAR(ballistics_closest_m(vec3_of(4, 3, 0), vec3_of(30, 3, 0)), 5, 1e-4F);
    ASSERT_NEAR(ballistics_closest_m(vec3_of(4, 3, 0), vec3_of(4, 3, 0)), 5, 1e-4F);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_round_leaves_with_the_speed_of_the_jet_added),
        cmocka_unit_test(the_drop_is_within_two_percent_of_numerical_integration),
        cmocka_unit_test(a_round_in_any_direction_keeps_to_the_integrated_path),
        cmocka_unit_test(a_round_at_sea_level_slows_exponentially_with_distance),
        cmocka_unit_test(rounds_carry_further_in_thin_air),
        cmocka_unit_test(one_deviation_of_scatter_is_the_stated_spread),
        cmocka_unit_test(the_closest_approach_counts_the_whole_sweep_and_nothing_beyond_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
