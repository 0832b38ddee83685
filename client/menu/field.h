/* A line to type in. A screen has at most one, and it takes typing wherever the focus is. */
#ifndef CLIENT_MENU_FIELD_H
#define CLIENT_MENU_FIELD_H

#include "client/menu/kit.h"

enum {
    FIELD_BYTES_MAX = 1023,
};

/* `example` shows while the text is empty, and a `complaint` that is not NULL shows below it.
 * Returns whether the person has entered the text. */
bool field_edit(Kit *kit, char *text, size_t size, const char *example, const char *complaint);

#endif
