#include "client/render/cloudscape.h"
#include "client/render/daylight.h"
#include "client/render/governor.h"
#include "client/render/hinges.h"
#include "client/render/loft.h"
#include "client/scene/effects.h"
#include "tests/support/flying.h"

#define FRAME_S (1.0F / 60)

TEST(matches_are_flown_at_many_hours_but_never_with_the_sun_down)
{
    float lowest = 1;
    float highest = 0;
    for (uint32_t seed = 0; seed < 100; seed++) {
        const vec3s to_sun = daylight_of(seed).to_sun;
        ASSERT_NEAR(glms_vec3_norm(to_sun), 1, 1e-4F);
        lowest = lesser(lowest, to_sun.z);
        highest = greater(highest, to_sun.z);
    }
    assert_true(lowest > 0.1F && lowest < 0.2F);
    assert_true(highest > 0.7F);
}

TEST(a_jet_at_fighting_height_meets_cloud_now_and_then_and_never_flies_into_a_wall_of_it)
{
    static const Terrain sea = {.recipe.arena_half_width_m = 50000};
    static Cloudscape sky;
    cloudscape_fit(&sky, &sea);

    const int places = 5000;
    int misty = 0;
    Rng rng = {1};
    for (int i = 0; i < places; i++) {
        const float x_m = rng_between(&rng, -50000, 50000);
        const float y_m = rng_between(&rng, -50000, 50000);
        const float mist = cloudscape_mist(&sky, vec3_of(x_m, y_m, 2050));
        ASSERT_NEAR(cloudscape_mist(&sky, vec3_of(x_m + 4, y_m + 3, 2050)), mist, 0.15F);
        misty += mist > 0.5F;
    }
    assert_in_range(misty, places / 1000, places / 20);
}

TEST(towers_of_cloud_stand_wholly_outside_the_arena)
{
    static const Terrain sea = {.recipe = {.seed = 1, .arena_half_width_m = 6000}};
    static Cloudscape sky;
    cloudscape_fit(&sky, &sea);

    int towers = 0;
    for (int i = 0; i < sky.count; i++) {
        const Cloud *cloud = &sky.clouds[i];
        const float outward_m = greater(fabsf(cloud->base_m.x), fabsf(cloud->base_m.y));
        assert_true(cloud->tower == 0 || outward_m - 1.5F * cloud->size_m > 6000);
        towers += cloud->tower > 0;
    }
    assert_true(towers > 20);
}

/* On a machine whose frames cost this much for a full-sized underlay, and 15 ms besides. */
static float settled_scale(double full_size_s)
{
    Governor governor = governor_create();
    double time_s = 0;
    float settled = 0;
    for (int frame = 0; frame < 2000; frame++) {
        time_s += 0.015 + full_size_s * (double)(governor.scale * governor.scale);
        governor_count_frame(&governor, time_s);
        settled = frame <= 1000 ? governor.scale : settled;
        ASSERT_NEAR(governor.scale, settled, 0);
    }
    return settled;
}

TEST(the_underlay_settles_at_a_size_that_the_machine_can_draw_30_times_a_second)
{
    ASSERT_NEAR(settled_scale(0.001), GOVERNOR_SCALE_MAX, 0);
    ASSERT_BETWEEN(settled_scale(0.1), 0.33F, sqrtf((1.0F / 30 - 0.015F) / 0.1F));
    ASSERT_NEAR(settled_scale(1), GOVERNOR_SCALE_MIN, 0);
}

/* How far the control surfaces on one side move at most, upwards or to the right. */
static float travel_m(const Mesh *mesh, vec3s stick, float side)
{
    float most_m = 0;
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        const Swing swing = mesh->vertices[i].swing;
        const float slope = swing.rise_per_pitch * stick.x + swing.rise_per_roll * stick.y +
                            swing.right_per_yaw * stick.z;
        if (mesh->vertices[i].position_m.y * side >= 0 && swing.behind_hinge_m > 0) {
            most_m = greater(most_m, slope * swing.behind_hinge_m);
        }
    }
    return most_m;
}

TEST(every_aircraft_moves_its_surfaces_the_right_way_for_pitch_roll_and_yaw)
{
    const float left = 1;
    const float right = -1;
    for (int i = 0; i < test_catalog()->aircraft_count; i++) {
        Mesh mesh;
        assert_true(loft_mesh(&mesh, &test_catalog()->aircraft[i].shape, DETAIL_FINE));
        assert_true(travel_m(&mesh, vec3_of(1, 0, 0), left) > 0.2F);
        assert_true(travel_m(&mesh, vec3_of(0, 1, 0), right) > 0.2F);
        assert_true(travel_m(&mesh, vec3_of(0, 1, 0), left) == 0);
        assert_true(travel_m(&mesh, vec3_of(0, 0, 1), left) > 0.2F);
        loft_free(&mesh);
    }
}

static vec3s stick_seen(Controls controls)
{
    static Cast cast = {.own_seat = NO_SEAT, .count = 1};
    Hinges hinges = {0};
    FlightState jet = flight_level(vec3_of(0, 0, 2000), 1, 230);
    for (int frame = 1; frame <= 30; frame++) {
        jet = flight_step(jet, controls, &test_catalog()->aircraft[0].airframe, FRAME_S);
        cast.jets[0].attitude = jet.attitude;
        hinges_follow(&hinges, &cast, (Controls){0}, 1 + (double)((float)frame * FRAME_S));
    }
    return hinges.by_seat[0].stick;
}

TEST(the_stick_of_another_pilot_is_told_from_how_the_jet_moves)
{
    assert_true(glms_vec3_norm(stick_seen((Controls){0})) < 0.1F);
    assert_true(stick_seen((Controls){.pitch = STICK_MAX}).x > 0.5F);
    assert_true(stick_seen((Controls){.roll = STICK_MAX}).y > 0.5F);
    assert_true(stick_seen((Controls){.roll = -STICK_MAX}).y < -0.5F);
    assert_true(stick_seen((Controls){.yaw = STICK_MAX}).z > 0.1F);
}

TEST(a_wreck_flies_on_falls_into_the_sea_splashes_once_and_is_gone)
{
    static Effects effects;
    const Contact jet = {.position_m = {{0, 0, 1000}}, .velocity_mps = {{250, 0, 0}}};
    effects_wreck(&effects, &jet);

    int splashes = 0;
    for (int frame = 0; frame < 30 * 60; frame++) {
        effects_advance(&effects, &test_catalog()->cannon, test_open_sea(), FRAME_S);
        const Burst *burst = &effects.bursts[0];
        if (effects.burst_count > 0 && burst->age_s <= FRAME_S) {
            assert_int_equal(burst->kind, BURST_SPLASH);
            assert_true(burst->position_m.x > 500 && burst->position_m.z == 0);
            splashes++;
        }
    }
    assert_int_equal(splashes, 1);
    assert_int_equal(effects.wreck_count, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(matches_are_flown_at_many_hours_but_never_with_the_sun_down),
        cmocka_unit_test(
            a_jet_at_fighting_height_meets_cloud_now_and_then_and_never_flies_into_a_wall_of_it),
        cmocka_unit_test(
            the_underlay_settles_at_a_size_that_the_machine_can_draw_30_times_a_second),
        cmocka_unit_test(towers_of_cloud_stand_wholly_outside_the_arena),
        cmocka_unit_test(every_aircraft_moves_its_surfaces_the_right_way_for_pitch_roll_and_yaw),
        cmocka_unit_test(the_stick_of_another_pilot_is_told_from_how_the_jet_moves),
        cmocka_unit_test(a_wreck_flies_on_falls_into_the_sea_splashes_once_and_is_gone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
