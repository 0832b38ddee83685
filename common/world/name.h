/* Names of pilots, servers and aircraft: text that is safe to log and to draw. */
#ifndef COMMON_WORLD_NAME_H
#define COMMON_WORLD_NAME_H

#include <stdbool.h>
#include <stddef.h>

enum {
    NAME_BYTES_MAX = 47,
};

/* For messages about a refused name. */
#define NAME_RULE "1 to 47 bytes of UTF-8, not all blank, with no control characters"

typedef struct Name {
    char text[NAME_BYTES_MAX + 1];
} Name;

/* UTF-8 that is not all blank, with no control characters. */
bool text_is_plain(const char *text, size_t bytes_max);

bool name_is_valid(const char *text);

/* Returns false, and leaves `name` alone, unless the text is valid. */
bool name_set(Name *name, const char *text);

/* Puts '?' in place of each byte that a name could not hold, in text of any length. */
void text_make_plain(char *text);

/* How many bytes of the text fit, by whole letters. */
size_t text_fit(const char *text, size_t bytes_max);

/* Shortens the name as far as the ending needs. */
Name name_with_ending(const Name *name, const char *ending);

#endif
