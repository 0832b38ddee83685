/* The folder of what a server has learned, and what it chooses to study. */
#include "proto/record/shelf.h"
#include "server/files/homework.h"
#include "server/files/learned.h"
#include "server/files/recorded_fights.h"
#include "tests/support/scratch.h"
#include "tests/support/testing.h"

#define SAMPLE TEST_FOLDER "/data/recording-1.furball"

static Path scratch_folder(void)
{
    const Path file = scratch_file("none");
    return scratch_folder_of(&file);
}

static Path path_in(const Path *folder, const char *name)
{
    Path path;
    assert_true(path_join(&path, folder->text, name, &(Error){0}));
    return path;
}

static void remove_folder(const Path *folder)
{
    const Path file = path_in(folder, "none");
    scratch_remove(&file);
}

static Lineage lineage_in(const Path *folder)
{
    Lineage lineage;
    assert_true(lineage_read(folder->text, &lineage, &(Error){0}));
    return lineage;
}

/* The candidate is known by its trust. */
static Chapter record(const Path *folder, const Lineage *begun, ChapterKind kind, float trust)
{
    const ExperienceFile candidate = {.experience = {.trust = trust}};
    Thesis thesis = {begun, &candidate, {.kind = kind, .wins = 9, .losses = 1}};
    Error error;
    if (!learned_record(folder->text, &thesis, &error)) {
        fail_msg("%s", error.text);
    }
    return thesis.chapter;
}

static Chapter record_next(const Path *folder, ChapterKind kind, float trust)
{
    const Lineage begun = lineage_in(folder);
    return record(folder, &begun, kind, trust);
}

static float trust_in_use(const Path *folder)
{
    const Lineage lineage = lineage_in(folder);
    ExperienceFile file = {0};
    assert_true(learned_read(folder->text, lineage_version(&lineage), &file, &(Error){0}));
    return file.experience.trust;
}

TEST(only_a_candidate_that_passed_is_put_in_use_but_every_trial_is_remembered)
{
    const Path folder = scratch_folder();
    record_next(&folder, CHAPTER_PASSED, 1);
    record_next(&folder, CHAPTER_NO_BETTER, 2);
    record_next(&folder, CHAPTER_WORSE_OUTSIDE, 3);

    const Lineage lineage = lineage_in(&folder);
    assert_float_equal(trust_in_use(&folder), 1, 0);
    assert_int_equal(lineage.chapter_count, 3);
    assert_int_equal(lineage.chapters[2].kind, CHAPTER_WORSE_OUTSIDE);
    assert_int_equal(lineage.chapters[2].wins, 9);
    assert_false(lineage_keeps(folder.text, 2));
    remove_folder(&folder);
}

TEST(a_trial_that_ran_while_the_host_went_back_does_not_undo_that)
{
    const Path folder = scratch_folder();
    record_next(&folder, CHAPTER_PASSED, 1);
    record_next(&folder, CHAPTER_PASSED, 2);

    const Lineage begun = lineage_in(&folder);
    assert_true(lineage_go_back(folder.text, 1, &(Error){0}));
    assert_int_equal(record(&folder, &begun, CHAPTER_PASSED, 3).kind, CHAPTER_OVERTAKEN);
    assert_float_equal(trust_in_use(&folder), 1, 0);

    /* The version that was left stays there to return to. */
    assert_int_equal(record_next(&folder, CHAPTER_PASSED, 4).version, 3);
    assert_true(lineage_go_back(folder.text, 2, &(Error){0}));
    assert_float_equal(trust_in_use(&folder), 2, 0);
    remove_folder(&folder);
}

TEST(old_versions_and_a_killed_writers_drafts_go_but_a_file_that_cannot_be_read_stays)
{
    const Path folder = scratch_folder();
    const Path drafts[] = {path_in(&folder, "2.json.Ab3xYz"),
                           path_in(&folder, LINEAGE_FILE ".Ab3xYz")};
    assert_true(file_replace(path_in(&folder, "1.json").text, "{\"format\": 2}", &(Error){0}));
    assert_true(file_replace(drafts[0].text, "{", &(Error){0}));
    assert_true(file_replace(drafts[1].text, "{", &(Error){0}));

    const int newest = VERSIONS_KEPT + 3;
    for (int version = 2; version <= newest; version++) {
        assert_int_equal(record_next(&folder, CHAPTER_PASSED, 1).version, version);
    }
    for (int version = 1; version <= newest; version++) {
        assert_int_equal(lineage_keeps(folder.text, version), version != 2 && version != 3);
    }
    assert_false(file_exists(drafts[0].text) || file_exists(drafts[1].text));

    Error error;
    assert_false(lineage_go_back(folder.text, 2, &error));
    assert_contains(error.text, "no version 2");
    remove_folder(&folder);
}

TEST(a_long_history_loses_its_oldest_chapters)
{
    Lineage lineage = {0};
    for (int version = 1; version <= CHAPTERS_MAX + 2; version++) {
        lineage_add(&lineage, (Chapter){.kind = CHAPTER_PASSED, .version = version});
    }
    assert_int_equal(lineage.chapters[0].version, 3);
    assert_int_equal(lineage_version(&lineage), CHAPTERS_MAX + 2);
}

static void fail_on_skipping(const Error *why)
{
    fail_msg("%s", why->text);
}

/* The names sort by age, as the files are written within a second or two. */
static void shelve(const Path *folder, const char *name)
{
    assert_true(file_copy(SAMPLE, path_in(folder, name).text, &(Error){0}));
}

static size_t glimpses_read(const Path *folder, Lineage *lineage, int new_minutes_min)
{
    Homework homework = {
        .recordings = folder->text,
        .doctrine = &test_academy()->doctrine,
        .new_minutes_min = new_minutes_min,
        .on_skipped = fail_on_skipping,
    };
    assert_true(homework_read(&homework, lineage, &(Error){0}));
    const size_t count = homework.diary.count;
    diary_free(&homework.diary);
    return count;
}

TEST(what_a_failed_candidate_studied_is_studied_again_but_only_beside_enough_that_is_new)
{
    const Path folder = scratch_folder();
    shelve(&folder, "1" RECORDING_SUFFIX);
    Lineage lineage = {0};
    const size_t one = glimpses_read(&folder, &lineage, 0);
    assert_true(one > 0);
    record(&folder, &lineage, CHAPTER_NO_BETTER, 1);

    lineage = lineage_in(&folder);
    assert_int_equal(glimpses_read(&folder, &lineage, 1), 0);
    shelve(&folder, "2" RECORDING_SUFFIX);
    assert_int_equal(glimpses_read(&folder, &lineage, 0), 2 * one);
    record(&folder, &lineage, CHAPTER_PASSED, 1);

    shelve(&folder, "3" RECORDING_SUFFIX);
    lineage = lineage_in(&folder);
    assert_int_equal(glimpses_read(&folder, &lineage, 0), one);
    record(&folder, &lineage, CHAPTER_NO_BETTER, 1);

    assert_true(lineage_go_back(folder.text, VERSION_SHIPPED, &(Error){0}));
    lineage = lineage_in(&folder);
    assert_int_equal(glimpses_read(&folder, &lineage, 0), 0);
    remove_folder(&folder);
}

TEST(a_lesson_is_never_studied_and_a_recording_that_is_still_growing_not_yet)
{
    const Path folder = scratch_folder();
    shelve(&folder, "1-" SHELF_LESSON_WORD "-open" RECORDING_SUFFIX);
    assert_true(file_claim(path_in(&folder, "2" RECORDING_SUFFIX).text, &(Error){0}));
    Lineage lineage = {0};
    assert_int_equal(glimpses_read(&folder, &lineage, 0), 0);

    shelve(&folder, "2" RECORDING_SUFFIX);
    assert_true(glimpses_read(&folder, &lineage, 0) > 0);
    remove_folder(&folder);
}

TEST(reading_stops_once_a_diary_is_full)
{
    const Doctrine *doctrine = &test_academy()->doctrine;
    Diary diary = {.limit = 1};
    assert_true(recorded_fights_read(SAMPLE, doctrine, &diary, &(Error){0}));
    const size_t count = diary.count;
    assert_true(count > 0);
    assert_true(recorded_fights_read(SAMPLE, doctrine, &diary, &(Error){0}));
    assert_int_equal(diary.count, count);
    diary_free(&diary);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_a_candidate_that_passed_is_put_in_use_but_every_trial_is_remembered),
        cmocka_unit_test(a_trial_that_ran_while_the_host_went_back_does_not_undo_that),
        cmocka_unit_test(
            old_versions_and_a_killed_writers_drafts_go_but_a_file_that_cannot_be_read_stays),
        cmocka_unit_test(a_long_history_loses_its_oldest_chapters),
        cmocka_unit_test(
            what_a_failed_candidate_studied_is_studied_again_but_only_beside_enough_that_is_new),
        cmocka_unit_test(a_lesson_is_never_studied_and_a_recording_that_is_still_growing_not_yet),
        cmocka_unit_test(reading_stops_once_a_diary_is_full),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
