#include <math.h>

#include "common/sys/histogram.h"
#include "common/sys/pacer.h"
#include "tests/support/testing.h"

#define PERIOD_S 0.02

/* How many steps of no length run back to back, once the one due at 0 is done at `now_s`. */
static int burst_after_a_stall(double now_s)
{
    Pacer pacer = {.period_s = PERIOD_S};
    int steps = 0;
    for (pacer_advance(&pacer, now_s); pacer.due_s <= now_s; pacer_advance(&pacer, now_s)) {
        steps++;
    }
    return steps;
}

TEST(time_spent_in_steps_does_not_slow_the_pace)
{
    Pacer pacer = {.period_s = PERIOD_S};
    for (int step = 0; step < 1000; step++) {
        assert_false(pacer_advance(&pacer, pacer.due_s + 0.9 * PERIOD_S));
    }
    assert_true(fabs(pacer.due_s - 1000 * PERIOD_S) < 1e-9);
}

TEST(a_step_that_overruns_its_period_is_late)
{
    Pacer pacer = {.period_s = PERIOD_S};
    assert_true(pacer_advance(&pacer, 1.1 * PERIOD_S));
}

TEST(a_hiccup_is_caught_up_and_a_freeze_is_skipped)
{
    assert_int_equal(burst_after_a_stall(3.5 * PERIOD_S), 3);
    assert_int_equal(burst_after_a_stall(10), 0);
}

TEST(percentiles_are_within_one_percent_at_every_scale)
{
    for (int power = -6; power <= 2; power++) {
        const double unit = pow(10, power);
        Histogram histogram = {0};
        for (int i = 1; i <= 1000; i++) {
            histogram_add(&histogram, i * unit);
        }
        assert_in_range(lround(histogram_percentile(&histogram, 0.5) / unit), 500, 505);
        assert_in_range(lround(histogram_percentile(&histogram, 0.99) / unit), 990, 1000);
    }
}

TEST(a_rare_outlier_moves_only_the_top_percentile)
{
    Histogram histogram = {0};
    assert_true(histogram_percentile(&histogram, 0.99) == 0);
    for (int i = 0; i < 200; i++) {
        histogram_add(&histogram, 0);
    }
    histogram_add(&histogram, 1e30);
    assert_true(histogram_percentile(&histogram, 0.99) == 0);
    assert_true(histogram_percentile(&histogram, 1) == 1e30);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(time_spent_in_steps_does_not_slow_the_pace),
        cmocka_unit_test(a_step_that_overruns_its_period_is_late),
        cmocka_unit_test(a_hiccup_is_caught_up_and_a_freeze_is_skipped),
        cmocka_unit_test(percentiles_are_within_one_percent_at_every_scale),
        cmocka_unit_test(a_rare_outlier_moves_only_the_top_percentile),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
