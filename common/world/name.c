#include "common/world/name.h"

#include <stdio.h>
#include <string.h>
#include <utf8proc.h>

enum {
    ZERO_WIDTH_NON_JOINER = 0x200C,
    ZERO_WIDTH_JOINER = 0x200D,
};

/* Format characters are refused too, as they can reverse or hide the text around them. But Persian,
 * the scripts of India and emoji need the two joiners. */
static bool is_printable(utf8proc_int32_t letter)
{
    const utf8proc_category_t category = utf8proc_category(letter);
    if (category == UTF8PROC_CATEGORY_CF) {
        return letter == ZERO_WIDTH_NON_JOINER || letter == ZERO_WIDTH_JOINER;
    }
    return category != UTF8PROC_CATEGORY_CC && category != UTF8PROC_CATEGORY_ZL &&
           category != UTF8PROC_CATEGORY_ZP;
}

static bool is_blank(utf8proc_int32_t letter)
{
    return utf8proc_category(letter) == UTF8PROC_CATEGORY_ZS ||
           utf8proc_get_property(letter)->ignorable;
}

bool text_is_plain(const char *text, size_t bytes_max)
{
    const size_t length = strlen(text);
    if (length > bytes_max) {
        return false;
    }

    bool blank = true;
    for (size_t at = 0; at < length;) {
        utf8proc_int32_t letter = 0;
        const utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)text + at,
                                                       (utf8proc_ssize_t)(length - at), &letter);
        if (size < 0 || !is_printable(letter)) {
            return false;
        }
        blank = blank && is_blank(letter);
        at += (size_t)size;
    }
    return !blank;
}

bool name_is_valid(const char *text)
{
    return text_is_plain(text, NAME_BYTES_MAX);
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
        if (size > 0 && is_printable(letter)) {
            text += size;
        } else {
            *text++ = '?';
        }
    }
}

size_t text_fit(const char *text, size_t bytes_max)
{
    size_t length = strlen(text);
    if (length > bytes_max) {
        for (length = bytes_max; length > 0 && ((unsigned char)text[length] & 0xC0U) == 0x80U;) {
            length--;
        }
    }
    return length;
}

Name name_with_ending(const Name *name, const char *ending)
{
    Name result = {0};
    const size_t kept = text_fit(name->text, NAME_BYTES_MAX - strlen(ending));
    snprintf(result.text, sizeof result.text, "%.*s%s", (int)kept, name->text, ending);
    return result;
}
