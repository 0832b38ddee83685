/* What it takes to survive a missile from 2 km behind. */
#include <stdlib.h>

#include "common/pilot/evasion.h"
#include "server/sim/missiles.h"
#include "tests/support/flying.h"
#include "tests/support/worlds.h"

enum {
    SHOOTER,
    TARGET,
    SHOTS = 200,
};

typedef struct Defence {
    bool breaks;
    bool flares;
    bool keeps_afterburner;
} Defence;

static Controls defend(const View *view, Defence defence, float throttle)
{
    const MissileContact *missile = view_incoming(view);
    const bool is_time = evasion_time_to_impact_s(view, missile) < EVASION_BREAK_S;

    Controls controls = controls_quantise(0, 0, 0, throttle);
    if (defence.breaks && is_time) {
        controls =
            autopilot_follow(evasion_break(view, missile), &view->self.flight, view_airframe(view));
    }
    if (defence.keeps_afterburner) {
        controls.throttle = THROTTLE_MAX;
    }
    controls.flare = defence.flares && is_time && evasion_wants_flare(view, missile);
    return controls;
}

/* Any aircraft, at any usual height, speed and power, up to 20 degrees off the tail. */
static bool survives(World *world, Defence defence, Rng *rng)
{
    const float height_m = rng_between(rng, 1500, 5000);
    const float speed_mps = rng_between(rng, 180, 300);
    const float throttle = rng_between(rng, 0.6F, 1);
    const Spawn target = {
        .aircraft = (uint8_t)rng_below(rng, test_catalog()->aircraft_count),
        .flight = flight_level(vec3_of(2000, 0, height_m + rng_between(rng, -150, 150)),
                               rng_between(rng, -0.35F, 0.35F), speed_mps),
    };
    world_remove(world, SHOOTER);
    put_jet(world, SHOOTER, TEAM_NONE, vec3_of(0, 0, height_m), 0, speed_mps);
    world_spawn(world, TARGET, target, test_catalog());
    world->jets[TARGET].own.shield_s = 0;
    missiles_launch(world, SHOOTER, TARGET);

    View view;
    while (!world->rails[SHOOTER][0].missile.has_ended) {
        world_view(world, TARGET, false, test_catalog(), &view);
        const Order orders[] = {{.controls = CRUISE},
                                {.controls = defend(&view, defence, throttle)}};
        world_step(world, orders, test_catalog());
    }
    return world->jets[TARGET].own.status == JET_FLYING;
}

static float survival(const char *name, Defence defence)
{
    World *world = world_of(2, 1);
    Rng rng = {2};
    int survivors = 0;
    for (int shot = 0; shot < SHOTS; shot++) {
        survivors += survives(world, defence, &rng);
    }
    free(world);

    const float percent = 100 * (float)survivors / SHOTS;
    print_message("figure: survival of a missile, %s: %.0f %%\n", name, (double)percent);
    return percent;
}

TEST(flying_straight_dies_nine_times_in_ten)
{
    ASSERT_BETWEEN(survival("flying straight", (Defence){0}), 0, 10);
}

TEST(a_break_with_flares_survives_six_times_in_ten_and_beats_either_alone)
{
    const float both = survival("break and flares", (Defence){.breaks = true, .flares = true});
    ASSERT_BETWEEN(both, 60, 100);
    ASSERT_BETWEEN(survival("break alone", (Defence){.breaks = true}), 15, both - 5);
    ASSERT_BETWEEN(survival("flares alone", (Defence){.flares = true}), 15, both - 5);
}

TEST(afterburner_draws_the_missile_past_the_flares)
{
    const Defence hot = {.flares = true, .keeps_afterburner = true};
    ASSERT_BETWEEN(survival("flares in afterburner", hot), 0, 40);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flying_straight_dies_nine_times_in_ten),
        cmocka_unit_test(a_break_with_flares_survives_six_times_in_ten_and_beats_either_alone),
        cmocka_unit_test(afterburner_draws_the_missile_past_the_flares),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
