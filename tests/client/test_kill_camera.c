/* Where the kill camera looks from, and what the HUD says over it and of the coach's hints. */
#include <stdlib.h>

#include "client/app/kill_camera.h"
#include "client/ui/hud.h"
#include "client/ui/projection.h"
#include "tests/client/sitting.h"
#include "tests/support/crowds.h"
#include "tests/support/downfalls.h"

static const float HUD_SCALES[] = {HUD_SCALE_MIN, 1, HUD_SCALE_MAX};

/* Plays it out with the victim always in the picture. Returns its perches in order, as digits. */
static int perches_of(Downfall *downfall, DeathCause cause)
{
    KillCamera kill_camera = {0};
    int perches = 0;
    downfall_relive(downfall, cause);
    for (const Scene *past; (past = flashback_scene(&downfall->flashback)) != NULL;) {
        kill_camera_update(&kill_camera, &downfall->flashback);
        const Camera *camera = &kill_camera.camera;
        const vec3s victim_m = view_contact(&past->view, 0)->position_m;
        assert_true(projection_of(camera, vec2_of(1280, 720), victim_m).on_screen);
        if (kill_camera.perch == PERCH_SEAT) {
            const vec3s seat_m = view_contact(&past->view, DOWNFALL_KILLER)->position_m;
            assert_true(camera->is_inside && glms_vec3_distance(camera->eye_m, seat_m) < 5);
        }
        if (perches % 10 != 1 + (int)kill_camera.perch) {
            perches = 10 * perches + 1 + (int)kill_camera.perch;
        }
        downfall_run(downfall, TICK_S);
    }

    kill_camera_update(&kill_camera, &downfall->flashback);
    assert_false(kill_camera.is_rolling);
    free(downfall);
    return perches;
}

enum {
    VICTIM = 1 + PERCH_VICTIM,
    SEAT = 1 + PERCH_SEAT,
    MISSILE = 1 + PERCH_MISSILE,
};

TEST(guns_are_seen_from_the_seat_of_the_attacker_for_as_long_as_that_was_in_sight)
{
    Downfall *seen = downfall_create();
    downfall_add_killer(seen, vec3_of(-400, 100, 50));
    downfall_run(seen, 5);
    assert_int_equal(perches_of(seen, DEATH_GUNS), SEAT);

    Downfall *hidden = downfall_create();
    downfall_run(hidden, 5);
    assert_int_equal(perches_of(hidden, DEATH_GUNS), VICTIM);

    Downfall *late = downfall_create();
    downfall_run(late, 5);
    downfall_add_killer(late, vec3_of(-400, 0, 0));
    downfall_run(late, 1);
    assert_int_equal(perches_of(late, DEATH_GUNS), 10 * VICTIM + SEAT);
}

TEST(a_missile_is_seen_leaving_the_attacker_and_is_then_followed_in)
{
    for (int is_seen = 0; is_seen < 2; is_seen++) {
        Downfall *downfall = downfall_create();
        downfall->live.standings[0].eliminated = true;
        if (is_seen) {
            downfall_add_killer(downfall, vec3_of(-1500, 0, 0));
        }
        downfall_run(downfall, 5);
        downfall_launch(downfall, 1500, 4);
        downfall_run(downfall, 4);
        assert_int_equal(perches_of(downfall, DEATH_MISSILE),
                         10 * (is_seen ? SEAT : VICTIM) + MISSILE);
    }
}

TEST(a_crash_is_seen_from_beside_the_jet)
{
    Downfall *downfall = downfall_create();
    downfall_add_killer(downfall, vec3_of(-400, 0, 0));
    downfall->live.view.self.flight.velocity_mps = vec3_of(0, 0, -250);
    downfall_run(downfall, 12);
    assert_int_equal(perches_of(downfall, DEATH_CRASH), VICTIM);
}

static const Claims *draw_hud(Sitting *sitting, const Scene *scene, const Flashback *flashback)
{
    KillCamera kill_camera = {0};
    kill_camera_update(&kill_camera, flashback);
    const Camera chase = camera_cut(
        (Shot){scene->view.self.flight.position_m, vec3_of(1, 0, 0), vec3_of(0, 0, 1), 23});
    const Outlook outlook = {
        .camera = kill_camera.is_rolling ? &kill_camera.camera : &chase,
        .preferences = &sitting->preferences,
        .prompts = {&sitting->preferences.bindings, FAMILY_MOUSE},
        .watched = NO_SEAT,
        .flashback = flashback,
        .perch = kill_camera.perch,
    };
    Hud hud = hud_create();
    hud_update(&hud, scene, TICK_S);
    canvas_begin(sitting->canvas, sitting->resolution.width_px, sitting->resolution.height_px);
    hud_draw(&hud, sitting->canvas, scene, &outlook);

    const Claims *claims = canvas_claims(sitting->canvas);
    assert_tidy(claims, sitting->resolution, "the HUD");
    return claims;
}

static void assert_says_whole(const Claims *claims, Phrase phrase)
{
    phrase.text[CLAIM_OPENING_BYTES / 2] = '\0';
    const Claim *text = text_starting(claims, phrase.text);
    if (text == NULL || text->is_cut_short) {
        fail_msg("'%s' is missing or cut short", phrase.text);
    }
}

static void use_screen(Sitting *sitting, int screen)
{
    sitting->resolution = RESOLUTIONS[screen % RESOLUTION_COUNT];
    sitting->preferences.hud_scale = HUD_SCALES[screen / RESOLUTION_COUNT];
    sitting->preferences.units = (Units)(screen % UNITS_COUNT);
}

static void every_finding_is_whole_and_has_its_own_room_on_a_full_server(void **state)
{
    Sitting *sitting = at_home(state);
    const Prompts prompts = {&sitting->preferences.bindings, FAMILY_MOUSE};
    Downfall *downfall = downfall_create();
    downfall_add_killer(downfall, vec3_of(-900, 0, 0));
    downfall_run(downfall, 5);
    downfall_relive(downfall, DEATH_GUNS);
    crowd_fill(&sitting->scene, MODE_CTF);
    crowd_talk(&sitting->scene);
    sitting->scene.view.self.status = JET_WRECKED;

    Autopsy *autopsy = &downfall->flashback.autopsy;
    for (int screen = 0; screen < 3 * RESOLUTION_COUNT; screen++) {
        use_screen(sitting, screen);
        for (Mistake mistake = 0; mistake < MISTAKE_COUNT; mistake++) {
            autopsy->mistake = mistake;
            autopsy->kill.cause = (DeathCause)(mistake % DEATH_CAUSE_COUNT);
            autopsy->clock = mistake / DEATH_CAUSE_COUNT == 0 ? 0 : 10;
            downfall->flashback.killer = AWKWARD_NAMES[mistake % AWKWARD_NAME_COUNT];

            const Claims *claims = draw_hud(sitting, &sitting->scene, &downfall->flashback);
            assert_says_whole(claims, post_mortem_cause(autopsy, sitting->preferences.units));
            assert_says_whole(claims, post_mortem_advice(autopsy, prompts));
            assert_says_whole(claims, phrase_of("Left click skips"));
            assert_non_null(text_starting(claims, "by "));
        }
    }
    free(downfall);
}

static void after_the_respawn_the_finding_gives_way_to_an_alarm(void **state)
{
    Sitting *sitting = at_home(state);
    Downfall *downfall = downfall_create();
    downfall_run(downfall, 5);
    downfall_relive(downfall, DEATH_CRASH);
    downfall_respawn(downfall);
    const Scene *live = &downfall->live;
    assert_non_null(
        text_starting(draw_hud(sitting, live, &downfall->flashback), "You hit the sea"));

    downfall_launch(downfall, 900, 3);
    const Claims *claims = draw_hud(sitting, live, &downfall->flashback);
    assert_null(text_starting(claims, "You hit the sea"));
    assert_non_null(text_starting(claims, "MISSILE"));
    free(downfall);
}

static void a_hint_keeps_clear_of_the_sight_and_the_warnings_and_soon_goes(void **state)
{
    Sitting *sitting = at_home(state);
    Downfall *downfall = downfall_create();
    Scene *scene = &downfall->live;
    scene->view.self.flight.damage = (Damage){1, 1, 1};
    scene->view.arena.half_width_m = 500;
    downfall_launch(downfall, 2900, 5);

    for (int screen = 0; screen < 2 * 3 * RESOLUTION_COUNT; screen++) {
        use_screen(sitting, screen / 2);
        scene->counsel.hint = (Hint){{"Too fast to turn: throttle back"}, screen % 2 == 0};
        const Claims *claims = draw_hud(sitting, scene, &downfall->flashback);
        assert_says_whole(claims, phrase_of("%s", scene->counsel.hint.words.text));
        assert_non_null(text_starting(claims, "MISSILE"));
        assert_non_null(text_starting(claims, "BOUNDARY AHEAD"));
        assert_true(text_starting(claims, "Too fast")->box_px.least.y >
                    0.7F * (float)sitting->resolution.height_px);
    }

    sitting->preferences.hints = false;
    assert_null(text_starting(draw_hud(sitting, scene, &downfall->flashback), "Too fast"));
    sitting->preferences.hints = true;
    scene->time_s += 3;
    assert_null(text_starting(draw_hud(sitting, scene, &downfall->flashback), "Too fast"));
    free(downfall);
}

static void both_begin_on_and_the_settings_say_when_a_host_forbids_hints(void **state)
{
    Sitting *sitting = in_match(state, VENUE_JOINED, SCREEN_SETTINGS);
    assert_true(sitting->preferences.hints && sitting->preferences.kill_camera);
    click(sitting, "HUD");
    click(sitting, "Hints in flight");
    click(sitting, "Kill camera");
    assert_false(sitting->preferences.hints || sitting->preferences.kill_camera);

    assert_null(reads(sitting, "THIS HOST FORBIDS"));
    sitting->scene.counsel.forbids_hints = true;
    assert_non_null(reads(sitting, "THIS HOST FORBIDS"));
    assert_tidy(look(sitting), sitting->resolution, "Settings");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            guns_are_seen_from_the_seat_of_the_attacker_for_as_long_as_that_was_in_sight),
        cmocka_unit_test(a_missile_is_seen_leaving_the_attacker_and_is_then_followed_in),
        cmocka_unit_test(a_crash_is_seen_from_beside_the_jet),
        cmocka_unit_test(every_finding_is_whole_and_has_its_own_room_on_a_full_server),
        cmocka_unit_test(after_the_respawn_the_finding_gives_way_to_an_alarm),
        cmocka_unit_test(a_hint_keeps_clear_of_the_sight_and_the_warnings_and_soon_goes),
        cmocka_unit_test(both_begin_on_and_the_settings_say_when_a_host_forbids_hints),
    };
    return cmocka_run_group_tests(tests, sitting_open, sitting_close);
}
