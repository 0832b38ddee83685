#include "tests/support/scratch.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tests/support/testing.h"

enum {
    FOLDERS_OPEN_MAX = 8,
};

Path scratch_file(const char *name)
{
    char folder[] = "/tmp/furball-test-XXXXXX";
    assert_non_null(mkdtemp(folder));
    Path path;
    assert_true(path_join(&path, folder, name, &(Error){0}));
    return path;
}

Path scratch_folder_of(const Path *file)
{
    Path folder = *file;
    *strrchr(folder.text, '/') = '\0';
    return folder;
}

static int remove_entry(const char *path, const struct stat *status __attribute__((unused)),
                        int kind __attribute__((unused)), struct FTW *place __attribute__((unused)))
{
    return remove(path);
}

void scratch_remove(const Path *file)
{
    const Path folder = scratch_folder_of(file);
    assert_int_equal(nftw(folder.text, remove_entry, FOLDERS_OPEN_MAX, FTW_DEPTH | FTW_PHYS), 0);
}
