#include "proto/record/sheet.h"

#include <stdlib.h>
#include <string.h>

/* What a column holds after its first number. All arithmetic wraps. */
typedef enum Trend {
    TREND_STILL, /* nothing, as it never changes */
    TREND_STEPS, /* each change */
    TREND_BENDS, /* each change of the change */
    TREND_COUNT,
} Trend;

enum {
    NUMBER_BYTES_MAX = 5,
    BITS_PER_BYTE = 7,
    MORE_FOLLOWS = 1 << BITS_PER_BYTE,

    /* So that one jump, as at a respawn, does not decide a column's trend. */
    COST_MAX = 32,

    /* Columns are watched side by side, in vector lanes. */
    STRIP_COLUMNS = 16,
};

bool sheet_open(Sheet *sheet, size_t width)
{
    const size_t padded = width + STRIP_COLUMNS;
    *sheet = (Sheet){
        .width = width,
        .row = calloc(padded, sizeof *sheet->row),
        .first_row = calloc(padded, sizeof *sheet->first_row),
        .still_bits = calloc(padded, sizeof *sheet->still_bits),
        .moving = calloc(width, sizeof *sheet->moving),
        .columns = calloc(width, sizeof *sheet->columns),
    };
    return sheet->row != NULL && sheet->first_row != NULL && sheet->still_bits != NULL &&
           sheet->moving != NULL && sheet->columns != NULL;
}

void sheet_close(Sheet *sheet)
{
    free(sheet->row);
    free(sheet->first_row);
    free(sheet->still_bits);
    free(sheet->moving);
    free(sheet->columns);
}

static void make_all_still(Sheet *sheet)
{
    memset(sheet->still_bits, UINT8_MAX, sheet->width * sizeof *sheet->still_bits);
    sheet->moving_count = 0;
}

static void set_moving(Sheet *sheet, size_t column)
{
    sheet->still_bits[column] = 0;
    sheet->moving[sheet->moving_count++] = (uint32_t)column;
}

static int32_t stirring_bits(const Sheet *sheet, size_t column)
{
    return (sheet->row[column] ^ sheet->first_row[column]) & sheet->still_bits[column];
}

static void watch_strip(Sheet *sheet, size_t first)
{
    int32_t any_bits = 0;
    for (size_t i = 0; i < STRIP_COLUMNS; i++) {
        any_bits |= stirring_bits(sheet, first + i);
    }

    for (size_t column = first; any_bits != 0 && column < first + STRIP_COLUMNS; column++) {
        if (stirring_bits(sheet, column) != 0) {
            set_moving(sheet, column);
            for (int row = 0; row < sheet->row_count; row++) {
                sheet->columns[column][row] = (uint32_t)sheet->first_row[column];
            }
        }
    }
}

void sheet_add_row(Sheet *sheet)
{
    if (sheet->row_count == 0) {
        memcpy(sheet->first_row, sheet->row, sheet->width * sizeof *sheet->row);
        make_all_still(sheet);
    }
    for (size_t first = 0; first < sheet->width; first += STRIP_COLUMNS) {
        watch_strip(sheet, first);
    }

    const int index = sheet->row_count++;
    for (size_t i = 0; i < sheet->moving_count; i++) {
        sheet->columns[sheet->moving[i]][index] = (uint32_t)sheet->row[sheet->moving[i]];
    }
}

void sheet_fetch_row(Sheet *sheet, int index)
{
    memcpy(sheet->row, sheet->first_row, sheet->width * sizeof *sheet->row);
    for (size_t i = 0; i < sheet->moving_count; i++) {
        sheet->row[sheet->moving[i]] = (int32_t)sheet->columns[sheet->moving[i]][index];
    }
}

size_t sheet_packed_bytes_max(const Sheet *sheet)
{
    return sheet->width * (1 + SHEET_ROWS_MAX * NUMBER_BYTES_MAX);
}

/* Makes 0, -1, 1, -2 into 0, 1, 2, 3. */
static uint32_t fold(uint32_t number)
{
    return number << 1 ^ (0 - (number >> 31));
}

static uint32_t unfold(uint32_t folded)
{
    return folded >> 1 ^ (0 - (folded & 1));
}

static uint8_t *put(uint8_t *bytes, uint32_t number)
{
    uint32_t rest = fold(number);
    for (; rest >= MORE_FOLLOWS; rest >>= BITS_PER_BYTE) {
        *bytes++ = (uint8_t)(rest | MORE_FOLLOWS);
    }
    *bytes++ = (uint8_t)rest;
    return bytes;
}

static uint32_t cost_of(uint32_t number)
{
    return fold(number) < COST_MAX ? fold(number) : COST_MAX;
}

/* Every fourth row is enough to tell. */
static Trend trend_of(const uint32_t *values, int count)
{
    uint32_t steps_cost = 0;
    uint32_t bends_cost = 0;
    for (int row = 2; row < count; row += 4) {
        const uint32_t step = values[row] - values[row - 1];
        steps_cost += cost_of(step);
        bends_cost += cost_of(step - (values[row - 1] - values[row - 2]));
    }
    return bends_cost < steps_cost ? TREND_BENDS : TREND_STEPS;
}

static uint8_t *pack_changes(const uint32_t *values, int count, Trend trend, uint8_t *bytes)
{
    uint32_t expected_step = 0;
    for (int row = 1; row < count; row++) {
        const uint32_t step = values[row] - values[row - 1];
        bytes = put(bytes, step - expected_step);
        expected_step = trend == TREND_BENDS ? step : 0;
    }
    return bytes;
}

size_t sheet_pack(const Sheet *sheet, uint8_t *bytes)
{
    uint8_t *end = bytes;
    for (size_t column = 0; column < sheet->width; column++) {
        const uint32_t *values = sheet->columns[column];
        const Trend trend =
            sheet->still_bits[column] != 0 ? TREND_STILL : trend_of(values, sheet->row_count);
        *end++ = (uint8_t)trend;
        end = put(end, (uint32_t)sheet->first_row[column]);
        if (trend != TREND_STILL) {
            end = pack_changes(values, sheet->row_count, trend, end);
        }
    }
    return (size_t)(end - bytes);
}

typedef struct Cursor {
    const uint8_t *at;
    const uint8_t *end;
    bool failed;
} Cursor;

static uint32_t take(Cursor *cursor)
{
    uint32_t folded = 0;
    for (unsigned i = 0; i < NUMBER_BYTES_MAX && cursor->at < cursor->end; i++) {
        const uint32_t byte = *cursor->at++;
        folded |= byte % MORE_FOLLOWS << i * BITS_PER_BYTE;
        if (byte < MORE_FOLLOWS) {
            return unfold(folded);
        }
    }
    cursor->failed = true;
    return 0;
}

static void unpack_changes(Cursor *cursor, Trend trend, uint32_t *values, int count)
{
    uint32_t step = 0;
    for (int row = 1; row < count; row++) {
        step = (trend == TREND_BENDS ? step : 0) + take(cursor);
        values[row] = values[row - 1] + step;
    }
}

bool sheet_unpack(Sheet *sheet, const uint8_t *bytes, size_t size)
{
    Cursor cursor = {bytes, bytes + size, false};
    make_all_still(sheet);
    for (size_t column = 0; column < sheet->width && !cursor.failed; column++) {
        if (cursor.at == cursor.end || *cursor.at >= TREND_COUNT) {
            return false;
        }
        const Trend trend = *cursor.at++;
        sheet->first_row[column] = (int32_t)take(&cursor);
        if (trend != TREND_STILL) {
            set_moving(sheet, column);
            sheet->columns[column][0] = (uint32_t)sheet->first_row[column];
            unpack_changes(&cursor, trend, sheet->columns[column], sheet->row_count);
        }
    }
    return !cursor.failed && cursor.at == cursor.end;
}
