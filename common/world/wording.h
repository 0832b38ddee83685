/* A lesson's words, with blanks that only the player's own game can fill in, such as
 * "Fire with {fire} inside {range 600}". */
#ifndef COMMON_WORLD_WORDING_H
#define COMMON_WORLD_WORDING_H

#include "common/world/name.h"

enum {
    WORDING_BYTES_MAX = 200,
};

typedef struct Wording {
    char text[WORDING_BYTES_MAX + 1];
} Wording;

typedef enum Blank {
    BLANK_STEERING, /* a whole sentence on how this player turns the jet */
    BLANK_FIRE,
    BLANK_LAUNCH,
    BLANK_FLARE,
    BLANK_FASTER,
    BLANK_SLOWER,
    BLANK_LOOK,
    BLANK_ZOOM,
    BLANK_SPEED, /* these two are followed by a whole number, in SI units */
    BLANK_RANGE,
    BLANK_COUNT,
} Blank;

extern const char *const BLANK_NAMES[BLANK_COUNT];

/* Returns the length of the blank that `text` begins with, or 0 if it begins with none. */
size_t wording_read_blank(const char *text, Blank *blank, int *figure);

/* The first "{" that opens no blank, or NULL. */
const char *wording_find_fault(const char *text);

#endif
