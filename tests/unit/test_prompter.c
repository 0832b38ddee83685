/* Hints in flight: that they are right, in time, and few. */
#include <stdlib.h>
#include <string.h>

#include "server/coach/prompter.h"
#include "server/sim/missiles.h"
#include "tests/support/flying.h"
#include "tests/support/worlds.h"

enum {
    PILOT,
    FOE,
};

/* A place and a heading as the pilot has them. */
typedef struct Placing {
    float ahead_m;
    float left_m;
    float turned_rad;
    float speed_mps;
} Placing;

static World *encounter(float heading_rad, float speed_mps, Placing foe)
{
    const vec3s ahead = vec3_of(cosf(heading_rad), sinf(heading_rad), 0);
    const vec3s own_m = vec3_of(0, 0, 3000);
    const vec3s left = attitude_axes(flight_level(own_m, heading_rad, 1).attitude).left;
    World *world = world_of(2, 1);
    put_jet(world, PILOT, TEAM_NONE, own_m, heading_rad, speed_mps);
    put_jet(world, FOE, TEAM_NONE,
            vec3_along(vec3_along(own_m, ahead, foe.ahead_m), left, foe.left_m),
            heading_rad + foe.turned_rad, foe.speed_mps);
    return world;
}

/* The first hint within so long, while the pilot holds these controls. Else its words are empty. */
static Hint next_hint(World *world, Prompter *prompter, Controls controls, float seconds)
{
    const float look_s = PROMPTER_LOOK_TICKS * TICK_S;
    Hint hint = {0};
    View view;
    for (long look = 0; look < lroundf(seconds / look_s); look++) {
        world_run(world, controls, look_s);
        world_view(world, PILOT, false, test_catalog(), &view);
        if (prompter_look(prompter, &view, &test_academy()->doctrine, &hint) != TOPIC_NONE) {
            break;
        }
    }
    return hint;
}

static void assert_hint(World *world, Controls controls, const char *words)
{
    const Hint hint = next_hint(world, &(Prompter){0}, controls, 2);
    assert_string_equal(hint.words.text, words);
    free(world);
}

static Placing on_the_tail(float left_m)
{
    return (Placing){-700, left_m, -left_m / 700, 230};
}

TEST(a_break_is_called_towards_the_attacker_on_any_heading)
{
    for (int i = 0; i < 8; i++) {
        const float heading_rad = (float)i * 0.8F;
        assert_hint(encounter(heading_rad, 230, on_the_tail(200)), CRUISE, "Break left");
        assert_hint(encounter(heading_rad, 230, on_the_tail(-200)), CRUISE, "Break right");
    }
}

TEST(a_pilot_who_rolls_left_and_pulls_as_told_turns_towards_the_attacker)
{
    World *world = encounter(0, 230, on_the_tail(200));
    assert_string_equal(next_hint(world, &(Prompter){0}, CRUISE, 1).words.text, "Break left");
    world_run(world, controls_quantise(0, -1, 0, 1), 0.4F);
    world_run(world, controls_quantise(1, 0, 0, 1), 1);
    assert_true(world->jets[FOE].own.flight.position_m.y > 50);
    assert_true(world->jets[PILOT].own.flight.velocity_mps.y > 30);
    free(world);
}

TEST(no_side_is_named_to_a_pilot_who_is_upside_down)
{
    World *world = encounter(0, 230, on_the_tail(200));
    world->jets[PILOT].own.flight.attitude = glms_quatv(GLM_PIf, vec3_of(1, 0, 0));
    assert_hint(world, CRUISE, "Foe behind: turn hard");
}

TEST(a_friend_a_far_foe_and_a_foe_out_of_sight_give_no_hint)
{
    World *world = encounter(0, 230, on_the_tail(200));
    world->jets[PILOT].own.team = TEAM_BLUE;
    world->jets[FOE].own.team = TEAM_BLUE;
    assert_hint(world, CRUISE, "");
    assert_hint(encounter(0, 230, (Placing){-2500, 200, 0, 230}), CRUISE, "");

    for (int hides = 0; hides <= 1; hides++) {
        world = world_of(2, 1);
        if (hides) {
            raise_a_ridge(&world->terrain);
        }
        put_jet(world, PILOT, TEAM_NONE, vec3_of(100, 0, 500), 0, 230);
        put_jet(world, FOE, TEAM_NONE, vec3_of(-650, 100, 500), 0, 230);
        assert_hint(world, CRUISE, hides ? "" : "Break left");
    }
}

TEST(a_missile_is_called_in_time_and_flares_only_to_one_who_has_them)
{
    for (uint8_t flares = 0; flares <= 1; flares++) {
        World *world = encounter(0, 230, (Placing){-1900, 0, 0, 230});
        world->jets[PILOT].own.flares = (Store){.count = flares, .refill = -100};
        missiles_launch(world, FOE, PILOT);
        const Hint hint = next_hint(world, &(Prompter){0}, CRUISE, 9);
        assert_contains(hint.words.text, flares > 0 ? "drop flares" : "afterburner off");
        assert_true(hint.is_urgent);

        world_run(world, CRUISE, 2);
        assert_int_equal(world->jets[PILOT].own.hits_taken, 0);
        free(world);
    }
}

TEST(a_pilot_who_pulls_up_a_second_after_the_hint_misses_the_sea)
{
    for (int degrees = 10; degrees <= 85; degrees += 25) {
        World *world = world_of(1, 1);
        const float dive_rad = (float)degrees * RADIANS_PER_DEGREE;
        put_jet(world, PILOT, TEAM_NONE, vec3_of(0, 0, 4500 * sinf(dive_rad)), 0, 230);
        FlightState *jet = &world->jets[PILOT].own.flight;
        jet->attitude = glms_quatv(dive_rad, vec3_of(0, 1, 0));
        jet->velocity_mps = glms_vec3_scale(attitude_axes(jet->attitude).forward, 230);

        assert_string_equal(next_hint(world, &(Prompter){0}, CRUISE, 30).words.text, "Pull up");
        world_run(world, CRUISE, 1);
        while (jet->velocity_mps.z < 0 && world->kill_count == 0) {
            world_run(world, controls_quantise(0.76F, 0, 0, THROTTLE_FULL_DRY), TICK_S);
        }
        assert_int_equal(world->kill_count, 0);
        free(world);
    }
}

TEST(the_edge_of_the_arena_is_called_with_the_shorter_way_back)
{
    for (int side = -1; side <= 1; side += 2) {
        World *world = world_of(1, 1);
        const vec3s place_m = vec3_of(world->arena.half_width_m - 600, (float)side * 5000, 3000);
        put_jet(world, PILOT, TEAM_NONE, place_m, 0, 230);
        assert_hint(world, CRUISE,
                    side > 0 ? "Edge of the arena: turn right" : "Edge of the arena: turn left");
    }
}

TEST(one_who_is_about_to_overshoot_is_told_to_throttle_back_unless_that_is_done)
{
    const Placing slow_foe = {450, 60, 0.5F, 150};
    assert_hint(encounter(0, 300, slow_foe), CRUISE, "Closing too fast: throttle back");

    World *world = encounter(0, 300, slow_foe);
    world->jets[PILOT].own.flight.power = 0;
    Prompter prompter = {0};
    const Hint hint = next_hint(world, &prompter, (Controls){0}, 1);
    assert_null(strstr(hint.words.text, "throttle back"));
    free(world);
}

TEST(wasted_rounds_are_remarked_on)
{
    const Controls firing = {.throttle = 204, .fire = true};
    assert_hint(encounter(0, 230, (Placing){2200, 0, 0, 230}), firing,
                "Out of range: get closer before you fire");
    assert_hint(encounter(0, 230, (Placing){800, -55, 0.7F, 230}), firing,
                "Aim at the lead marker, ahead of the jet");
}

TEST(a_tip_that_is_ignored_comes_ever_more_rarely)
{
    World *world = world_of(1, 1);
    put_jet(world, PILOT, TEAM_NONE, vec3_of(0, 0, 3000), 0, 100);
    world->jets[PILOT].own.flight.power = 0;
    View view;
    world_view(world, PILOT, false, test_catalog(), &view);

    Prompter prompter = {0};
    Hint hint;
    int count = 0;
    for (int look = 0; look < 10 * 60 * TICKS_PER_S / PROMPTER_LOOK_TICKS; look++) {
        count += prompter_look(&prompter, &view, &test_academy()->doctrine, &hint) != TOPIC_NONE;
    }
    assert_string_equal(hint.words.text, "Too slow: throttle up");
    assert_int_equal(count, 5);
    free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_break_is_called_towards_the_attacker_on_any_heading),
        cmocka_unit_test(a_pilot_who_rolls_left_and_pulls_as_told_turns_towards_the_attacker),
        cmocka_unit_test(no_side_is_named_to_a_pilot_who_is_upside_down),
        cmocka_unit_test(a_friend_a_far_foe_and_a_foe_out_of_sight_give_no_hint),
        cmocka_unit_test(a_missile_is_called_in_time_and_flares_only_to_one_who_has_them),
        cmocka_unit_test(a_pilot_who_pulls_up_a_second_after_the_hint_misses_the_sea),
        cmocka_unit_test(the_edge_of_the_arena_is_called_with_the_shorter_way_back),
        cmocka_unit_test(
            one_who_is_about_to_overshoot_is_told_to_throttle_back_unless_that_is_done),
        cmocka_unit_test(wasted_rounds_are_remarked_on),
        cmocka_unit_test(a_tip_that_is_ignored_comes_ever_more_rarely),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
