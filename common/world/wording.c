#include "common/world/wording.h"

#include <stdlib.h>
#include <string.h>

enum {
    FIGURE_DIGITS_MAX = 5,
};

const char *const BLANK_NAMES[BLANK_COUNT] = {
    [BLANK_STEERING] = "steering", [BLANK_FIRE] = "fire",     [BLANK_LAUNCH] = "launch",
    [BLANK_FLARE] = "flare",       [BLANK_FASTER] = "faster", [BLANK_SLOWER] = "slower",
    [BLANK_LOOK] = "look",         [BLANK_ZOOM] = "zoom",     [BLANK_SPEED] = "speed",
    [BLANK_RANGE] = "range",
};

/* Returns what follows a space and a number, or NULL. */
static const char *read_figure(const char *text, int *figure)
{
    const size_t digits = text[0] == ' ' ? strspn(text + 1, "0123456789") : 0;
    if (digits == 0 || digits > FIGURE_DIGITS_MAX) {
        return NULL;
    }
    *figure = (int)strtol(text, NULL, 10);
    return text + 1 + digits;
}

size_t wording_read_blank(const char *text, Blank *blank, int *figure)
{
    for (*blank = 0; text[0] == '{' && *blank < BLANK_COUNT; (*blank)++) {
        const size_t length = strlen(BLANK_NAMES[*blank]);
        if (strncmp(text + 1, BLANK_NAMES[*blank], length) != 0) {
            continue;
        }

        const char *end = text + 1 + length;
        if (*blank == BLANK_SPEED || *blank == BLANK_RANGE) {
            end = read_figure(end, figure);
        }
        if (end != NULL && *end == '}') {
            return (size_t)(end + 1 - text);
        }
    }
    return 0;
}

const char *wording_find_fault(const char *text)
{
    Blank blank = BLANK_COUNT;
    int figure = 0;
    const char *brace = strchr(text, '{');
    while (brace != NULL && wording_read_blank(brace, &blank, &figure) > 0) {
        brace = strchr(brace + 1, '{');
    }
    return brace;
}
