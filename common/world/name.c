#include "common/world/name.h"

#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

/* Format characters are refused too: they can reverse or hide the text around a name. */
static bool is_printable(utf8proc_category_t category)
{
    return category != UTF8PROC_CATEGORY_CC && category != UTF8PROC_CATEGORY_CF &&
           category != UTF8PROC_CATEGORY_ZL && category != UTF8PROC_CATEGORY_ZP;
}

bool name_is_valid(const char *text)
{
    const size_t length = strlen(text);
    if (length > NAME_BYTES_MAX) {
        return false;
    }

    bool blank = true;
    for (size_t at = 0; at < length;) {
        utf8proc_int32_t letter = 0;
        const utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)text + at,
                                                       (utf8proc_ssize_t)(length - at), &letter);
        if (size < 0 || !is_printable(utf8proc_category(letter))) {
            return false;
        }
        blank = blank && utf8proc_category(letter) == UTF8PROC_CATEGORY_ZS;
        at += (size_t)size;
    }
    return !blank;
}

bool name_set(Name *name, const char *text)
{
    if (!name_is_valid(text)) {
        return false;
    }
    *name = (Name){0};
    snprintf(name->text, sizeof name->text, "%s", text);
    return true;
}

void text_make_plain(char *text)
{
    while (*text != '\0') {
        utf8proc_int32_t letter = 0;
        const utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)text,
                                                       (utf8proc_ssize_t)strlen(text), &letter);
        if (size > 0 && is_printable(utf8proc_category(letter))) {
            text += size;
        } else {
            *text++ = '?';
        }
    }
}
