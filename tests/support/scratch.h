/* Files that last for one test. */
#ifndef TESTS_SUPPORT_SCRATCH_H
#define TESTS_SUPPORT_SCRATCH_H

#include "common/sys/files.h"

/* A path in a folder of its own, which scratch_remove takes away with all that is in it. */
Path scratch_file(const char *name);
Path scratch_folder_of(const Path *file);
void scratch_remove(const Path *file);

#endif
