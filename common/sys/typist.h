/* Lines from standard input, for a program that has other things to do. */
#ifndef COMMON_SYS_TYPIST_H
#define COMMON_SYS_TYPIST_H

#include <stdbool.h>
#include <stddef.h>

enum {
    TYPED_BYTES_MAX = 1023,
};

/* A longer line is cut to one byte more than the limit, by which the reader can tell. */
typedef struct TypedLine {
    char text[TYPED_BYTES_MAX + 2];
} TypedLine;

typedef struct Typist {
    int input; /* the descriptor to wait on, or -1 once the input has ended */
    size_t length;
    TypedLine line;
} Typist;

typedef void (*LineTaker)(void *context, const char *line);

/* A program in its shell's background then finds its input ended, instead of being stopped. */
Typist typist_start(void);

/* Call it once the input is readable. */
void typist_read(Typist *typist, LineTaker take, void *context);

#endif
