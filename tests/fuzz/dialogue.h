/* What the targets for the two ends of a connection share: steps that are messages. */
#ifndef TESTS_FUZZ_DIALOGUE_H
#define TESTS_FUZZ_DIALOGUE_H

#include "tests/fuzz/fuzz.h"
#include "tests/harness/rig.h"

/* A step's first byte. The low bits are each target's own. */
enum {
    IS_PACKET = 0x80,
    ON_FAST_CHANNEL = 0x40,
    OWN_BITS = 0x3F,
};

Packet step_packet(Step step);
void seed_add_packet(FILE *seed, unsigned own_bits, Packet packet);

/* Writes a seed for each pinned message: the opening, that message, and the ending. */
void sow_each_message(void (*open)(FILE *seed), void (*end)(FILE *seed));

/* A transport on which all that is sent must be a valid message. */
Transport checking_transport(void);

#endif
