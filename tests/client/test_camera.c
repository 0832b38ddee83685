#include "client/app/director.h"
#include "client/ui/projection.h"
#include "tests/support/flying.h"
#include "tests/support/scenes.h"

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

TEST(the_camera_stays_above_the_sea)
{
    Shot climbing_away = looking(vec3_of(0.1F, 0, 1));
    climbing_away.subject_m.z = 2;
    ASSERT_BETWEEN(camera_cut(climbing_away).eye_m.z, 1, 10);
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
        cmocka_unit_test(the_camera_stays_above_the_sea),
        cmocka_unit_test(the_hud_marks_the_very_pixel_where_a_thing_is_drawn),
        cmocka_unit_test(a_jet_behind_and_to_the_right_is_off_screen_to_the_right),
        cmocka_unit_test(the_eliminated_see_their_own_end_and_then_watch_the_living),
        cmocka_unit_test(a_pilot_who_will_respawn_watches_nobody),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
