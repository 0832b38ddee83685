#include <stdlib.h>

#include "server/sim/damage.h"
#include "tests/support/flying.h"
#include "tests/support/worlds.h"

enum {
    VICTIM,
    FIRST,
    SECOND,
};

static World *three_far_apart(void)
{
    World *world = world_of(3, 1);
    for (SeatId seat = 0; seat < 3; seat++) {
        put_jet(world, seat, TEAM_NONE, vec3_of(0, 3000 * (float)seat, 3000), 0, 230);
    }
    return world;
}

static void strike(World *world, SeatId attacker, float points, vec3s offset_m)
{
    const Blow blow = {attacker, DEATH_GUNS, points, offset_m, vec3_of(1, 0, 0)};
    damage_strike(world, VICTIM, blow, test_catalog());
}

TEST(where_a_round_strikes_decides_what_it_harms)
{
    World *world = three_far_apart();
    const Damage *damage = &world->jets[VICTIM].own.flight.damage;
    strike(world, FIRST, 10, vec3_of(0, 0, 0));
    assert_true(damage->engine > 0 && damage->wings == 0 && damage->controls == 0);
    strike(world, FIRST, 10, vec3_of(0, 4, 0));
    assert_true(damage->wings > 0 && damage->controls == 0);
    strike(world, FIRST, 10, vec3_of(0, 0, 2));
    assert_true(damage->controls > 0);
    free(world);
}

static FlightState flown_with(Damage damage, Controls controls)
{
    FlightState jet = jet_level_at(3000, 230);
    jet.damage = damage;
    return jet_after(jet, controls, 2);
}

TEST(each_kind_of_damage_changes_the_flight)
{
    const Controls dash = {.throttle = THROTTLE_MAX};
    ASSERT_BETWEEN(flown_with((Damage){.engine = 1}, dash).velocity_mps.x, 230,
                   flown_with((Damage){0}, dash).velocity_mps.x - 5);

    const Controls pull = {.pitch = STICK_MAX, .throttle = THROTTLE_MAX};
    ASSERT_BETWEEN(flown_with((Damage){.wings = 1}, pull).velocity_mps.z /
                       flown_with((Damage){0}, pull).velocity_mps.z,
                   0.6F, 0.8F);

    const Controls roll = {.roll = STICK_MAX, .throttle = 200};
    ASSERT_BETWEEN(flown_with((Damage){.controls = 1}, roll).roll_rate_radps /
                       flown_with((Damage){0}, roll).roll_rate_radps,
                   0.5F, 0.6F);
}

TEST(the_last_hit_takes_the_kill_and_real_help_takes_the_assist)
{
    const float helps[] = {5, 40};
    for (int i = 0; i < 2; i++) {
        World *world = three_far_apart();
        strike(world, FIRST, helps[i], glms_vec3_zero());
        world_run(world, CRUISE, 1);
        strike(world, SECOND, 100, glms_vec3_zero());
        assert_int_equal(world->kills[0].killer, SECOND);
        assert_int_equal(world->kills[0].assistant, i == 0 ? NO_SEAT : FIRST);
        free(world);
    }
}

TEST(a_crash_long_after_being_hit_is_nobodys_kill)
{
    World *world = three_far_apart();
    strike(world, FIRST, 10, glms_vec3_zero());
    world_run(world, CRUISE, 11);
    damage_destroy(world, VICTIM, DEATH_CRASH);
    assert_int_equal(world->kills[0].killer, NO_SEAT);
    free(world);
}

TEST(a_collision_costs_both_the_same_whatever_their_pings_and_earlier_hits)
{
    World *world = world_of(2, 1);
    put_jet(world, VICTIM, TEAM_NONE, vec3_of(0, 0, 3000), 0, 400);
    put_jet(world, FIRST, TEAM_NONE, vec3_of(300, 3, 3000), GLM_PIf, 400);
    strike(world, FIRST, 10, glms_vec3_zero());

    const Order orders[] = {{CRUISE, 0}, {CRUISE, REWIND_MAX_TICKS}};
    for (int tick = 0; tick < TICKS_PER_S && world->kill_count == 0; tick++) {
        world_step(world, orders, test_catalog());
    }
    assert_int_equal(world->kill_count, 2);
    for (int i = 0; i < 2; i++) {
        assert_int_equal(world->kills[i].cause, DEATH_COLLISION);
        assert_int_equal(world->kills[i].killer, NO_SEAT);
    }
    free(world);
}

TEST(friends_are_hit_only_with_friendly_fire)
{
    for (int friendly_fire = 0; friendly_fire < 2; friendly_fire++) {
        World *world = world_of(2, 1);
        world->friendly_fire = friendly_fire;
        put_jet(world, 0, TEAM_BLUE, vec3_of(0, 0, 3000), 0, 300);
        put_jet(world, 1, TEAM_BLUE, vec3_of(200, 0, 3000), 0, 300);
        world_run(world, (Controls){.throttle = 204, .fire = true}, 1);
        assert_int_equal(world->jets[1].own.hits_taken > 0, friendly_fire);
        free(world);
    }
}

TEST(terrain_stops_rounds_and_jets)
{
    World *world = world_of(2, 1);
    raise_a_ridge(&world->terrain);
    put_jet(world, 0, TEAM_NONE, vec3_of(-400, 0, 500), 0, 300);
    put_jet(world, 1, TEAM_NONE, vec3_of(100, 0, 500), 0, 150);
    world_run(world, (Controls){.throttle = 204, .fire = true}, 3);

    assert_int_equal(world->jets[1].own.hits_taken, 0);
    assert_int_equal(world->kill_count, 1);
    assert_int_equal(world->kills[0].cause, DEATH_CRASH);
    ASSERT_BETWEEN(world->jets[0].own.flight.position_m.x, -80, -40);
    free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(where_a_round_strikes_decides_what_it_harms),
        cmocka_unit_test(each_kind_of_damage_changes_the_flight),
        cmocka_unit_test(the_last_hit_takes_the_kill_and_real_help_takes_the_assist),
        cmocka_unit_test(a_crash_long_after_being_hit_is_nobodys_kill),
        cmocka_unit_test(a_collision_costs_both_the_same_whatever_their_pings_and_earlier_hits),
        cmocka_unit_test(friends_are_hit_only_with_friendly_fire),
        cmocka_unit_test(terrain_stops_rounds_and_jets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
