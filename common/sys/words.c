#include "common/sys/words.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#define BLANKS " \t\r"

static Word word_of(const char *start, size_t length)
{
    Word word;
    snprintf(word.text, sizeof word.text, "%.*s", (int)length, start);
    return word;
}

Word word_take(const char **line)
{
    const char *start = *line + strspn(*line, BLANKS);
    const char *closing = *start == '"' ? strchr(start + 1, '"') : NULL;
    if (closing != NULL) {
        *line = closing + 1;
        return word_of(start + 1, (size_t)(closing - start - 1));
    }

    const size_t length = strcspn(start, BLANKS);
    *line = start + length;
    return word_of(start, length);
}

Word word_of_rest(const char *line)
{
    const char *start = line + strspn(line, BLANKS);
    size_t length = strlen(start);
    while (length > 0 && strchr(BLANKS, start[length - 1]) != NULL) {
        length--;
    }

    const bool is_quoted = *start == '"' && strchr(start + 1, '"') == start + length - 1;
    return is_quoted ? word_of(start + 1, length - 2) : word_of(start, length);
}

bool word_is(const Word *word, const char *text)
{
    return strcasecmp(word->text, text) == 0;
}
