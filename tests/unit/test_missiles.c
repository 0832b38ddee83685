#include <stdlib.h>

#include "server/sim/missiles.h"
#include "tests/support/flying.h"
#include "tests/support/worlds.h"

enum {
    SHOOTER,
    TARGET,
};

static const Controls LAUNCH = {.throttle = 204, .launch = true};

static World *chase_at(vec3s target_m)
{
    World *world = world_of(2, 1);
    put_jet(world, SHOOTER, TEAM_NONE, vec3_of(0, 0, 3000), 0, 230);
    put_jet(world, TARGET, TEAM_NONE, target_m, 0, 230);
    return world;
}

TEST(a_lock_takes_time_warns_its_target_and_is_needed_to_launch)
{
    World *world = chase_at(vec3_of(1500, 0, 3000));
    const OwnJet *shooter = &world->jets[SHOOTER].own;
    const float lock_s = test_catalog()->missile.lock_s;

    world_run(world, LAUNCH, lock_s - 0.1F);
    assert_int_equal(shooter->lock.target, TARGET);
    ASSERT_BETWEEN(world->jets[TARGET].own.lock_warning, 0.8F, 0.99F);
    assert_int_equal(shooter->missiles.count, 2);

    world_run(world, LAUNCH, 0.3F);
    assert_int_equal(shooter->missiles.count, 1);

    View view;
    world_view(world, TARGET, false, test_catalog(), &view);
    assert_non_null(view_incoming(&view));

    world_run(world, CRUISE, 8);
    assert_int_equal(world->kill_count, 1);
    assert_int_equal(world->kills[0].cause, DEATH_MISSILE);
    assert_int_equal(world->kills[0].killer, SHOOTER);
    free(world);
}

static bool locks(World *world)
{
    world_run(world, CRUISE, 0.2F);
    const bool has_target = world->jets[SHOOTER].own.lock.target == TARGET;
    free(world);
    return has_target;
}

TEST(nothing_is_locked_outside_the_cone_or_the_range_and_afterburner_extends_the_range)
{
    assert_true(locks(chase_at(vec3_of(2200, 300, 3000))));
    assert_false(locks(chase_at(vec3_of(1500, 500, 3000))));
    assert_false(locks(chase_at(vec3_of(2900, 0, 3000))));

    World *world = chase_at(vec3_of(2900, 0, 3000));
    world->jets[TARGET].own.flight.power = 1;
    assert_true(locks(world));
}

TEST(no_friend_is_locked_and_nobody_with_guns_only)
{
    World *world = chase_at(vec3_of(1500, 0, 3000));
    world->jets[SHOOTER].own.team = TEAM_RED;
    world->jets[TARGET].own.team = TEAM_RED;
    world->friendly_fire = true;
    assert_false(locks(world));

    world = chase_at(vec3_of(1500, 0, 3000));
    world->has_missiles = false;
    assert_false(locks(world));
}

/* The target crosses the nose, and has left the cone by the server's time. */
TEST(a_lock_is_judged_in_the_shooters_time)
{
    for (int rewinds = 0; rewinds < 2; rewinds++) {
        World *world = world_of(2, 1);
        put_jet(world, SHOOTER, TEAM_NONE, vec3_of(0, 0, 3000), 0, 200);
        put_jet(world, TARGET, TEAM_NONE, vec3_of(1000, -100, 3000), GLM_PI_2f, 250);
        const Order orders[] = {{CRUISE, rewinds ? REWIND_MAX_TICKS : 0}, {CRUISE, 0}};

        float before = 0;
        for (int tick = 0; tick < 75; tick++) {
            before = world->jets[SHOOTER].own.lock.progress;
            world_step(world, orders, test_catalog());
        }
        assert_int_equal(world->jets[SHOOTER].own.lock.progress > before, rewinds);
        free(world);
    }
}

TEST(the_motor_burns_out_and_the_pull_stays_within_the_g_limit)
{
    const Missile *figures = &test_catalog()->missile;
    Motion flight = {.position_m = {{0, 0, 1000}}, .velocity_mps = {{300, 0, 0}}};
    float fastest_mps = 0;
    float hardest_g = 0;
    for (int tick = 0; tick < 4 * TICKS_PER_S; tick++) {
        const Motion crossing = {
            .position_m = vec3_along(flight.position_m, vec3_unit(flight.velocity_mps), 200),
            .velocity_mps = {{0, 0, tick < 2 * TICKS_PER_S ? 0 : 600}},
        };
        const Motion next = missile_step(flight, (float)tick * TICK_S, &crossing, figures, TICK_S);
        const vec3s across = glms_vec3_cross(vec3_unit(flight.velocity_mps), next.velocity_mps);
        hardest_g = greater(hardest_g, glms_vec3_norm(across) / TICK_S / GRAVITY_MPS2);
        fastest_mps = greater(fastest_mps, glms_vec3_norm(next.velocity_mps));
        flight = next;
    }
    ASSERT_BETWEEN(hardest_g, figures->g_limit * 0.7F, figures->g_limit * 1.01F);
    ASSERT_BETWEEN(glms_vec3_norm(flight.velocity_mps), 1, fastest_mps - 100);
}

TEST(terrain_masks_a_missile_and_stops_it)
{
    World *world = world_of(2, 1);
    raise_a_ridge(&world->terrain);
    put_jet(world, SHOOTER, TEAM_NONE, vec3_of(-1000, 0, 500), 0, 150);
    put_jet(world, TARGET, TEAM_NONE, vec3_of(300, 0, 500), 0, 200);
    missiles_launch(world, SHOOTER, TARGET);

    const MissileContact *missile = &world->rails[SHOOTER][0].missile;
    world_run(world, CRUISE, 0.2F);
    assert_int_equal(missile->target, NO_SEAT);
    world_run(world, CRUISE, 3);
    assert_true(missile->has_ended);
    ASSERT_BETWEEN(missile->motion.position_m.x, -80, 0);
    free(world);
}

TEST(stores_run_out_and_refill_in_flight)
{
    World *world = chase_at(vec3_of(-5000, 0, 3000));
    const OwnJet *jet = &world->jets[SHOOTER].own;
    const Flare *flare = &test_catalog()->flare;
    world_run(world, (Controls){.throttle = 204, .flare = true}, flare->refill_s - 0.2F);
    assert_int_equal(jet->flares_dropped, (int)flare->carried);
    assert_int_equal(jet->flares.count, 0);

    world->jets[SHOOTER].own.missiles.count = 0;
    world_run(world, CRUISE, test_catalog()->missile.refill_s + 1);
    assert_int_equal(jet->missiles.count, 1);
    assert_in_range(jet->flares.count, 7, 8);
    free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lock_takes_time_warns_its_target_and_is_needed_to_launch),
        cmocka_unit_test(
            nothing_is_locked_outside_the_cone_or_the_range_and_afterburner_extends_the_range),
        cmocka_unit_test(no_friend_is_locked_and_nobody_with_guns_only),
        cmocka_unit_test(a_lock_is_judged_in_the_shooters_time),
        cmocka_unit_test(the_motor_burns_out_and_the_pull_stays_within_the_g_limit),
        cmocka_unit_test(terrain_masks_a_missile_and_stops_it),
        cmocka_unit_test(stores_run_out_and_refill_in_flight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
