#include "common/sys/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

bool error_set(Error *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    return false;
}

void error_append(Error *error, const char *format, ...)
{
    const size_t used = strlen(error->text);

    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text + used, sizeof error->text - used, format, arguments);
    va_end(arguments);
}

void error_append_choices(Error *error, const char *const *choices, int count)
{
    for (int i = 0; i < count; i++) {
        if (i > 0) {
            error_append(error, i == count - 1 ? " or " : ", ");
        }
        error_append(error, "%s", choices[i]);
    }
}
