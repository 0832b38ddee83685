/* A stream of bits with a direction, so that one function both writes and reads a message.
 *
 * The first overrun or value out of range marks the wire failed. Failed reads yield the least
 * allowed value, so counts stay safe and a message function can run to its end. */
#ifndef PROTO_WIRE_WIRE_H
#define PROTO_WIRE_WIRE_H

#include <stddef.h>

#include "common/flight/maths.h"
#include "common/world/limits.h"
#include "common/world/name.h"

typedef struct Wire {
    const uint8_t *source; /* set for reading */
    uint8_t *sink;         /* set for writing; with neither, the wire only counts */
    size_t capacity_bits;
    size_t at_bit;
    bool failed;
} Wire;

Wire wire_reader(const uint8_t *bytes, size_t size);
Wire wire_writer(uint8_t *bytes, size_t capacity);
Wire wire_counter(void);

/* The bytes used so far, a last partial one included. */
size_t wire_size(const Wire *wire);

void wire_require(Wire *wire, bool condition);

/* Each takes just the bits that its range needs. */
void wire_bool(Wire *wire, bool *value);
void wire_i8(Wire *wire, int8_t *value, int8_t min, int8_t max);
void wire_u8(Wire *wire, uint8_t *value, uint8_t min, uint8_t max);
void wire_u16(Wire *wire, uint16_t *value, uint16_t min, uint16_t max);
void wire_int(Wire *wire, int *value, int min, int max);
void wire_u32(Wire *wire, uint32_t *value);
void wire_u64(Wire *wire, uint64_t *value);
void wire_bytes(Wire *wire, uint8_t *bytes, size_t count);
void wire_seat(Wire *wire, SeatId *seat);
void wire_seat_or_none(Wire *wire, SeatId *seat);

/* For a part that is sent only if a condition holds: returns what was written or read. */
bool wire_whether(Wire *wire, bool condition);

/* Skips to the next whole byte first, which makes it quick. */
void wire_block(Wire *wire, uint8_t *bytes, size_t count);

/* Writes what another wire has written. Reads whole groups of 4 bytes. */
void wire_append(Wire *wire, const uint8_t *bytes, size_t bit_count);

/* For enumerations: returns what was written or read, from 0 to below `count`. */
unsigned wire_choice(Wire *wire, unsigned value, unsigned count);

/* The same in a whole byte, so that later versions can add choices. */
unsigned wire_byte_choice(Wire *wire, unsigned value, unsigned count);

/* Exp-Golomb: `order` + 1 bits near zero, and two more for each doubling, up to 2^28. */
void wire_small(Wire *wire, int32_t *value, int order);

/* All 32 bits. */
void wire_float(Wire *wire, float *value, float min, float max);
void wire_vec3(Wire *wire, vec3s *value, float reach);

/* The nearest of `steps` + 1 even values from 0 to `max`, to which it is clamped. */
void wire_rounded(Wire *wire, float *value, float max, int steps);

/* Only what text_is_plain allows. */
void wire_text(Wire *wire, char *text, size_t bytes_max);
void wire_name(Wire *wire, Name *name);

#endif
