#include <stdlib.h>
#include <string.h>

#include "proto/pipe/answer.h"
#include "proto/pipe/outsider.h"
#include "proto/pipe/view_line.h"
#include "tests/support/testing.h"
#include "tests/support/worlds.h"

enum {
    PIPE_BYTES = 65536,
};

/* Seat 0's, with every other jet in sight. */
static View view_of(int seats)
{
    World *world = world_of(seats, 1);
    for (SeatId seat = 0; seat < seats; seat++) {
        put_jet(world, seat, TEAM_NONE, vec3_of(0, 50 * (float)seat, 2000), 1, 230);
    }
    View view;
    world_view(world, 0, true, test_catalog(), &view);
    view.terrain = test_open_sea();
    free(world);
    return view;
}

static void assert_line_has(const View *view, const char *part)
{
    char *line = view_line(view, 0);
    assert_contains(line, part);
    free(line);
}

TEST(a_wreck_is_not_among_the_contacts)
{
    View view = view_of(2);
    view.contacts[0].status = JET_WRECKED;
    assert_line_has(&view, "\"contacts\":[],\"wrecks\":[{\"id\":1,");
}

TEST(a_missile_tells_who_shot_it_and_whom_it_follows)
{
    View view = view_of(2);
    view.missile_count = 1;
    view.missiles[0] = (MissileContact){
        .motion.position_m = vec3_of(1.5F, 2, 3), .shooter = 1, .serial = 7, .target = 0};
    assert_line_has(&view,
                    "[{\"shooter\":1,\"rail\":0,\"serial\":7,\"target\":0,\"pos\":[1.5,2,3]");

    view.missiles[0].target = NO_SEAT;
    assert_line_has(&view, "\"serial\":7,\"target\":null,");
}

TEST(a_hidden_flag_has_a_bearing_and_no_place)
{
    View view = view_of(2);
    view.flag_count = 1;
    view.flags[0] = (FlagSighting){
        .flag = {.team = TEAM_BLUE, .state = TEAM_FLAG_CARRIED, .carrier = 5}, .bearing = 0};
    assert_line_has(&view, "\"state\":\"carried\",\"carrier\":5,\"pos\":null,\"bearing\":[1,0,0]");
}

static Controls controls_of(const char *line)
{
    Answer answer;
    Error error;
    assert_true(answer_parse((JsonSource){"the line", line, strlen(line)}, &answer, &error));
    return answer.controls;
}

TEST(each_button_is_up_unless_the_answer_presses_it)
{
    const Controls launching = controls_of("{\"yaw\": -1, \"launch\": true}");
    assert_true(launching.launch && !launching.flare && !launching.fire);
    assert_int_equal(launching.yaw, -STICK_MAX);

    const Controls flaring = controls_of("{\"aim\": [0, 1, 0], \"flare\": true, \"fire\": false}");
    assert_true(flaring.flare && !flaring.launch && !flaring.fire);
}

TEST(a_view_larger_than_a_pipe_arrives_whole)
{
    const View view = view_of(SEATS_MAX);
    char *line = view_line(&view, 0);
    assert_true(strlen(line) > PIPE_BYTES);
    free(line);

    Error error;
    Outsider *outsider = outsider_start("sed -u 's/^{\"t\":.*\"flags\":..}$/{\"pitch\": 1}/'",
                                        OUTSIDER_WAITED_FOR, &error);
    assert_non_null(outsider);
    Controls controls;
    assert_true(outsider_fly(outsider, &view, &controls, &error));
    assert_int_equal(controls.pitch, STICK_MAX);
    outsider_stop(outsider);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wreck_is_not_among_the_contacts),
        cmocka_unit_test(a_missile_tells_who_shot_it_and_whom_it_follows),
        cmocka_unit_test(a_hidden_flag_has_a_bearing_and_no_place),
        cmocka_unit_test(each_button_is_up_unless_the_answer_presses_it),
        cmocka_unit_test(a_view_larger_than_a_pipe_arrives_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
