/* A JSON file whose keys are flags, and whose values mean what they would on the command line. */
#ifndef COMMON_SYS_CONFIG_H
#define COMMON_SYS_CONFIG_H

#include "common/sys/flags.h"

/* A list stands for its items with commas between, and null or "" for a flag that is not given.
 * No flag may be made by flag_text, which would keep a pointer into the file. */
bool config_read(const char *path, const Flag *flags, int count, Error *error);

/* Prints, as one line, a file that gives the flags their present values. False when memory runs
 * out. */
bool config_print(const Flag *flags, int count);

#endif
