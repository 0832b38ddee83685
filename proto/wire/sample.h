/* A jet or a missile in whole numbers, so that both ends compute the same differences. */
#ifndef PROTO_WIRE_SAMPLE_H
#define PROTO_WIRE_SAMPLE_H

#include "common/world/body.h"
#include "common/world/view.h"
#include "proto/wire/wire.h"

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

/* How finely a body's motion is told. */
typedef enum Grain {
    GRAIN_FINE,
    GRAIN_MEDIUM,
    GRAIN_COARSE,
    GRAIN_COUNT,
} Grain;

/* All zero is an absent body, and is the baseline where there is no other. */
typedef struct Sample {
    int32_t fields[FIELD_COUNT];
} Sample;

/* The part of a sample that changes smoothly. */
typedef struct Kinematics {
    versors attitude;
    Motion motion;
} Kinematics;

Sample sample_of_jet(const Contact *contact);
Sample sample_of_missile(const MissileContact *missile);

/* Whether every field is in range. Only such a sample may be a baseline or become a contact. */
bool sample_is_valid(const Sample *sample, const Catalog *catalog);

Kinematics sample_kinematics(const Sample *sample);

/* The sample's state, moved to `now`. */
Contact sample_jet(const Sample *sample, Kinematics now, SeatId seat);
MissileContact sample_missile(const Sample *sample, Kinematics now, SeatId shooter, int rail);

/* The low bits of a field that a grain leaves out. */
int sample_bits_dropped(SampleField field, Grain grain);

/* The sample as it arrives at that grain. */
Sample sample_rounded(const Sample *sample, Grain grain);

/* How a sample differs from its baseline flown on for `ticks`, in steps of the grain, and the way
 * back to the rounded sample. Any residual is safe, but may give a sample that is not valid. */
Sample sample_residual(const Sample *sample, Grain grain, const Sample *baseline, int ticks);
Sample sample_restore(const Sample *residual, Grain grain, const Sample *baseline, int ticks);

#endif
