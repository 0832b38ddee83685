/* The pilot's key on disk, and its way to another machine. */
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>

#include "client/settings/identity.h"
#include "tests/support/testing.h"

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

static int make_home(void **state)
{
    static Path home;
    home = (Path){"/tmp/furball-identity-XXXXXX"};
    *state = &home;
    return mkdtemp(home.text) == NULL || setenv("HOME", home.text, 1) || unsetenv("XDG_DATA_HOME");
}

static int remove_home(void **state)
{
    return nftw(((const Path *)*state)->text, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

static Path at_home(void **state, const char *name)
{
    Path path;
    Error error;
    assert_true(path_join(&path, ((const Path *)*state)->text, name, &error));
    return path;
}

static void assert_holds(Path path, const Identity *expected)
{
    Identity found;
    Error error;
    assert_true(identity_borrow(&found, path.text, &error));
    assert_memory_equal(&found.keys, &expected->keys, sizeof found.keys);
}

static void each_import_keeps_the_key_before_it(void **state)
{
    Identity own;
    Error news;
    assert_true(identity_open(&own, &news));
    const Identity first = own;
    const Identity second = {.keys = key_pair_create()};
    const Identity third = {.keys = key_pair_create()};
    assert_true(identity_export(&second, "~/second.key", &news));
    assert_true(identity_export(&third, "~/third.key", &news));

    assert_true(identity_import(&own, "~/second.key", &news));
    assert_true(identity_import(&own, "~/second.key", &news));
    assert_true(identity_import(&own, "~/third.key", &news));
    assert_true(keys_match(&own.keys.public, &third.keys.public));
    assert_holds(at_home(state, ".local/share/furball/pilot.key"), &third);
    assert_holds(at_home(state, ".local/share/furball/pilot.old-1.key"), &first);
    assert_holds(at_home(state, ".local/share/furball/pilot.old-2.key"), &second);
}

static void neither_an_export_nor_a_bad_import_replaces_a_key(void **state)
{
    Identity own;
    Error news;
    assert_true(identity_open(&own, &news));
    const Identity before = own;
    assert_true(identity_export(&own, "~/copy.key", &news));
    assert_false(identity_export(&(Identity){.keys = key_pair_create()}, "~/copy.key", &news));
    assert_holds(at_home(state, "copy.key"), &before);

    assert_true(file_create(at_home(state, "notes.txt").text, "no key", &news));
    assert_false(identity_import(&own, "~/notes.txt", &news));
    assert_false(identity_import(&own, "~/absent.key", &news));
    assert_false(identity_import(&own, "", &news));
    assert_true(keys_match(&own.keys.public, &before.keys.public));
    assert_holds(at_home(state, ".local/share/furball/pilot.key"), &before);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(each_import_keeps_the_key_before_it, make_home,
                                        remove_home),
        cmocka_unit_test_setup_teardown(neither_an_export_nor_a_bad_import_replaces_a_key,
                                        make_home, remove_home),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
