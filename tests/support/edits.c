#include "tests/support/edits.h"

#include <stdio.h>
#include <string.h>

#include "common/sys/files.h"
#include "tests/support/testing.h"

JsonSource edited(const char *path, const char *key, const char *line)
{
    static char text[JSON_BYTES_MAX];
    FileText file;
    Error error;
    assert_true(file_read(path, JSON_BYTES_MAX, &file, &error));

    const char *at = strstr(file.bytes, key);
    assert_non_null(at);
    snprintf(text, sizeof text, "%.*s%s%s", (int)(at - file.bytes), file.bytes, line,
             strchr(at, '\n'));
    file_text_free(&file);
    return (JsonSource){"edited.json", text, strlen(text)};
}
