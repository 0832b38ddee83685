#include <stdlib.h>

#include "tests/support/flying.h"
#include "tests/support/worlds.h"

enum {
    VIEWER,
    FOE,
    FRIEND,
};

static void look(World *world, View *view)
{
    world_run(world, CRUISE, 0.1F);
    world_view(world, VIEWER, false, test_catalog(), view);
}

static World *either_side_of_a_ridge(float foe_height_m)
{
    World *world = world_of(3, 1);
    raise_a_ridge(&world->terrain);
    put_jet(world, VIEWER, TEAM_BLUE, vec3_of(-1000, 0, 500), GLM_PI_2f, 200);
    put_jet(world, FOE, TEAM_RED, vec3_of(1000, 0, foe_height_m), GLM_PI_2f, 200);
    return world;
}

TEST(a_ridge_hides_a_low_jet_but_not_a_high_one)
{
    View view;
    World *world = either_side_of_a_ridge(500);
    look(world, &view);
    assert_int_equal(view.contact_count, 0);
    assert_int_equal(view.bearing, 0);
    free(world);

    world = either_side_of_a_ridge(2000);
    look(world, &view);
    assert_int_equal(view.contact_count, 1);
    assert_int_equal(view.bearing, NO_BEARING);
    free(world);
}

TEST(teammates_see_each_other_and_share_what_they_see)
{
    View view;
    World *world = either_side_of_a_ridge(500);
    put_jet(world, FRIEND, TEAM_BLUE, vec3_of(2000, 0, 500), GLM_PI_2f, 200);
    look(world, &view);
    assert_int_equal(view.contact_count, 2);
    assert_true(view.contacts[0].foe && !view.contacts[1].foe);
    free(world);
}

TEST(a_jet_that_respawns_out_of_sight_is_never_shown_there)
{
    View view;
    World *world = either_side_of_a_ridge(2000);
    look(world, &view);
    put_jet(world, FOE, TEAM_RED, vec3_of(15000, 0, 2000), 0, 200);
    world_view(world, VIEWER, false, test_catalog(), &view);
    assert_int_equal(view.contact_count, 0);
    free(world);
}

TEST(a_flag_carried_out_of_sight_gives_only_a_bearing)
{
    View view;
    World *world = either_side_of_a_ridge(500);
    world->flag_count = SIDES;
    world->flags[0] = (TeamFlag){TEAM_BLUE, TEAM_FLAG_CARRIED, FOE, vec3_of(1000, 0, 500), 0};
    world->flags[1] = (TeamFlag){TEAM_RED, TEAM_FLAG_DROPPED, NO_SEAT, vec3_of(900, 0, 500), 0};
    look(world, &view);

    assert_true(glms_vec3_norm(view.flags[0].flag.position_m) == 0);
    assert_int_equal(view.flags[0].bearing, 0);
    assert_true(view.flags[1].flag.position_m.x == 900);
    free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ridge_hides_a_low_jet_but_not_a_high_one),
        cmocka_unit_test(teammates_see_each_other_and_share_what_they_see),
        cmocka_unit_test(a_jet_that_respawns_out_of_sight_is_never_shown_there),
        cmocka_unit_test(a_flag_carried_out_of_sight_gives_only_a_bearing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
