/* Takes a typed command apart. */
#ifndef COMMON_SYS_WORDS_H
#define COMMON_SYS_WORDS_H

#include <stdbool.h>

enum {
    WORD_BYTES_MAX = 1023,
};

/* Empty where there is none. A longer one is cut. */
typedef struct Word {
    char text[WORD_BYTES_MAX + 1];
} Word;

/* Moves `line` past its first word, which may have blanks in it between double quotes. */
Word word_take(const char **line);

/* All that is left, less the blanks and any double quotes around it. */
Word word_of_rest(const char *line);

/* In any case. */
bool word_is(const Word *word, const char *text);

#endif
