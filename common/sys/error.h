/* Why something failed, in words for the person who ran the program. */
#ifndef COMMON_SYS_ERROR_H
#define COMMON_SYS_ERROR_H

#include <stdbool.h>

/* Has the compiler check a format string against the arguments that follow it. */
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

enum {
    ERROR_BYTES_MAX = 1023,
};

typedef struct Error {
    char text[ERROR_BYTES_MAX + 1];
} Error;

/* Always false, so that a function can fail with `return error_set(...)`. */
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2);

/* Adds to the end. What does not fit is cut off. */
void error_append(Error *error, const char *format, ...) PRINTF_LIKE(2);

/* Adds "a, b or c". */
void error_append_choices(Error *error, const char *const *choices, int count);

#endif
