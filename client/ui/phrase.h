/* A line of words that can be passed by value. */
#ifndef CLIENT_UI_PHRASE_H
#define CLIENT_UI_PHRASE_H

#include "common/sys/error.h"

enum {
    PHRASE_BYTES_MAX = 127,
};

/* May hold people's names. */
typedef struct Phrase {
    char text[PHRASE_BYTES_MAX + 1];
} Phrase;

Phrase phrase_of(const char *format, ...) PRINTF_LIKE(1);

#endif
