#include "proto/wire/wire.h"

#include <limits.h>
#include <string.h>

enum {
    SMALL_BITS_MAX = 29,
    WORD_BYTES = sizeof(uint64_t),
};

Wire wire_reader(const uint8_t *bytes, size_t size)
{
    return (Wire){.source = bytes, .capacity_bits = size * CHAR_BIT, .failed = bytes == NULL};
}

Wire wire_writer(uint8_t *bytes, size_t capacity)
{
    memset(bytes, 0, capacity);
    return (Wire){.sink = bytes, .capacity_bits = capacity * CHAR_BIT};
}

Wire wire_counter(void)
{
    return (Wire){.capacity_bits = SIZE_MAX};
}

size_t wire_size(const Wire *wire)
{
    return (wire->at_bit + CHAR_BIT - 1) / CHAR_BIT;
}

void wire_require(Wire *wire, bool condition)
{
    wire->failed = wire->failed || !condition;
}

static bool is_reading(const Wire *wire)
{
    return wire->source != NULL;
}

static unsigned bits_needed(uint32_t value)
{
    return value == 0 ? 0 : 32 - (unsigned)__builtin_clz(value);
}

/* Up to 8 bytes as one number, the first the least significant. */
static inline uint64_t load(const uint8_t *bytes, size_t count)
{
    uint64_t bits = 0;
#pragma GCC unroll 8
    for (size_t i = 0; i < count; i++) {
        bits |= (uint64_t)bytes[i] << i * CHAR_BIT;
    }
    return bits;
}

static inline void store(uint8_t *bytes, uint64_t bits, size_t count)
{
#pragma GCC unroll 8
    for (size_t i = 0; i < count; i++) {
        bytes[i] = (uint8_t)(bits >> i * CHAR_BIT);
    }
}

/* The next 57 bits or more, with zeros past the end. */
static inline uint64_t peek(const Wire *wire)
{
    const uint8_t *next = wire->source + wire->at_bit / CHAR_BIT;
    const size_t left = wire->capacity_bits / CHAR_BIT - wire->at_bit / CHAR_BIT;
    const uint64_t bits = left >= WORD_BYTES ? load(next, WORD_BYTES) : load(next, left);
    return bits >> wire->at_bit % CHAR_BIT;
}

static inline void put(const Wire *wire, uint64_t value)
{
    uint8_t *next = wire->sink + wire->at_bit / CHAR_BIT;
    const size_t left = wire->capacity_bits / CHAR_BIT - wire->at_bit / CHAR_BIT;
    if (left >= WORD_BYTES) {
        store(next, *next | value << wire->at_bit % CHAR_BIT, WORD_BYTES);
    } else if (left > 0) {
        store(next, *next | value << wire->at_bit % CHAR_BIT, left);
    }
}

/* Moves the low `count` bits, at most 32, least significant first, and returns them. */
static inline uint32_t move_bits(Wire *wire, uint32_t value, unsigned count)
{
    if (wire->failed || count > wire->capacity_bits - wire->at_bit) {
        wire->failed = true;
        return 0;
    }

    const uint64_t mask = (UINT64_C(1) << count) - 1;
    const uint64_t bits = (is_reading(wire) ? peek(wire) : value) & mask;
    if (wire->sink != NULL) {
        put(wire, bits);
    }
    wire->at_bit += count;
    return (uint32_t)bits;
}

/* That many ones, and a zero. */
static unsigned move_unary(Wire *wire, unsigned count, unsigned count_max)
{
    if (is_reading(wire) && !wire->failed) {
        count = (unsigned)__builtin_ctzll(~peek(wire) | UINT64_C(1) << (count_max + 1));
    }
    wire_require(wire, count <= count_max);
    count = wire->failed ? 0 : count;
    move_bits(wire, (UINT32_C(1) << count) - 1, count + 1);
    return count;
}

static int move_ranged(Wire *wire, int value, int min, int max)
{
    wire_require(wire, is_reading(wire) || (value >= min && value <= max));

    const uint32_t span = (uint32_t)(max - min);
    const uint32_t offset = move_bits(wire, (uint32_t)value - (uint32_t)min, bits_needed(span));
    wire_require(wire, offset <= span);
    return wire->failed ? min : min + (int)offset;
}

void wire_bool(Wire *wire, bool *value)
{
    *value = move_bits(wire, *value, 1) != 0;
}

bool wire_whether(Wire *wire, bool condition)
{
    return move_bits(wire, condition, 1) != 0;
}

void wire_i8(Wire *wire, int8_t *value, int8_t min, int8_t max)
{
    *value = (int8_t)move_ranged(wire, *value, min, max);
}

void wire_u8(Wire *wire, uint8_t *value, uint8_t min, uint8_t max)
{
    *value = (uint8_t)move_ranged(wire, *value, min, max);
}

void wire_u16(Wire *wire, uint16_t *value, uint16_t min, uint16_t max)
{
    *value = (uint16_t)move_ranged(wire, *value, min, max);
}

void wire_int(Wire *wire, int *value, int min, int max)
{
    *value = move_ranged(wire, *value, min, max);
}

void wire_u32(Wire *wire, uint32_t *value)
{
    *value = move_bits(wire, *value, 32);
}

void wire_u64(Wire *wire, uint64_t *value)
{
    const uint64_t low = move_bits(wire, (uint32_t)*value, 32);
    const uint64_t high = move_bits(wire, (uint32_t)(*value >> 32), 32);
    *value = high << 32 | low;
}

void wire_bytes(Wire *wire, uint8_t *bytes, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        bytes[i] = (uint8_t)move_bits(wire, bytes[i], CHAR_BIT);
    }
}

void wire_block(Wire *wire, uint8_t *bytes, size_t count)
{
    const size_t first = wire_size(wire);
    wire_require(wire, count <= wire->capacity_bits / CHAR_BIT - first);
    if (wire->failed) {
        return;
    }

    if (is_reading(wire)) {
        memcpy(bytes, wire->source + first, count);
    } else if (wire->sink != NULL) {
        memcpy(wire->sink + first, bytes, count);
    }
    wire->at_bit = (first + count) * CHAR_BIT;
}

void wire_append(Wire *wire, const uint8_t *bytes, size_t bit_count)
{
    for (size_t done = 0; done < bit_count; done += 32) {
        const size_t left = bit_count - done;
        move_bits(wire, (uint32_t)load(bytes + done / CHAR_BIT, sizeof(uint32_t)),
                  left < 32 ? (unsigned)left : 32);
    }
}

void wire_seat(Wire *wire, SeatId *seat)
{
    *seat = (SeatId)move_ranged(wire, *seat, 0, SEATS_MAX - 1);
}

void wire_seat_or_none(Wire *wire, SeatId *seat)
{
    *seat = (SeatId)move_ranged(wire, *seat, NO_SEAT, SEATS_MAX - 1);
}

unsigned wire_choice(Wire *wire, unsigned value, unsigned count)
{
    return (unsigned)move_ranged(wire, (int)value, 0, (int)count - 1);
}

unsigned wire_byte_choice(Wire *wire, unsigned value, unsigned count)
{
    value = wire_choice(wire, value, UINT8_MAX + 1);
    wire_require(wire, value < count);
    return wire->failed ? 0 : value;
}

void wire_small(Wire *wire, int32_t *value, int order)
{
    /* Folding makes 0, -1, 1, -2 into 0, 1, 2, 3. The bias gives every code a leading one, whose
     * place is sent in unary; the bits below it follow. */
    const uint32_t folded = *value < 0 ? ~((uint32_t)*value << 1) : (uint32_t)*value << 1;
    const uint32_t bias = UINT32_C(1) << order;
    const uint32_t biased = folded + bias;

    const unsigned least = (unsigned)order;
    const unsigned width =
        least + move_unary(wire, bits_needed(biased) - 1 - least, SMALL_BITS_MAX - least);

    const uint32_t code = (UINT32_C(1) << width) + move_bits(wire, biased, width) - bias;
    const int32_t half = (int32_t)(code / 2);
    const int32_t unfolded = code % 2 == 0 ? half : -half - 1;
    *value = wire->failed ? 0 : unfolded;
}

void wire_float(Wire *wire, float *value, float min, float max)
{
    uint32_t bits = 0;
    memcpy(&bits, value, sizeof bits);
    bits = move_bits(wire, bits, 32);
    memcpy(value, &bits, sizeof bits);

    /* NaN fails both comparisons. */
    wire_require(wire, *value >= min && *value <= max);
    *value = wire->failed ? min : *value;
}

void wire_vec3(Wire *wire, vec3s *value, float reach)
{
    for (int axis = 0; axis < 3; axis++) {
        wire_float(wire, &value->raw[axis], -reach, reach);
    }
}

void wire_rounded(Wire *wire, float *value, float max, int steps)
{
    const float step = max / (float)steps;
    const int nearest = (int)lrintf(clamp(*value, 0, max) / step);
    *value = lesser((float)move_ranged(wire, nearest, 0, steps) * step, max);
}

void wire_text(Wire *wire, char *text, size_t bytes_max)
{
    const size_t length = (size_t)move_ranged(wire, (int)strlen(text), 1, (int)bytes_max);
    for (size_t i = 0; i < length; i++) {
        text[i] = (char)move_ranged(wire, (unsigned char)text[i], 1, UCHAR_MAX);
    }
    text[length] = '\0';
    wire_require(wire, text_is_plain(text, bytes_max));
}

void wire_name(Wire *wire, Name *name)
{
    wire_text(wire, name->text, NAME_BYTES_MAX);
}
