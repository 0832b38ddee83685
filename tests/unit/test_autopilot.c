#include "common/pilot/chaser.h"
#include "tests/support/flying.h"

static float error_deg(const FlightState *jet, vec3s aim)
{
    return glms_vec3_distance(attitude_axes(jet->attitude).forward, aim) / RADIANS_PER_DEGREE;
}

static FlightState follow(FlightState jet, vec3s aim, float seconds)
{
    for (int tick = 0; tick < (int)(seconds * TICKS_PER_S); tick++) {
        const Steering steering = {.aim = aim, .throttle = THROTTLE_FULL_DRY};
        const Controls controls = autopilot_follow(steering, &jet, f16_airframe());
        jet = flight_step(jet, controls, f16_airframe(), TICK_S);
    }
    return jet;
}

/* Off the nose of a jet that faces east. `clock_deg` is 0 for above and 90 for left. */
static vec3s aim_off(float off_deg, float clock_deg)
{
    const float off = off_deg * RADIANS_PER_DEGREE;
    const float clock = clock_deg * RADIANS_PER_DEGREE;
    return vec3_of(cosf(off), sinf(off) * sinf(clock), sinf(off) * cosf(clock));
}

TEST(the_nose_reaches_a_near_aim_within_a_second_and_a_far_one_within_four)
{
    for (int clock_deg = 30; clock_deg < 360; clock_deg += 30) {
        const vec3s near = aim_off(5, (float)clock_deg);
        FlightState jet = follow(jet_level_at(3000, 230), near, 1);
        ASSERT_BETWEEN(error_deg(&jet, near), 0, 0.5F);

        const vec3s far = aim_off(80, (float)clock_deg);
        jet = follow(jet_level_at(3000, 230), far, 4);
        ASSERT_BETWEEN(error_deg(&jet, far), 0, 1);
    }
}

TEST(a_little_below_is_reached_by_pushing_and_not_by_rolling_over)
{
    FlightState jet = jet_level_at(3000, 230);
    for (int step = 0; step < 20; step++) {
        jet = follow(jet, aim_off(15, 178), 0.1F);
        ASSERT_BETWEEN(attitude_axes(jet.attitude).up.z, 0.8F, 1);
    }
    ASSERT_BETWEEN(error_deg(&jet, aim_off(15, 178)), 0, 0.5F);
}

TEST(the_wings_come_level_after_a_turn)
{
    const FlightState jet = follow(jet_level_at(3000, 230), aim_off(45, 90), 6);
    ASSERT_NEAR(attitude_axes(jet.attitude).left.z, 0, 0.05F);
}

TEST(a_moving_aim_is_tracked_closely)
{
    FlightState jet = jet_level_at(3000, 230);
    AimTracker tracker = {0};
    for (int tick = 0; tick < 8 * TICKS_PER_S; tick++) {
        const vec3s aim = aim_off(12 * (float)tick * TICK_S, 90);
        if (tick > 3 * TICKS_PER_S) {
            ASSERT_BETWEEN(error_deg(&jet, aim), 0, 0.3F);
        }
        const Steering steering = {aim, aim_tracker_follow(&tracker, aim, TICK_S), 1};
        const Controls controls = autopilot_follow(steering, &jet, f16_airframe());
        jet = flight_step(jet, controls, f16_airframe(), TICK_S);
    }
}

/* Chases something that it can never reach, and returns the least room that it left itself. */
static float least_room_chasing_m(vec3s bait_m, uint64_t seed)
{
    Rng rng = {seed};
    View view = {.catalog = test_catalog(),
                 .terrain = test_open_sea(),
                 .arena = {4000, 8000},
                 .contact_count = 1};
    view.self.status = JET_FLYING;
    view.self.flight = flight_level(vec3_of(0, 0, rng_between(&rng, 400, 4000)),
                                    rng_between(&rng, 0, 6), rng_between(&rng, 130, 380));
    view.contacts[0] = (Contact){.position_m = bait_m, .status = JET_FLYING, .foe = true};

    Chaser chaser = chaser_create(FLAWS_OF_A_PERSON, seed);
    const float overshoot_allowed_m = 600;
    float least_m = INFINITY;
    for (int tick = 0; tick < 60 * TICKS_PER_S; tick++) {
        jet_step(&view.self, chaser_fly(&chaser, &view), true, view.catalog);
        const vec3s position_m = view.self.flight.position_m;
        const float margin_m = arena_margin_m(&view.arena, position_m) + overshoot_allowed_m;
        least_m = lesser(least_m, lesser(position_m.z, margin_m));
    }
    return least_m;
}

TEST(chaser_follows_nothing_into_the_sea_or_far_out_of_the_arena)
{
    for (uint64_t seed = 0; seed < 20; seed++) {
        ASSERT_BETWEEN(least_room_chasing_m(vec3_of(500, 0, -2000), seed), 20, INFINITY);
        ASSERT_BETWEEN(least_room_chasing_m(vec3_of(9000, 500, 2000), seed), 0, INFINITY);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_nose_reaches_a_near_aim_within_a_second_and_a_far_one_within_four),
        cmocka_unit_test(a_little_below_is_reached_by_pushing_and_not_by_rolling_over),
        cmocka_unit_test(the_wings_come_level_after_a_turn),
        cmocka_unit_test(a_moving_aim_is_tracked_closely),
        cmocka_unit_test(chaser_follows_nothing_into_the_sea_or_far_out_of_the_arena),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
