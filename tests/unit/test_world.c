#include <stdlib.h>

#include "server/sim/world.h"
#include "tests/support/flying.h"

enum {
    SHOOTER,
    TARGET,
};

/* Two unshielded jets on one line, the shooter facing east. */
static World *stage(float range_m, float target_heading_rad)
{
    World *world = calloc(1, sizeof *world);
    assert_non_null(world);
    world->arena = (Arena){6000, 8000};
    world->weapons_hot = true;
    world->seat_count = 2;

    world_spawn(world, SHOOTER, (Spawn){.flight = jet_level_at(2000, 300)}, test_catalog());
    world_spawn(world, TARGET,
                (Spawn){.flight = flight_level(vec3_of(range_m, 0, 2000), target_heading_rad, 300)},
                test_catalog());
    world->jets[SHOOTER].own.shield_s = 0;
    world->jets[TARGET].own.shield_s = 0;
    return world;
}

/* Stops at the first kill. */
static void run(World *world, bool fire, float seconds)
{
    const Order orders[] = {{.controls = {.throttle = 200, .fire = fire}},
                            {.controls = {.throttle = 200}}};
    for (int tick = 0; tick < (int)(seconds * TICKS_PER_S) && world->kill_count == 0; tick++) {
        world_step(world, orders, test_catalog());
    }
}

static void assert_killed(const World *world, SeatId killer, DeathCause cause)
{
    assert_int_equal(world->kill_count, 1);
    assert_int_equal(world->kills[0].victim, TARGET);
    assert_int_equal(world->kills[0].killer, killer);
    assert_int_equal(world->kills[0].cause, cause);
    assert_int_equal(world->jets[TARGET].own.status, JET_WRECKED);
}

TEST(rounds_take_time_to_arrive_and_a_handful_kills)
{
    World *world = stage(300, 0);
    run(world, true, 0.25F);
    assert_int_equal(world->jets[TARGET].own.hits_taken, 0);

    run(world, true, 2);
    assert_killed(world, SHOOTER, DEATH_GUNS);
    assert_in_range(world->jets[SHOOTER].own.hits_scored, 6, 10);
    free(world);
}

TEST(head_on_rounds_are_swept_so_none_passes_through_and_they_hurt_less)
{
    World *world = stage(300, GLM_PIf);
    run(world, true, 0.15F);
    run(world, false, 0.2F);

    const OwnJet *target = &world->jets[TARGET].own;
    assert_int_equal(target->hits_taken, world->jets[SHOOTER].own.rounds_fired);
    assert_in_range(target->hits_taken, 4, 5);
    ASSERT_BETWEEN(target->health, 0.9F, 0.95F);
    free(world);
}

TEST(a_shield_stops_rounds_until_it_runs_out_and_firing_ends_it)
{
    World *world = stage(200, 0);
    world->jets[SHOOTER].own.shield_s = SHIELD_S;
    world->jets[TARGET].own.shield_s = 1;
    run(world, true, 0.9F);
    assert_int_equal(world->jets[TARGET].own.hits_taken, 0);
    assert_true(world->jets[SHOOTER].own.shield_s == 0);

    run(world, true, 1);
    assert_killed(world, SHOOTER, DEATH_GUNS);
    free(world);
}

TEST(cold_weapons_fire_nothing)
{
    World *world = stage(200, 0);
    world->weapons_hot = false;
    run(world, true, 1);
    assert_int_equal(world->jets[SHOOTER].own.rounds_fired, 0);
    free(world);
}

TEST(the_sea_kills_and_a_recent_attacker_gets_the_credit)
{
    for (int attacked = 0; attacked < 2; attacked++) {
        World *world = stage(200, 0);
        run(world, attacked, 0.1F);
        run(world, false, 1);
        world->jets[TARGET].own.flight.position_m.z = -1;
        run(world, false, 0.1F);
        assert_killed(world, attacked ? SHOOTER : NO_SEAT, DEATH_CRASH);
        free(world);
    }
}

TEST(the_boundary_warns_before_it_hurts)
{
    World *world = stage(6001, 0);
    run(world, false, ARENA_GRACE_S - 0.1F);
    assert_true(world->jets[TARGET].own.health == 1);
    ASSERT_NEAR(world->jets[TARGET].own.outside_s, ARENA_GRACE_S, 0.2F);

    run(world, false, 10);
    assert_killed(world, NO_SEAT, DEATH_BOUNDARY);
    free(world);
}

TEST(a_new_pilot_inherits_no_rounds)
{
    World *world = stage(400, 0);
    run(world, true, 0.3F);
    world_change_pilot(world, SHOOTER);
    run(world, false, 2);
    assert_int_equal(world->jets[TARGET].own.hits_taken, 0);
    free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(rounds_take_time_to_arrive_and_a_handful_kills),
        cmocka_unit_test(head_on_rounds_are_swept_so_none_passes_through_and_they_hurt_less),
        cmocka_unit_test(a_shield_stops_rounds_until_it_runs_out_and_firing_ends_it),
        cmocka_unit_test(cold_weapons_fire_nothing),
        cmocka_unit_test(the_sea_kills_and_a_recent_attacker_gets_the_credit),
        cmocka_unit_test(the_boundary_warns_before_it_hurts),
        cmocka_unit_test(a_new_pilot_inherits_no_rounds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
