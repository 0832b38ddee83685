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

/* Most columns never change within a sheet, and those cost only their first number. */
typedef struct Sheet {
    size_t width;
    int row_count;
    int32_t *row; /* the caller's, to fill before sheet_add_row or to read after sheet_fetch_row */

    int32_t *first_row;
    int32_t *still_bits; /* by column: all set while it has not changed */
    size_t moving_count;
    uint32_t *moving;                    /* the columns that have */
    uint32_t (*columns)[SHEET_ROWS_MAX]; /* filled in only for those */
} Sheet;

/* False when memory runs out. Call sheet_close in any case. */
bool sheet_open(Sheet *sheet, size_t width);
void sheet_close(Sheet *sheet);

/* It has room. Setting `row_count` to 0 empties it. */
void sheet_add_row(Sheet *sheet);
void sheet_fetch_row(Sheet *sheet, int index);

size_t sheet_packed_bytes_max(const Sheet *sheet);

/* It has at least one row. Returns the size. */
size_t sheet_pack(const Sheet *sheet, uint8_t *bytes);

/* Any bytes are safe. False unless they are exactly the sheet's number of rows. */
bool sheet_unpack(Sheet *sheet, const uint8_t *bytes, size_t size);

#endif
