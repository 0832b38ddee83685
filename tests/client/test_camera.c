#include "client/app/director.h"
#include "client/ui/projection.h"
#include "tests/support/flying.h"
#include "tests/support/scenes.h"
#include "tests/support/terrains.h"

static const vec2s SCREEN = {{1280, 720}};

static Shot looking(vec3s forward)
{
    return (Shot){vec3_of(0, 0, 3000), vec3_unit(forward), vec3_of(0, 0, 1), 20};
}

static void direct_for(Director *director, const Scene *scene, float seconds)
{
    for (long frame = 0; frame < lroundf(seconds / TICK_S); frame++) {
        director_update(director, scene, (Gaze){0}, TICK_S);
    }
}

TEST(a_cut_looks_the_way_asked_with_the_horizon_level)
{
    Rng rng = {1};
    for (int trial = 0; trial < 200; trial++) {
        const vec3s forward = trial == 0 ? vec3_of(-1, 0, 0) : random_direction(&rng);
        const Camera camera = camera_cut(looking(forward));
        ASSERT_BETWEEN(glms_vec3_distance(camera.axes.forward, forward), 0, 1e-3F);
        if (fabsf(forward.z) < 0.95F) {
            ASSERT_NEAR(camera.axes.left.z, 0, 1e-3F);
            ASSERT_BETWEEN(camera.axes.up.z, 0, 1.001F);
        }
    }
}

TEST(the_camera_swings_alike_at_30_and_at_150_frames_a_second)
{
    Camera slow = camera_cut(looking(vec3_of(1, 0, 0)));
    camera_follow(&slow, looking(vec3_of(0, 1, 0.3F)), 0);
    Camera fast = slow;
    for (int frame = 0; frame < 15; frame++) {
        camera_follow(&fast, looking(vec3_of(0, 1, 0.3F)), 1.0F / 150);
        if (frame % 5 == 0) {
            camera_follow(&slow, looking(vec3_of(0, 1, 0.3F)), 1.0F / 30);
        }
    }
    ASSERT_BETWEEN(slow.axes.forward.y, 0.5F, 0.9F);
    ASSERT_BETWEEN(glms_vec3_distance(slow.axes.forward, fast.axes.forward), 0, 1e-3F);
}

TEST(the_picture_never_snaps_round_in_a_loop)
{
    Camera camera = camera_cut(looking(vec3_of(1, 0, 0)));
    for (int frame = 0; frame < 20 * TICKS_PER_S; frame++) {
        const float angle_rad = 0.35F * TICK_S * (float)frame;
        const vec3s up_before = camera.axes.up;
        camera_follow(&camera, looking(vec3_of(cosf(angle_rad), 0, sinf(angle_rad))), TICK_S);
        ASSERT_BETWEEN(glms_vec3_distance(camera.axes.up, up_before), 0, 3 * RADIANS_PER_DEGREE);
    }
}

static void assert_clear_of_ground(const Camera *camera, const Terrain *terrain)
{
    const vec3s eye_m = camera->eye_m;
    ASSERT_BETWEEN(eye_m.z - terrain_height_m(terrain, eye_m.x, eye_m.y), 2, INFINITY);
}

/* The jet skims the ground every which way up, under a gaze that wanders. */
static void film_skimming(Scene *scene, Vantage vantage, Rng *rng)
{
    const Terrain *terrain = scene->view.terrain;
    Contact *jet = &scene->view.contacts[0];
    jet->position_m = place_above_ground_m(terrain, 1, rng);
    jet->attitude = glms_quatv(rng_between(rng, -GLM_PIf, GLM_PIf), random_direction(rng));
    jet->velocity_mps = glms_vec3_scale(attitude_axes(jet->attitude).forward, 200);
    jet->status = JET_FLYING;
    const Gaze gaze = {
        .look_right_rad = rng_between(rng, -3, 3),
        .look_up_rad = rng_between(rng, -1.4F, 1.4F),
        .field_of_view_deg = rng_between(rng, 45, 90),
    };

    Director director = director_create();
    director.vantage = vantage;
    for (int frame = 0; frame < 20; frame++) {
        director_update(&director, scene, gaze, 0.1F);
        assert_clear_of_ground(&director.camera, terrain);
        jet->status = frame < 10 ? JET_FLYING : JET_WRECKED;
    }
}

TEST(no_camera_enters_the_land_or_the_sea_of_any_map)
{
    Rng rng = {3};
    Scene scene = scene_in_play();
    scene_add_foe(&scene, 1, glms_vec3_zero());
    scene.view.seat = NO_SEAT;
    scene.view.self.status = JET_ABSENT;
    for (int map = 0; map < test_catalog()->map_count; map++) {
        scene.view.terrain = terrain_of(test_catalog()->maps[map].id.text, 1, 12);
        for (int trial = 0; trial < 200; trial++) {
            film_skimming(&scene, (Vantage)(trial % VANTAGE_COUNT), &rng);
        }
    }
}

static Camera settled(const Scene *scene, Vantage vantage, Gaze gaze)
{
    Director director = director_create();
    director.vantage = vantage;
    direct_for(&director, scene, 0.1F);
    director_update(&director, scene, gaze, 0);
    director_update(&director, scene, gaze, 3);
    return director.camera;
}

TEST(from_outside_and_inside_the_head_turns_freely_and_to_the_target)
{
    Scene scene = scene_in_play();
    const Contact *foe = scene_add_foe(&scene, 1, vec3_of(-700, 300, 400));
    for (Vantage vantage = VANTAGE_CHASE; vantage <= VANTAGE_COCKPIT; vantage++) {
        const Camera right = settled(&scene, vantage, (Gaze){.look_right_rad = GLM_PI_2f});
        ASSERT_NEAR(right.axes.forward.y, -1, 0.01F);
        assert_int_equal(right.is_inside, vantage == VANTAGE_COCKPIT);

        const Camera eyeing = settled(&scene, vantage, (Gaze){.look_at = foe});
        const Projection mark = projection_of(&eyeing, SCREEN, foe->position_m);
        ASSERT_BETWEEN(glms_vec2_distance(mark.at, glms_vec2_scale(SCREEN, 0.5F)), 0, 10);
    }
}

TEST(the_field_of_view_is_as_chosen_and_the_zoom_narrows_it)
{
    const Scene scene = scene_in_play();
    Gaze gaze = {.field_of_view_deg = 90};
    ASSERT_NEAR(settled(&scene, VANTAGE_CHASE, gaze).half_height, 1, 1e-3F);
    gaze.zooms = true;
    ASSERT_NEAR(settled(&scene, VANTAGE_CHASE, gaze).half_height, 0.4F, 1e-3F);
}

TEST(a_hit_shakes_the_camera_unless_the_player_asks_for_less)
{
    Scene scene = scene_in_play();
    const vec3s steady = settled(&scene, VANTAGE_CHASE, (Gaze){0}).axes.forward;
    scene.since_hit_taken_s = 0;
    scene.time_s = 0.025;

    const vec3s shaken = settled(&scene, VANTAGE_CHASE, (Gaze){0}).axes.forward;
    const vec3s spared = settled(&scene, VANTAGE_CHASE, (Gaze){.less_shake = true}).axes.forward;
    ASSERT_BETWEEN(glms_vec3_distance(shaken, steady), 0.005F, 0.02F);
    ASSERT_BETWEEN(glms_vec3_distance(spared, steady), 0, 1e-5F);
}

TEST(the_camera_of_the_fallen_turns_to_the_killer)
{
    Scene scene = scene_in_play();
    const Contact *killer = scene_add_foe(&scene, 1, vec3_of(-500, 100, 50));
    Director director = director_create();
    direct_for(&director, &scene, 1);

    scene.view.self.status = JET_WRECKED;
    scene.demise = (FeedEntry){.kill = {0, 1, DEATH_GUNS, NO_SEAT}, .victim = {"Me"}};
    direct_for(&director, &scene, 2.5F);
    assert_true(projection_of(&director.camera, SCREEN, killer->position_m).on_screen);
}

TEST(the_hud_marks_the_very_pixel_where_a_thing_is_drawn)
{
    Rng rng = {2};
    for (int trial = 0; trial < 100; trial++) {
        const Camera camera = camera_cut(looking(random_direction(&rng)));
        const vec3s sight = vec3_along(camera.axes.forward, random_direction(&rng), 0.4F);
        const vec3s offset_m = glms_vec3_scale(sight, 800);

        const vec4s clip =
            glms_mat4_mulv(camera_to_clip(&camera, SCREEN.x / SCREEN.y), glms_vec4(offset_m, 1));
        const Projection mark =
            projection_of(&camera, SCREEN, glms_vec3_add(camera.eye_m, offset_m));
        assert_true(mark.on_screen);
        ASSERT_NEAR(mark.at.x, (1 + clip.x / clip.w) * SCREEN.x / 2, 0.1F);
        ASSERT_NEAR(mark.at.y, (1 - clip.y / clip.w) * SCREEN.y / 2, 0.1F);
    }
}

TEST(a_jet_behind_and_to_the_right_is_off_screen_to_the_right)
{
    const Camera camera = camera_cut(looking(vec3_of(1, 0, 0)));
    const Projection mark =
        projection_of(&camera, SCREEN, glms_vec3_add(camera.eye_m, vec3_of(-900, -30, 0)));
    assert_false(mark.on_screen);
    ASSERT_NEAR(mark.angle_rad, 0, 0.01F);
}

TEST(the_eliminated_see_their_own_end_and_then_watch_the_living)
{
    Scene scene = scene_in_play();
    Contact *first = scene_add_foe(&scene, 2, vec3_of(2000, 0, 0));
    const Contact *second = scene_add_foe(&scene, 5, vec3_of(0, 2000, 0));
    Director director = director_create();
    direct_for(&director, &scene, 1);

    scene.view.self.status = JET_WRECKED;
    scene.standings[0].eliminated = true;
    direct_for(&director, &scene, 1);
    assert_int_equal(director.watched, NO_SEAT);
    direct_for(&director, &scene, 3);
    assert_int_equal(director.watched, 2);

    director_take_action(&director, &scene.view, ACTION_FIRE);
    assert_int_equal(director.watched, 5);
    director_take_action(&director, &scene.view, ACTION_FIRE);
    assert_int_equal(director.watched, 2);

    first->status = JET_WRECKED;
    direct_for(&director, &scene, 4);
    assert_int_equal(director.watched, 5);
    ASSERT_BETWEEN(glms_vec3_distance(director.camera.eye_m, second->position_m), 10, 40);
}

TEST(a_pilot_who_will_respawn_watches_nobody)
{
    Scene scene = scene_in_play();
    scene_add_foe(&scene, 1, vec3_of(2000, 0, 0));
    scene.view.self.status = JET_WRECKED;

    Director director = director_create();
    direct_for(&director, &scene, 10);
    assert_int_equal(director.watched, NO_SEAT);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cut_looks_the_way_asked_with_the_horizon_level),
        cmocka_unit_test(the_camera_swings_alike_at_30_and_at_150_frames_a_second),
        cmocka_unit_test(the_picture_never_snaps_round_in_a_loop),
        cmocka_unit_test(no_camera_enters_the_land_or_the_sea_of_any_map),
        cmocka_unit_test(from_outside_and_inside_the_head_turns_freely_and_to_the_target),
        cmocka_unit_test(the_field_of_view_is_as_chosen_and_the_zoom_narrows_it),
        cmocka_unit_test(a_hit_shakes_the_camera_unless_the_player_asks_for_less),
        cmocka_unit_test(the_camera_of_the_fallen_turns_to_the_killer),
        cmocka_unit_test(the_hud_marks_the_very_pixel_where_a_thing_is_drawn),
        cmocka_unit_test(a_jet_behind_and_to_the_right_is_off_screen_to_the_right),
        cmocka_unit_test(the_eliminated_see_their_own_end_and_then_watch_the_living),
        cmocka_unit_test(a_pilot_who_will_respawn_watches_nobody),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
