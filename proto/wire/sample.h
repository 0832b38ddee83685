/* A jet or a missile in whole numbers, so that both ends compute the same differences. */
#ifndef PROTO_WIRE_SAMPLE_H
#define PROTO_WIRE_SAMPLE_H

#include "common/world/view.h"
#include "proto/wire/wire.h"

/* Each seat has a jet, and after it a place for each of its missiles. */
typedef uint16_t BodyId;

enum {
    BODIES_PER_SEAT = 1 + MISSILES_PER_SEAT,
    BODIES_MAX = SEATS_MAX * BODIES_PER_SEAT,
};

typedef enum SampleField {
    FIELD_POSITION = 0,
    FIELD_VELOCITY = FIELD_POSITION + 3,
    FIELD_ACCELERATION = FIELD_VELOCITY + 3,
    FIELD_ATTITUDE = FIELD_ACCELERATION + 3,

    /* From here on they seldom change, and one bit says that none has. */
    FIELD_STATUS = FIELD_ATTITUDE + 4, /* a missile that has ended counts as wrecked */
    FIELD_TEAM,
    FIELD_TARGET, /* of a missile: its seat plus one */
    FIELD_AIRCRAFT,
    FIELD_LIFE,
    FIELD_HITS_TAKEN,
    FIELD_FLARES_DROPPED,
    FIELD_HEALTH,
    FIELD_POWER,
    FIELD_FIRING, /* or burning */
    FIELD_SHIELDED,
    FIELD_COUNT,
} SampleField;

/* All zero is an absent body, and is the baseline where there is no other. */
typedef struct Sample {
    int32_t fields[FIELD_COUNT];
} Sample;

/* The part of a sample that changes smoothly. */
typedef struct Kinematics {
    versors attitude;
    Motion motion;
} Kinematics;

BodyId body_of_jet(SeatId seat);
BodyId body_of_missile(SeatId shooter, int rail);

Sample sample_of_jet(const Contact *contact);
Sample sample_of_missile(const MissileContact *missile);

/* Whether every field is in range. Only such a sample may be a baseline or become a contact. */
bool sample_is_valid(const Sample *sample, const Catalog *catalog);

Kinematics sample_kinematics(const Sample *sample);

/* The sample's state, moved to `now`. */
Contact sample_jet(const Sample *sample, Kinematics now, SeatId seat);
MissileContact sample_missile(const Sample *sample, Kinematics now, SeatId shooter, int rail);

/* How a sample differs from its baseline flown on for `ticks`, and the way back. */
Sample sample_residual(const Sample *sample, const Sample *baseline, int ticks);
Sample sample_restore(const Sample *residual, const Sample *baseline, int ticks);

void wire_residual(Wire *wire, Sample *residual);

#endif
