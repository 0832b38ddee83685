#include "client/menu/typing.h"

#include <string.h>

#include "common/world/name.h"

static const char WHEEL[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ -:.0123456789";
static const char BLANKS[] = " \t\r\n";

static bool continues_letter(char byte)
{
    return ((unsigned char)byte & 0xC0U) == 0x80U;
}

int typing_letter_bytes(const char *text)
{
    int bytes = 1;
    while (continues_letter(text[bytes])) {
        bytes++;
    }
    return bytes;
}

size_t typing_last_letter_bytes(const char *text, size_t end)
{
    size_t start = end;
    while (start > 0 && continues_letter(text[start - 1])) {
        start--;
    }
    return start > 0 ? end - start + 1 : end;
}

static bool append(char *text, size_t size, const char *more, size_t bytes)
{
    const size_t length = strlen(text);
    if (length + bytes >= size) {
        return false;
    }
    memcpy(text + length, more, bytes);
    text[length + bytes] = '\0';
    text_make_plain(text + length);
    return true;
}

bool typing_add(char *text, size_t size, const char *typed)
{
    return append(text, size, typed, strlen(typed));
}

bool typing_paste(char *text, size_t size, const char *pasted)
{
    const char *line = pasted + strspn(pasted, BLANKS);
    size_t bytes = strcspn(line, "\r\n");
    while (bytes > 0 && strchr(BLANKS, line[bytes - 1]) != NULL) {
        bytes--;
    }
    return append(text, size, line, bytes);
}

void typing_erase(char *text)
{
    const size_t length = strlen(text);
    text[length - typing_last_letter_bytes(text, length)] = '\0';
}

void typing_turn(char *text, int step)
{
    const size_t length = strlen(text);
    if (length == 0) {
        return;
    }

    const ptrdiff_t count = sizeof WHEEL - 1;
    const char *place = strchr(WHEEL, text[length - 1]);
    const char turned[] = {WHEEL[place == NULL ? 0 : (place - WHEEL + step + count) % count], '\0'};
    typing_erase(text);
    typing_add(text, length + 1, turned);
}
