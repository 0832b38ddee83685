/* Asset files with one mistake in them. */
#ifndef TESTS_SUPPORT_EDITS_H
#define TESTS_SUPPORT_EDITS_H

#include "common/sys/json.h"

/* A shipped file, with the first line that has this key replaced. Valid until the next call. */
JsonSource edited(const char *path, const char *key, const char *line);

#endif
