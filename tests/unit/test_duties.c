#include <math.h>

#include "server/fleet/duties.h"
#include "tests/support/testing.h"

#define STEP_S 0.1
#define TIMEOUT_S 4.0
#define AGONES_PATIENCE_S 15.0

/* The sidecar's thread, in virtual time. */
typedef struct Shift {
    Duties duties;
    Vitals vitals;
    double now_s;
    double call_s; /* how long each takes */
    bool is_stalled;
    bool fails[DUTY_COUNT];
    int calls[DUTY_COUNT];
    double health_s;
    double longest_health_gap_s;
} Shift;

static void serve(Shift *shift, Tenure tenure, double seconds)
{
    const double end_s = shift->now_s + seconds;
    shift->vitals.tenure = tenure;
    while (shift->now_s < end_s) {
        shift->now_s += STEP_S;
        shift->vitals.beats += shift->is_stalled ? 0 : 1;

        Duty duty = DUTY_HEALTH;
        if (!duties_next(&shift->duties, shift->vitals, shift->now_s, &duty)) {
            continue;
        }
        if (duty == DUTY_HEALTH) {
            shift->longest_health_gap_s =
                fmax(shift->longest_health_gap_s, shift->now_s - shift->health_s);
            shift->health_s = shift->now_s;
        }
        shift->calls[duty]++;
        shift->now_s += shift->call_s;
        duties_record(&shift->duties, duty, !shift->fails[duty], shift->vitals, shift->now_s);
    }
}

TEST(a_server_whose_loop_has_not_run_is_neither_ready_nor_healthy)
{
    Shift shift = {.is_stalled = true};
    serve(&shift, TENURE_STARTING, 10);
    assert_int_equal(shift.calls[DUTY_READY], 0);
    assert_int_equal(shift.calls[DUTY_HEALTH], 0);
}

TEST(health_stops_while_the_main_loop_is_stalled)
{
    Shift shift = {0};
    serve(&shift, TENURE_WAITING, 10);
    const int before = shift.calls[DUTY_HEALTH];
    assert_in_range(before, 8, 11);

    shift.is_stalled = true;
    serve(&shift, TENURE_WAITING, 60);
    assert_in_range(shift.calls[DUTY_HEALTH], before, before + 1);

    shift.is_stalled = false;
    serve(&shift, TENURE_WAITING, 10);
    assert_true(shift.calls[DUTY_HEALTH] >= before + 8);
}

TEST(allocation_waits_until_ready_has_got_through)
{
    Shift shift = {.fails[DUTY_READY] = true};
    serve(&shift, TENURE_OCCUPIED, 10);
    assert_in_range(shift.calls[DUTY_READY], 10, 21);
    assert_int_equal(shift.calls[DUTY_ALLOCATE], 0);

    shift.fails[DUTY_READY] = false;
    serve(&shift, TENURE_OCCUPIED, 10);
    assert_int_equal(shift.calls[DUTY_ALLOCATE], 1);
}

TEST(a_server_that_emptied_before_the_sidecar_came_is_never_offered)
{
    Shift shift = {0};
    serve(&shift, TENURE_RETIRED, 10);
    assert_int_equal(shift.calls[DUTY_READY] + shift.calls[DUTY_ALLOCATE], 0);
    assert_int_equal(shift.calls[DUTY_SHUTDOWN], 1);
    assert_true(shift.calls[DUTY_HEALTH] >= 8);
}

TEST(calls_that_time_out_starve_neither_health_nor_each_other)
{
    Shift shift = {.call_s = TIMEOUT_S, .fails = {[DUTY_ADDRESS] = true, [DUTY_ALLOCATE] = true}};
    serve(&shift, TENURE_OCCUPIED, 120);
    assert_true(shift.longest_health_gap_s < AGONES_PATIENCE_S);
    assert_true(shift.calls[DUTY_ADDRESS] >= 5);
    assert_true(shift.calls[DUTY_ALLOCATE] >= 5);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_server_whose_loop_has_not_run_is_neither_ready_nor_healthy),
        cmocka_unit_test(health_stops_while_the_main_loop_is_stalled),
        cmocka_unit_test(allocation_waits_until_ready_has_got_through),
        cmocka_unit_test(a_server_that_emptied_before_the_sidecar_came_is_never_offered),
        cmocka_unit_test(calls_that_time_out_starve_neither_health_nor_each_other),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
