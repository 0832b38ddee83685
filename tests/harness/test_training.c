/* A lesson as a client has it: over a link, from its scene and the lesson's messages alone. */
#include <string.h>

#include "common/pilot/pupil.h"
#include "server/files/lesson_file.h"
#include "server/host/reels.h"
#include "tests/harness/rig.h"
#include "tests/harness/stand_ins.h"
#include "tests/support/testing.h"

enum {
    PATIENCE_S = 400,
};

typedef struct Sitter {
    Lesson lesson;
    Rig *rig;
    Client *client;
    Pupil pupil;
    LessonReport report;
} Sitter;

static Controls fly(void *context, const View *view)
{
    Sitter *sitter = context;
    return pupil_fly(&sitter->pupil, view, &sitter->report);
}

static void read_scene(void *context, Client *client __attribute__((unused)), const Scene *scene)
{
    ((Sitter *)context)->report = scene->tuition.report;
}

static void sit_down(Sitter *sitter, Pilot pilot)
{
    Error error;
    assert_true(
        lesson_load(TEST_ASSETS "/lessons/gunnery.json", test_catalog(), &sitter->lesson, &error));
    sitter->lesson.map = (uint8_t)catalog_find_map(test_catalog(), "open");
    sitter->pupil = pupil_create(FLAWS_OF_A_PERSON, 1);
    sitter->rig = rig_create_with((HostSettings){
        .house = {.name = {"Rig"}, .pause_when_idle = true},
        .match = MATCH_SETTINGS_DEFAULT,
        .lesson = &sitter->lesson,
    });
    sitter->client = rig_connect_owner(sitter->rig, WEATHER_PERFECT, pilot);
    sitter->client->hooks = (Hooks){sitter, .on_frame = read_scene};
}

static void run_until(Sitter *sitter, LessonStage stage)
{
    for (int second = 0; second < PATIENCE_S && sitter->report.stage != stage; second++) {
        rig_run(sitter->rig, 1);
    }
    assert_int_equal(sitter->report.stage, stage);
}

TEST(a_lesson_is_passed_leaves_no_record_and_can_be_taken_again)
{
    Sitter sitter = {0};
    sit_down(&sitter, (Pilot){&sitter, fly});
    run_until(&sitter, LESSON_OVER);
    assert_true(sitter.report.medal >= MEDAL_BRONZE);
    assert_string_equal(sitter.report.id.text, "gunnery");

    session_restart(sitter.client->session);
    run_until(&sitter, LESSON_BRIEFING);
    assert_int_equal(sitter.report.drill, 0);
    assert_int_equal(sitter.report.marks[0].medal, MEDAL_NONE);

    assert_null(host_take_moment(sitter.rig->host));
    host_shut_down(sitter.rig->host);
    assert_null(host_take_record(sitter.rig->host));
    rig_destroy(sitter.rig);
}

TEST(neither_a_rewind_nor_a_pause_nor_another_aircraft_helps)
{
    Sitter sitter = {0};
    sit_down(&sitter, stand_in_cruising());
    run_until(&sitter, LESSON_DRILL);
    rig_run(sitter.rig, 12);

    Session *session = sitter.client->session;
    const OwnJet before = client_true_jet(sitter.client)->own;
    const float before_s = sitter.report.marks[0].figure;
    session_rewind(session);
    session_choose(session, (Choice){.aircraft = (uint8_t)(before.aircraft + 1)});
    rig_run(sitter.rig, 1);
    session_pause(session);
    rig_run(sitter.rig, 5);

    const OwnJet *after = &client_true_jet(sitter.client)->own;
    assert_int_equal(after->life, before.life);
    assert_int_equal(after->aircraft, before.aircraft);
    assert_float_equal(sitter.report.marks[0].figure, before_s + 1, 0.3);
    rig_destroy(sitter.rig);
}

TEST(a_second_pilot_finds_the_lesson_full)
{
    Sitter sitter = {0};
    sit_down(&sitter, stand_in_cruising());
    run_until(&sitter, LESSON_BRIEFING);
    const Client *second = rig_connect(sitter.rig, WEATHER_PERFECT, stand_in_cruising());
    rig_run(sitter.rig, 1);
    assert_int_equal(session_state(second->session), SESSION_ENDED);
    assert_contains(session_end_reason(second->session), "full");
    rig_destroy(sitter.rig);
}

TEST(the_longest_report_fits_a_packet)
{
    Message message = {MESSAGE_LESSON, .lesson = {.drill_count = DRILLS_MAX, .wanted = 1}};
    LessonReport *report = &message.lesson;
    report->ring_count = RINGS_SHOWN;
    memset(report->id.text, 'x', NAME_BYTES_MAX);
    memset(report->instruction.text, 'x', WORDING_BYTES_MAX);
    report->title = report->id;
    report->feedback = report->instruction;
    for (int i = 0; i < DRILLS_MAX; i++) {
        report->marks[i].title = report->id;
    }

    Encoded encoded;
    message_encode(&message, &encoded);
    assert_true(message_decode(encoded_packet(&encoded), &message));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lesson_is_passed_leaves_no_record_and_can_be_taken_again),
        cmocka_unit_test(neither_a_rewind_nor_a_pause_nor_another_aircraft_helps),
        cmocka_unit_test(a_second_pilot_finds_the_lesson_full),
        cmocka_unit_test(the_longest_report_fits_a_packet),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
