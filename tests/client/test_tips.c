#include "client/ui/tips.h"
#include "tests/support/scenes.h"
#include "tests/support/testing.h"

enum {
    FOE = 1,
};

static Tip tip_after(Tips *tips, const Scene *scene, float seconds)
{
    for (long tick = 0; tick < lroundf(seconds / TICK_S); tick++) {
        tips_update(tips, scene, FOE, TICK_S);
    }
    return tips->shown;
}

TEST(a_newcomer_is_led_from_the_goal_to_a_shot)
{
    Scene scene = scene_in_play();
    scene.view.has_missiles = true;
    scene.view.self.missiles.count = 1;
    Contact *foe = scene_add_foe(&scene, FOE, vec3_of(-2000, 0, 0));
    Tips tips = {0};
    assert_int_equal(tip_after(&tips, &scene, 1), TIP_GOAL);
    assert_int_equal(tip_after(&tips, &scene, 4), TIP_TURN);

    foe->position_m.x = 2000;
    assert_int_equal(tip_after(&tips, &scene, 2), TIP_LOCK);
    scene.view.self.lock = (Lock){FOE, 1};
    assert_int_equal(tip_after(&tips, &scene, 2), TIP_LAUNCH);
    scene.view.self.missiles.count = 0;
    assert_int_equal(tip_after(&tips, &scene, 2), TIP_CLOSE_IN);

    foe->position_m.x = 400;
    assert_int_equal(tip_after(&tips, &scene, 2), TIP_FIRE);
    scene.view.self.cannon.overheated = true;
    assert_int_equal(tip_after(&tips, &scene, 2), TIP_COOL);
    scene.since_hit_taken_s = 0;
    assert_int_equal(tip_after(&tips, &scene, 2), TIP_BREAK);
}

TEST(a_tip_stays_long_enough_to_be_read_but_never_hides_a_danger)
{
    Scene scene = scene_in_play();
    Contact *foe = scene_add_foe(&scene, FOE, vec3_of(-400, 0, 0));
    Tips tips = {0};
    tip_after(&tips, &scene, 5);
    foe->position_m.x = 400;
    assert_int_equal(tip_after(&tips, &scene, 0.1F), TIP_FIRE);
    foe->position_m.x = -400;
    assert_int_equal(tip_after(&tips, &scene, 1), TIP_FIRE);

    scene.view.self.flight.velocity_mps = vec3_of(0, 0, -700);
    assert_int_equal(tip_after(&tips, &scene, TICK_S), TIP_NONE);
}

TEST(no_tip_nags_and_all_end_with_a_kill_and_a_minute_of_flight)
{
    Scene scene = scene_in_play();
    Contact *foe = scene_add_foe(&scene, FOE, vec3_of(-400, 0, 0));
    Tips tips = {0};
    assert_int_equal(tip_after(&tips, &scene, 70), TIP_NONE);
    foe->position_m.x = 400;
    assert_int_equal(tip_after(&tips, &scene, 2), TIP_FIRE);
    scene.standings[0].kills = 1;
    assert_int_equal(tip_after(&tips, &scene, 1), TIP_NONE);
}

TEST(tips_name_the_controls_that_the_player_has_in_hand)
{
    Bindings bindings = bindings_default();
    const Prompts mouse = {&bindings, FAMILY_MOUSE};
    const Prompts stick = {&bindings, FAMILY_JOYSTICK};
    assert_contains(tips_words(TIP_TURN, MODE_FFA, mouse).text, "Mouse steers");
    assert_contains(tips_words(TIP_TURN, MODE_FFA, stick).text, "Roll");

    const Source thumb = {.kind = SOURCE_JOY_BUTTON, .code = 7};
    bindings.actions[ACTION_FIRE][FAMILY_JOYSTICK] = thumb;
    assert_contains(tips_words(TIP_FIRE, MODE_FFA, stick).text, source_label(thumb).text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_newcomer_is_led_from_the_goal_to_a_shot),
        cmocka_unit_test(a_tip_stays_long_enough_to_be_read_but_never_hides_a_danger),
        cmocka_unit_test(no_tip_nags_and_all_end_with_a_kill_and_a_minute_of_flight),
        cmocka_unit_test(tips_name_the_controls_that_the_player_has_in_hand),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
