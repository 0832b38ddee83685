#include "common/combat/ballistics.h"
#include "common/combat/gunsight.h"
#include "tests/support/flying.h"

/* Exactly where a steady turn leads. The acceleration is square to the velocity, or zero. */
static vec3s on_circle_m(Motion motion, float seconds)
{
    const float speed_mps = glms_vec3_norm(motion.velocity_mps);
    const float rate_radps = greater(glms_vec3_norm(motion.acceleration_mps2) / speed_mps, 1e-4F);
    const float half = sinf(rate_radps * seconds / 2) / rate_radps;

    const float ahead_s = sinf(rate_radps * seconds) / rate_radps;
    const vec3s ahead_m = vec3_along(motion.position_m, motion.velocity_mps, ahead_s);
    return vec3_along(ahead_m, motion.acceleration_mps2, 2 * half * half);
}

static Motion random_target(Rng *rng, vec3s position_m, float load_g)
{
    const vec3s path = random_direction(rng);
    const vec3s inward = vec3_unit(glms_vec3_cross(path, random_direction(rng)));
    return (Motion){
        .position_m = position_m,
        .velocity_mps = glms_vec3_scale(path, rng_between(rng, 170, 350)),
        .acceleration_mps2 = glms_vec3_scale(inward, load_g * GRAVITY_MPS2),
    };
}

static float miss_m(const FlightState *shooter, vec3s barrel, Motion target)
{
    const Cannon *cannon = &test_catalog()->cannon;
    const Trajectory round = ballistics_fire(shooter, barrel, cannon);

    float least_m = INFINITY;
    vec3s from_m = glms_vec3_sub(round.origin_m, target.position_m);
    for (long tick = 1; tick <= lroundf(cannon->round_life_s * TICKS_PER_S); tick++) {
        const float age_s = (float)tick * TICK_S;
        const vec3s to_m =
            glms_vec3_sub(ballistics_position_m(&round, age_s), on_circle_m(target, age_s));
        least_m = lesser(least_m, ballistics_closest_m(from_m, to_m));
        from_m = to_m;
    }
    return least_m;
}

/* From every aspect, at every range, with the target up to 40 degrees off the shooter's path. */
static void assert_solutions_hit(float load_g)
{
    const Cannon *cannon = &test_catalog()->cannon;
    Rng rng = {1};
    int offered = 0;
    for (int trial = 0; trial < 1000; trial++) {
        const float altitude_m = rng_between(&rng, 0, 9000);
        const FlightState shooter = jet_level_at(altitude_m, rng_between(&rng, 120, 350));
        const vec3s sight = vec3_unit(vec3_along(vec3_of(1, 0, 0), random_direction(&rng), 0.65F));
        const float range_m = rng_between(&rng, 30, cannon->effective_range_m);
        const Motion target =
            random_target(&rng, vec3_along(shooter.position_m, sight, range_m), load_g);

        const GunSolution solution = gunsight_solve(&shooter, target, cannon);
        ASSERT_NEAR(solution.range_m, range_m, 0.01F);
        if (solution.in_range) {
            ASSERT_BETWEEN(miss_m(&shooter, solution.direction, target), 0, 0.5F);
            offered++;
        }
    }
    assert_in_range(offered, 900, 1000);
}

TEST(a_round_fired_along_the_solution_meets_a_target_that_flies_straight)
{
    assert_solutions_hit(0);
}

TEST(a_round_fired_along_the_solution_meets_a_target_in_a_nine_g_turn)
{
    assert_solutions_hit(9);
}

TEST(advancing_a_motion_follows_its_circle)
{
    Rng rng = {2};
    for (int trial = 0; trial < 100; trial++) {
        const Motion start = random_target(&rng, vec3_of(0, 0, 0), 9);
        const Motion whole = motion_advance(start, 2);
        const Motion halves = motion_advance(motion_advance(start, 1), 1);

        ASSERT_NEAR(glms_vec3_distance(whole.position_m, on_circle_m(start, 2)), 0, 0.2F);
        ASSERT_NEAR(glms_vec3_distance(halves.position_m, on_circle_m(start, 2)), 0, 0.2F);
    }
}

TEST(a_target_out_of_range_still_gets_a_lead)
{
    const FlightState shooter = jet_level_at(3000, 250);
    const Motion crossing = {.position_m = {{5000, 0, 3000}}, .velocity_mps = {{0, 250, 0}}};
    const GunSolution solution = gunsight_solve(&shooter, crossing, &test_catalog()->cannon);

    assert_false(solution.in_range);
    ASSERT_BETWEEN(solution.direction.y, 0.05F, 0.3F);
    ASSERT_NEAR(glms_vec3_norm(solution.direction), 1, 1e-5F);
}

TEST(a_target_that_outruns_the_rounds_is_out_of_range)
{
    const FlightState shooter = jet_level_at(0, 150);
    const Motion fleeing = {.position_m = {{950, 0, 0}}, .velocity_mps = {{400, 0, 0}}};
    assert_false(gunsight_solve(&shooter, fleeing, &test_catalog()->cannon).in_range);
}

TEST(a_target_in_the_shooters_own_place_gets_a_unit_direction)
{
    const FlightState shooter = jet_level_at(3000, 250);
    const Motion target = {.position_m = shooter.position_m};
    const GunSolution solution = gunsight_solve(&shooter, target, &test_catalog()->cannon);
    ASSERT_NEAR(glms_vec3_norm(solution.direction), 1, 1e-5F);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_round_fired_along_the_solution_meets_a_target_that_flies_straight),
        cmocka_unit_test(a_round_fired_along_the_solution_meets_a_target_in_a_nine_g_turn),
        cmocka_unit_test(advancing_a_motion_follows_its_circle),
        cmocka_unit_test(a_target_out_of_range_still_gets_a_lead),
        cmocka_unit_test(a_target_that_outruns_the_rounds_is_out_of_range),
        cmocka_unit_test(a_target_in_the_shooters_own_place_gets_a_unit_direction),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
