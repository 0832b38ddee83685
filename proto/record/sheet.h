/* The rows of up to two seconds, and their packing column by column. In a column the numbers
 * change little and smoothly, which leaves zstd little to keep. */
#ifndef PROTO_RECORD_SHEET_H
#define PROTO_RECORD_SHEET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "common/world/limits.h"

enum {
    SHEET_ROWS_MAX = 2 * TICKS_PER_S,
};

typedef struct Sheet {
    size_t width;
    int row_count;
    int32_t *cells; /* room for SHEET_ROWS_MAX rows */
} Sheet;

/* False when memory runs out. */
bool sheet_open(Sheet *sheet, size_t width);
void sheet_close(Sheet *sheet);

static inline int32_t *sheet_row(const Sheet *sheet, int row)
{
    return sheet->cells + (size_t)row * sheet->width;
}

size_t sheet_packed_bytes_max(const Sheet *sheet);

/* It has at least one row. Returns the size. */
size_t sheet_pack(const Sheet *sheet, uint8_t *bytes);

/* Any bytes are safe. False unless they are exactly the sheet's number of rows. */
bool sheet_unpack(Sheet *sheet, const uint8_t *bytes, size_t size);

#endif
