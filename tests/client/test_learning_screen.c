/* The screen that shows what the bots have learned in solo play, and takes it back. */
#include "tests/client/sitting.h"
#include "tests/support/scratch.h"

typedef struct Folder {
    Path history;
    Path path;
} Folder;

/* Every other trial has passed, and the files of the last two versions are kept. */
static Folder folder_after(int trials)
{
    Folder folder = {.history = scratch_file(LINEAGE_FILE)};
    folder.path = scratch_folder_of(&folder.history);

    Error error;
    Lineage lineage = {0};
    for (int i = 0; i < trials; i++) {
        const ChapterKind kind = i % 2 == 0 ? CHAPTER_PASSED : CHAPTER_WORSE_OUTSIDE;
        lineage_add(&lineage, (Chapter){1800000000, kind, 1 + i / 2, 600, 200 + i, 100, -300, 400});
    }
    assert_true(lineage_write(folder.path.text, &lineage, &error));
    for (int age = 0; age < 2; age++) {
        Path file;
        const int version = lineage_version(&lineage) - age;
        assert_true(lineage_version_path(folder.path.text, version, &file, &error));
        assert_true(file_replace(file.text, "", &error));
    }
    return folder;
}

static Sitting *at_the_screen(void **state, const Folder *folder)
{
    Sitting *sitting = at_home(state);
    sitting->around.learned = folder->path.text;
    menu_open(&sitting->menu, SCREEN_SINGLE_PLAYER);
    click(sitting, "Their learning");
    assert_int_equal(menu_screen(&sitting->menu), SCREEN_LEARNING);
    return sitting;
}

static int version_in(const Folder *folder)
{
    Lineage lineage;
    assert_true(lineage_read(folder->path.text, &lineage, &(Error){0}));
    return lineage_version(&lineage);
}

static void learning_is_on_until_it_is_turned_off_and_says_when_it_lacks_recordings(void **state)
{
    const Folder folder = folder_after(0);
    Sitting *sitting = at_the_screen(state, &folder);
    assert_true(sitting->preferences.learns);
    assert_non_null(reads(sitting, "No trial yet"));

    sitting->preferences.records = false;
    assert_non_null(reads(sitting, "They learn from recordings"));
    press(sitting, SDLK_RETURN);
    assert_false(sitting->preferences.learns);
    scratch_remove(&folder.history);
}

static void the_player_goes_back_to_a_version_that_is_kept_and_then_resets(void **state)
{
    const Folder folder = folder_after(6);
    Sitting *sitting = at_the_screen(state, &folder);
    assert_non_null(reads(sitting, "Failed in the league: won 205"));
    click(sitting, "Passed, as version 1");
    assert_int_equal(version_in(&folder), 3);

    click(sitting, "Passed, as version 2");
    assert_int_equal(version_in(&folder), 2);
    assert_non_null(reads(sitting, "THEY FLY WITH VERSION 2"));

    click(sitting, "Reset to the shipped");
    assert_int_equal(version_in(&folder), VERSION_SHIPPED);
    assert_non_null(reads(sitting, "THEY FLY WITH THE SHIPPED"));
    scratch_remove(&folder.history);
}

static void a_history_that_cannot_be_read_is_named_and_a_reset_mends_it(void **state)
{
    const Folder folder = folder_after(2);
    assert_true(file_replace(folder.history.text, "{\"format\": 2}", &(Error){0}));
    Sitting *sitting = at_the_screen(state, &folder);
    assert_contains(sitting->menu.annals.trouble.text, folder.history.text);

    click(sitting, "Reset to the shipped");
    assert_int_equal(version_in(&folder), VERSION_SHIPPED);
    scratch_remove(&folder.history);
}

static void the_fullest_history_is_whole_and_its_pages_turn(void **state)
{
    const Folder folder = folder_after(CHAPTERS_MAX);
    Sitting *sitting = at_the_screen(state, &folder);
    for (int i = 0; i < RESOLUTION_COUNT; i++) {
        sitting->resolution = RESOLUTIONS[i];
        assert_tidy(look(sitting), RESOLUTIONS[i], "Learning");
        assert_whole(look(sitting), "Learning");
    }

    press(sitting, SDLK_DOWN);
    press(sitting, SDLK_LEFT);
    assert_non_null(reads(sitting, "Passed, as version 1:"));
    scratch_remove(&folder.history);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(learning_is_on_until_it_is_turned_off_and_says_when_it_lacks_recordings),
        cmocka_unit_test(the_player_goes_back_to_a_version_that_is_kept_and_then_resets),
        cmocka_unit_test(a_history_that_cannot_be_read_is_named_and_a_reset_mends_it),
        cmocka_unit_test(the_fullest_history_is_whole_and_its_pages_turn),
    };
    return cmocka_run_group_tests(tests, sitting_open, sitting_close);
}
