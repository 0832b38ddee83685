#include "common/combat/cannon.h"
#include "tests/support/flying.h"

static int rounds_in(float seconds, CannonState *gun, bool trigger, const Cannon *cannon)
{
    int rounds = 0;
    for (long tick = 0; tick < lroundf(seconds * TICKS_PER_S); tick++) {
        rounds += cannon_step(gun, trigger, cannon, TICK_S);
    }
    return rounds;
}

/* Holds the trigger until the cannon is, or no longer is, overheated. */
static float seconds_until(bool overheated, CannonState *gun, const Cannon *cannon)
{
    int ticks = 0;
    for (; gun->overheated != overheated; ticks++) {
        assert_true(ticks < 100 * TICKS_PER_S);
        const bool fired = cannon_step(gun, true, cannon, TICK_S);
        assert_true(overheated || !(fired || gun->firing));
    }
    return (float)ticks * TICK_S;
}

TEST(the_first_round_leaves_as_the_trigger_is_pulled)
{
    const Cannon *cannon = &test_catalog()->cannon;
    CannonState gun = {0};
    assert_int_equal(rounds_in(1, &gun, false, cannon), 0);
    assert_false(gun.firing);

    assert_true(cannon_step(&gun, true, cannon, TICK_S));
    assert_true(gun.firing);
}

TEST(a_held_trigger_fires_at_the_stated_rate_even_between_ticks)
{
    Cannon cannon = test_catalog()->cannon;
    cannon.overheat_s = 60;
    for (int rate = 1; rate <= 30; rate++) {
        cannon.rounds_per_s = (float)rate;
        CannonState gun = {0};
        assert_int_equal(rounds_in(10, &gun, true, &cannon), 10 * rate);
    }
}

TEST(a_long_burst_overheats_the_cannon_which_is_silent_until_it_has_cooled)
{
    const Cannon *cannon = &test_catalog()->cannon;
    CannonState gun = {0};
    const float pause_s = cannon->cool_s * (1 - cannon->resume_heat);

    ASSERT_NEAR(seconds_until(true, &gun, cannon), cannon->overheat_s, 0.05F);
    ASSERT_NEAR(seconds_until(false, &gun, cannon), pause_s, 0.05F);
    assert_true(cannon_step(&gun, true, cannon, TICK_S));
}

TEST(a_rested_cannon_is_as_good_as_new)
{
    const Cannon *cannon = &test_catalog()->cannon;
    CannonState gun = {0};
    seconds_until(true, &gun, cannon);

    rounds_in(cannon->cool_s + 0.05F, &gun, false, cannon);
    ASSERT_NEAR(gun.heat, 0, 0);
    ASSERT_NEAR(seconds_until(true, &gun, cannon), cannon->overheat_s, 0.05F);
}

TEST(no_rhythm_of_tapping_beats_the_rate_or_the_heat)
{
    const Cannon *cannon = &test_catalog()->cannon;
    const float seconds = 60;
    const float duty = cannon->overheat_s / (cannon->overheat_s + cannon->cool_s);
    const float most_rounds = cannon->rounds_per_s * (cannon->overheat_s + duty * seconds);

    for (int period = 2; period <= 12; period++) {
        for (int held = 1; held <= period; held++) {
            CannonState gun = {0};
            int rounds = 0;
            int last_tick = -TICKS_PER_S;
            for (int tick = 0; (float)tick < seconds * TICKS_PER_S; tick++) {
                if (cannon_step(&gun, tick % period < held, cannon, TICK_S)) {
                    assert_true(tick - last_tick >= (int)(TICKS_PER_S / cannon->rounds_per_s));
                    last_tick = tick;
                    rounds++;
                }
            }
            ASSERT_BETWEEN((float)rounds, 1, most_rounds);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_round_leaves_as_the_trigger_is_pulled),
        cmocka_unit_test(a_held_trigger_fires_at_the_stated_rate_even_between_ticks),
        cmocka_unit_test(a_long_burst_overheats_the_cannon_which_is_silent_until_it_has_cooled),
        cmocka_unit_test(a_rested_cannon_is_as_good_as_new),
        cmocka_unit_test(no_rhythm_of_tapping_beats_the_rate_or_the_heat),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
