#include <string.h>
#include <utime.h>

#include "proto/record/shelf.h"
#include "tests/support/films.h"
#include "tests/support/testing.h"

/* Of ten bytes. */
static void shelve(const Path *folder, const char *name, time_t written_s)
{
    Path path;
    assert_true(path_join(&path, folder->text, name, &(Error){0}));
    assert_true(file_replace(path.text, "0123456789", &(Error){0}));
    assert_int_equal(utime(path.text, &(struct utimbuf){written_s, written_s}), 0);
}

static void assert_initials(const Path *folder, const char *expected)
{
    Shelf shelf;
    char initials[10] = "";
    assert_true(shelf_read(folder->text, &shelf, &(Error){0}));
    for (int i = 0; i < shelf.count; i++) {
        initials[i] = shelf.items[i].name[0];
    }
    assert_string_equal(initials, expected);
    shelf_free(&shelf);
}

TEST(trimming_takes_the_oldest_and_spares_the_kept_the_newest_and_other_files)
{
    const Path notes = scratch_file("notes.txt");
    const Path folder = scratch_folder_of(&notes);
    shelve(&folder, "notes.txt", 1);
    shelve(&folder, "d.furball", 100);
    shelve(&folder, "c.furball", 200);
    shelve(&folder, "b.furball", 300);
    shelve(&folder, "a.furball", 400);
    assert_true(shelf_keep(folder.text, "d.furball", true, &(Error){0}));

    shelf_trim(folder.text, 30);
    assert_initials(&folder, "abcd");
    shelf_trim(folder.text, 29);
    assert_initials(&folder, "abd");
    shelf_trim(folder.text, 0);
    assert_initials(&folder, "ad");

    assert_true(shelf_keep(folder.text, "d.furball", false, &(Error){0}));
    shelf_trim(folder.text, 0);
    assert_initials(&folder, "a");
    assert_true(file_exists(notes.text));
    scratch_remove(&notes);
}

TEST(a_reserved_name_is_new_and_stays_in_the_folder_whatever_the_words)
{
    const Path folder = scratch_file("not yet made");
    assert_initials(&folder, "");
    Path first;
    Path second;
    assert_true(shelf_reserve(folder.text, 86400 + 3723, "../ö x", &first, &(Error){0}));
    assert_true(shelf_reserve(folder.text, 86400 + 3723, "../ö x", &second, &(Error){0}));
    assert_string_equal(first.text + strlen(folder.text), "/1970-01-02-010203-------x.furball");
    assert_string_equal(second.text + strlen(folder.text),
                        "/1970-01-02-010203-------x_002.furball");
    assert_initials(&folder, "11");
    scratch_remove(&folder);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(trimming_takes_the_oldest_and_spares_the_kept_the_newest_and_other_files),
        cmocka_unit_test(a_reserved_name_is_new_and_stays_in_the_folder_whatever_the_words),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
