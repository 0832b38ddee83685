/* The lessons that the game ships with, on the HUD and in the menus, with the real fonts. */
#include <stdlib.h>

#include "client/app/director.h"
#include "client/settings/preferences_json.h"
#include "client/ui/hud.h"
#include "client/ui/lesson_words.h"
#include "server/files/lesson_file.h"
#include "tests/client/sitting.h"

static Sitting *with_syllabus(Sitting *sitting)
{
    Error error;
    setenv("FURBALL_ASSETS", TEST_ASSETS, 1);
    assert_true(syllabus_load(&sitting->menu.syllabus, &error));
    return sitting;
}

static Lesson lesson_named(const char *id)
{
    Lesson lesson;
    Error error;
    assert_true(lesson_load(id, test_catalog(), &lesson, &error));
    return lesson;
}

/* At a second try. */
static LessonReport report_of(const Lesson *lesson, int index, LessonStage stage)
{
    const Drill *drill = &lesson->drills[index];
    LessonReport report = {
        .stage = stage,
        .id = lesson->id,
        .title = lesson->title,
        .drill_count = lesson->drill_count,
        .drill = index,
        .tries_lost = 1,
        .left_s = 9,
        .task = drill->task,
        .done = drill->wanted,
        .wanted = drill->wanted,
        .instruction = drill->instruction,
        .feedback = stage == LESSON_DRILL ? drill->remarks[0].words : drill->advice,
    };
    for (int i = 0; i < lesson->drill_count; i++) {
        const Par par = lesson->drills[i].par;
        report.marks[i] = (DrillMark){lesson->drills[i].title, par, par.gold, MEDAL_SILVER};
    }
    return report;
}

static void assert_tidy_and_whole(const Claims *claims, const char *what)
{
    assert_tidy(claims, RESOLUTIONS[0], what);
    for (int i = 0; i < claims->count; i++) {
        if (claims->claims[i].is_cut_short) {
            fail_msg("%s: '%s' is cut short", what, claims->claims[i].opening);
        }
    }
}

static void check_hud(Sitting *sitting, const LessonReport *report, Family family)
{
    sitting->scene.tuition.report = *report;
    Director director = director_create();
    director_update(&director, &sitting->scene,
                    (Gaze){.field_of_view_deg = FIELD_OF_VIEW_DEFAULT_DEG}, 1);
    const Hud hud = hud_create();
    const Outlook outlook = {
        .camera = &director.camera,
        .preferences = &sitting->preferences,
        .prompts = {&sitting->preferences.bindings, family},
        .watched = NO_SEAT,
    };
    canvas_begin(sitting->canvas, RESOLUTIONS[0].width_px, RESOLUTIONS[0].height_px);
    hud_draw(&hud, sitting->canvas, &sitting->scene, &outlook);

    const Claims *claims = canvas_claims(sitting->canvas);
    const char *what = report->marks[report->drill].title.text;
    assert_tidy_and_whole(claims, what);
    assert_non_null(text_starting(claims, phrase_of("%.4s", report->instruction.text).text));
    if (text_starting(claims, phrase_of("%.4s", report->feedback.text).text) == NULL) {
        fail_msg("%s: there is no room for '%s'", what, report->feedback.text);
    }
}

static void every_drill_has_room_for_its_words_in_flight_and_in_the_menus(void **state)
{
    Sitting *sitting = with_syllabus(in_match(state, VENUE_SOLO, SCREEN_NONE));
    for (int i = 0; i < sitting->menu.syllabus.count; i++) {
        const Lesson lesson = lesson_named(sitting->menu.syllabus.covers[i].id.text);
        for (int drill = 0; drill < lesson.drill_count; drill++) {
            const LessonReport briefing = report_of(&lesson, drill, LESSON_BRIEFING);
            const LessonReport flying = report_of(&lesson, drill, LESSON_DRILL);
            LessonReport first_briefing = briefing;
            first_briefing.tries_lost = 0;
            first_briefing.feedback = (Wording){0};
            for (int round = 0; round < 2; round++) {
                sitting->preferences.hud_scale = round == 0 ? 1 : HUD_SCALE_MAX;
                check_hud(sitting, &first_briefing, FAMILY_JOYSTICK);
                check_hud(sitting, &briefing, round == 0 ? FAMILY_MOUSE : FAMILY_GAMEPAD);
                check_hud(sitting, &flying, round == 0 ? FAMILY_JOYSTICK : FAMILY_MOUSE);
            }

            sitting->scene.tuition.report = report_of(&lesson, drill, LESSON_OVER);
            const Screen screens[] = {SCREEN_PAUSE, SCREEN_LESSON_RESULT, SCREEN_TRAINING,
                                      SCREEN_TRAINING_OFFER};
            for (size_t j = 0; j < SDL_arraysize(screens); j++) {
                menu_switch(&sitting->menu, screens[j]);
                assert_tidy_and_whole(look(sitting), lesson.drills[drill].title.text);
            }
        }
    }
}

TEST(the_words_name_the_players_own_controls_and_units)
{
    const Wording wording = {"{flare} at {speed 200}, {range 600}, {unknown} {"};
    Bindings bindings = bindings_default();
    const Prompts desk = {&bindings, FAMILY_MOUSE};
    const Prompts pad = {&bindings, FAMILY_GAMEPAD};
    assert_string_equal(lesson_words_fill(&wording, desk, UNITS_METRIC).text,
                        "[F] at 720 km/h, 600 m, {unknown} {");
    assert_string_equal(lesson_words_fill(&wording, pad, UNITS_AVIATION).text,
                        "[B] at 390 kt, 1970 ft, {unknown} {");

    const Wording steering = {"{steering}"};
    const Prompts keys = {&bindings, FAMILY_KEYBOARD};
    assert_contains(lesson_words_fill(&steering, desk, UNITS_METRIC).text, "[Mouse] points");
    assert_contains(lesson_words_fill(&steering, keys, UNITS_METRIC).text, "roll until");
}

static void the_list_opens_at_the_first_lesson_with_no_medal_and_has_pages(void **state)
{
    Sitting *sitting = with_syllabus(at_home(state));
    Syllabus *syllabus = &sitting->menu.syllabus;
    trophies_award(&sitting->preferences.trophies, &(Name){"flying"}, MEDAL_BRONZE);
    syllabus->covers[syllabus->count++] = (LessonCover){{"mine"}, {"My own"}, {"Words"}, 7};

    click(sitting, "Training");
    press(sitting, SDLK_RETURN);
    assert_int_equal(sitting->order, ORDER_TRAIN);
    assert_string_equal(sitting->menu.lesson.text, "gunnery");

    click(sitting, "1 of 2");
    press(sitting, SDLK_UP);
    press(sitting, SDLK_RETURN);
    assert_string_equal(sitting->menu.lesson.text, "mine");
}

static void the_result_leads_on_after_a_pass_and_back_after_a_failure(void **state)
{
    Sitting *sitting = with_syllabus(in_match(state, VENUE_SOLO, SCREEN_LESSON_RESULT));
    const Lesson lesson = lesson_named("gunnery");
    sitting->scene.tuition.report = report_of(&lesson, 0, LESSON_OVER);
    press(sitting, SDLK_RETURN);
    assert_int_equal(sitting->order, ORDER_RESTART);

    sitting->scene.tuition.report.medal = MEDAL_SILVER;
    press(sitting, SDLK_RETURN);
    assert_int_equal(sitting->order, ORDER_TRAIN);
    assert_string_equal(sitting->menu.lesson.text, "turning");
}

TEST(the_best_medal_is_kept_with_the_settings)
{
    const Name lesson = {"duel"};
    Preferences preferences = preferences_default();
    assert_true(trophies_award(&preferences.trophies, &lesson, MEDAL_SILVER));
    assert_false(trophies_award(&preferences.trophies, &lesson, MEDAL_BRONZE));

    char *text = preferences_print(&preferences);
    Preferences read;
    Error error;
    assert_true(preferences_parse((JsonSource){"settings", text, strlen(text)}, &read, &error));
    assert_int_equal(trophies_medal(&read.trophies, &lesson), MEDAL_SILVER);
    free(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_drill_has_room_for_its_words_in_flight_and_in_the_menus),
        cmocka_unit_test(the_words_name_the_players_own_controls_and_units),
        cmocka_unit_test(the_list_opens_at_the_first_lesson_with_no_medal_and_has_pages),
        cmocka_unit_test(the_result_leads_on_after_a_pass_and_back_after_a_failure),
        cmocka_unit_test(the_best_medal_is_kept_with_the_settings),
    };
    return cmocka_run_group_tests(tests, sitting_open, sitting_close);
}
