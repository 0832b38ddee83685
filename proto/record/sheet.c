#include "proto/record/sheet.h"

#include <stdlib.h>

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

    /* Columns are surveyed side by side, as many as share a cache line. */
    STRIP_COLUMNS = 16,
};

bool sheet_open(Sheet *sheet, size_t width)
{
    *sheet = (Sheet){width, 0, calloc(width * SHEET_ROWS_MAX + STRIP_COLUMNS, sizeof(int32_t))};
    return sheet->cells != NULL;
}

void sheet_close(Sheet *sheet)
{
    free(sheet->cells);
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

static Trend moving_trend(const Sheet *sheet, size_t column)
{
    uint32_t steps_cost = 0;
    uint32_t bends_cost = 0;
    uint32_t last_step = 0;
    for (int row = 1; row < sheet->row_count; row++) {
        const uint32_t step =
            (uint32_t)sheet_row(sheet, row)[column] - (uint32_t)sheet_row(sheet, row - 1)[column];
        steps_cost += cost_of(step);
        bends_cost += cost_of(step - last_step);
        last_step = step;
    }
    return bends_cost < steps_cost ? TREND_BENDS : TREND_STEPS;
}

static uint8_t *pack_column(const Sheet *sheet, size_t column, Trend trend, uint8_t *bytes)
{
    *bytes++ = (uint8_t)trend;
    uint32_t last = (uint32_t)sheet->cells[column];
    uint32_t expected_step = 0;
    bytes = put(bytes, last);
    for (int row = 1; row < sheet->row_count && trend != TREND_STILL; row++) {
        const uint32_t step = (uint32_t)sheet_row(sheet, row)[column] - last;
        bytes = put(bytes, step - expected_step);
        expected_step = trend == TREND_BENDS ? step : 0;
        last += step;
    }
    return bytes;
}

size_t sheet_pack(const Sheet *sheet, uint8_t *bytes)
{
    uint8_t *end = bytes;
    for (size_t first = 0; first < sheet->width; first += STRIP_COLUMNS) {
        int32_t changed_bits[STRIP_COLUMNS] = {0};
        for (int row = 1; row < sheet->row_count; row++) {
            for (size_t i = 0; i < STRIP_COLUMNS; i++) {
                changed_bits[i] |= sheet_row(sheet, row)[first + i] ^ sheet->cells[first + i];
            }
        }

        for (size_t i = 0; i < STRIP_COLUMNS && first + i < sheet->width; i++) {
            const Trend trend = changed_bits[i] == 0 ? TREND_STILL : moving_trend(sheet, first + i);
            end = pack_column(sheet, first + i, trend, end);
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

bool sheet_unpack(Sheet *sheet, const uint8_t *bytes, size_t size)
{
    Cursor cursor = {bytes, bytes + size, false};
    for (size_t column = 0; column < sheet->width && !cursor.failed; column++) {
        if (cursor.at == cursor.end || *cursor.at >= TREND_COUNT) {
            return false;
        }
        const Trend trend = *cursor.at++;
        uint32_t value = take(&cursor);
        uint32_t step = 0;
        sheet->cells[column] = (int32_t)value;
        for (int row = 1; row < sheet->row_count; row++) {
            if (trend != TREND_STILL) {
                step = (trend == TREND_BENDS ? step : 0) + take(&cursor);
            }
            value += step;
            sheet_row(sheet, row)[column] = (int32_t)value;
        }
    }
    return !cursor.failed && cursor.at == cursor.end;
}
