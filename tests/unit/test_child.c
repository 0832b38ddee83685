#include <signal.h>

#include "common/sys/child.h"
#include "tests/support/testing.h"

#define PATIENCE_S 30.0

static Child start_script(const char *script)
{
    Child child;
    Error error;
    assert_true(child_start(&child, (const char *const[]){"/bin/sh", "-c", script, NULL}, &error));
    return child;
}

TEST(a_childs_lines_and_exit_status_are_read)
{
    Child child = start_script("trap '' TERM; echo 27460; exit 3");
    char line[16];
    assert_true(child_read_line(&child, line, sizeof line, PATIENCE_S));
    assert_string_equal(line, "27460");
    assert_false(child_read_line(&child, line, sizeof line, PATIENCE_S));
    assert_int_equal(child_stop(&child), 3);
}

TEST(a_child_that_will_not_stop_is_killed)
{
    Child child = start_script("trap '' TERM; echo deaf; exec sleep 600");
    char line[16];
    assert_true(child_read_line(&child, line, sizeof line, PATIENCE_S));
    assert_false(child_read_line(&child, line, sizeof line, 0.01));
    assert_int_equal(child_stop(&child), 128 + SIGKILL);
}

TEST(a_missing_program_is_named)
{
    Child child;
    Error error;
    assert_false(child_start(&child, (const char *const[]){"/absent/program", NULL}, &error));
    assert_contains(error.text, "/absent/program");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_childs_lines_and_exit_status_are_read),
        cmocka_unit_test(a_child_that_will_not_stop_is_killed),
        cmocka_unit_test(a_missing_program_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
