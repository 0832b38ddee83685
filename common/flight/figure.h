/* Names and ranges of the numbers in a type, so that one reader can fill and check any of them. */
#ifndef COMMON_FLIGHT_FIGURE_H
#define COMMON_FLIGHT_FIGURE_H

#include <stddef.h>

/* A float member. Its key in a file is the member's name. */
typedef struct Figure {
    const char *key;
    size_t offset;
    float min;
    float max;
} Figure;

typedef struct FigureTable {
    const Figure *figures;
    size_t count;
} FigureTable;

// clang-format off
#define FIGURE(Type, member, min, max) {#member, offsetof(Type, member), min, max}
#define FIGURE_TABLE(array) {array, sizeof(array) / sizeof((array)[0])}
// clang-format on

#endif
