/* Names of pilots, servers and aircraft: text that is safe to log and to draw. */
#ifndef COMMON_WORLD_NAME_H
#define COMMON_WORLD_NAME_H

#include <stdbool.h>

enum {
    NAME_BYTES_MAX = 47,
};

/* For messages about a refused name. */
#define NAME_RULE "1 to 47 bytes of UTF-8, not all blank, with no control characters"

typedef struct Name {
    char text[NAME_BYTES_MAX + 1];
} Name;

bool name_is_valid(const char *text);

/* Returns false, and leaves `name` alone, unless the text is valid. */
bool name_set(Name *name, const char *text);

/* Puts '?' in place of each byte that a name could not hold, in text of any length. */
void text_make_plain(char *text);

#endif
