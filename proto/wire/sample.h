/* Another pilot's jet in whole numbers, so that both ends compute the same differences. */
#ifndef PROTO_WIRE_SAMPLE_H
#define PROTO_WIRE_SAMPLE_H

#include "common/world/view.h"
#include "proto/wire/wire.h"

typedef enum SampleField {
    FIELD_POSITION = 0,
    FIELD_VELOCITY = FIELD_POSITION + 3,
    FIELD_ACCELERATION = FIELD_VELOCITY + 3,
    FIELD_ATTITUDE = FIELD_ACCELERATION + 3,

    /* From here on they seldom change, and one bit says that none has. */
    FIELD_STATUS = FIELD_ATTITUDE + 4,
    FIELD_AIRCRAFT,
    FIELD_LIFE,
    FIELD_HITS_TAKEN,
    FIELD_HEALTH,
    FIELD_POWER,
    FIELD_FIRING,
    FIELD_SHIELDED,
    FIELD_COUNT,
} SampleField;

/* All zero is an absent jet, and is the baseline where there is no other. */
typedef struct Sample {
    int32_t fields[FIELD_COUNT];
} Sample;

Sample sample_of(const Contact *contact);

/* Whether every field is in range. Only such a sample may be a baseline or become a contact. */
bool sample_is_valid(const Sample *sample, const Catalog *catalog);

Contact sample_contact(const Sample *sample, SeatId seat);

/* How a sample differs from its baseline flown on for `ticks`, and the way back. */
Sample sample_residual(const Sample *sample, const Sample *baseline, int ticks);
Sample sample_restore(const Sample *residual, const Sample *baseline, int ticks);

void wire_residual(Wire *wire, Sample *residual);

#endif
