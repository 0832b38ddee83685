#include "proto/wire/sample.h"

#include <assert.h>

/* Steps in one unit of each quantity. */
enum {
    POSITION_STEPS = 32,
    VELOCITY_STEPS = 8,
    ACCELERATION_STEPS = 1,
    ATTITUDE_STEPS = 512,
    HEALTH_STEPS = 64,
    POWER_STEPS = 10,
};

/* Each is a whole number of the coarsest steps, so that rounding keeps a field in range. */
enum {
    POSITION_REACH = WORLD_REACH_M * POSITION_STEPS,
    VELOCITY_REACH = (int)FLIGHT_SPEED_MAX_MPS * VELOCITY_STEPS,
    ACCELERATION_REACH = 512 * ACCELERATION_STEPS,
};

typedef struct Range {
    int32_t min;
    int32_t max;
    uint8_t bits_dropped[GRAIN_COUNT];
} Range;

/* clang-format off */
#define POSITION_RANGE {-POSITION_REACH, POSITION_REACH, {0, 2, 4}}
#define VELOCITY_RANGE {-VELOCITY_REACH, VELOCITY_REACH, {0, 2, 4}}
#define ACCELERATION_RANGE {-ACCELERATION_REACH, ACCELERATION_REACH, {0, 2, 3}}
#define ATTITUDE_RANGE {-ATTITUDE_STEPS, ATTITUDE_STEPS, {0, 2, 3}}

static const Range RANGES[FIELD_COUNT] = {
    [FIELD_POSITION] = POSITION_RANGE, POSITION_RANGE, POSITION_RANGE,
    [FIELD_VELOCITY] = VELOCITY_RANGE, VELOCITY_RANGE, VELOCITY_RANGE,
    [FIELD_ACCELERATION] = ACCELERATION_RANGE, ACCELERATION_RANGE, ACCELERATION_RANGE,
    [FIELD_ATTITUDE] = ATTITUDE_RANGE, ATTITUDE_RANGE, ATTITUDE_RANGE, ATTITUDE_RANGE,
    [FIELD_STATUS] = {.max = JET_STATUS_COUNT - 1},
    [FIELD_TEAM] = {.max = TEAM_COUNT - 1},
    [FIELD_TARGET] = {.max = SEATS_MAX},
    [FIELD_AIRCRAFT] = {.max = UINT8_MAX},
    [FIELD_LIFE] = {.max = UINT8_MAX},
    [FIELD_HITS_TAKEN] = {.max = UINT8_MAX},
    [FIELD_FLARES_DROPPED] = {.max = UINT8_MAX},
    [FIELD_HEALTH] = {.max = HEALTH_STEPS},
    [FIELD_POWER] = {.max = POWER_STEPS},
    [FIELD_FIRING] = {.max = 1},
    [FIELD_SHIELDED] = {.max = 1},
};
/* clang-format on */

static void put(Sample *sample, SampleField first, const float *values, unsigned count, int steps)
{
    const Range *range = &RANGES[first];
    for (unsigned i = 0; i < count; i++) {
        const float scaled = clamp(values[i] * (float)steps, (float)range->min, (float)range->max);
        sample->fields[first + i] = (int32_t)lrintf(scaled);
    }
}

static void take(const Sample *sample, SampleField first, float *values, unsigned count, int steps)
{
    for (unsigned i = 0; i < count; i++) {
        values[i] = (float)sample->fields[first + i] / (float)steps;
    }
}

static void put_motion(Sample *sample, Motion motion)
{
    put(sample, FIELD_POSITION, motion.position_m.raw, 3, POSITION_STEPS);
    put(sample, FIELD_VELOCITY, motion.velocity_mps.raw, 3, VELOCITY_STEPS);
    put(sample, FIELD_ACCELERATION, motion.acceleration_mps2.raw, 3, ACCELERATION_STEPS);
}

Sample sample_of_jet(const Contact *contact)
{
    Sample sample = {0};
    sample.fields[FIELD_STATUS] = (int32_t)contact->status;
    sample.fields[FIELD_TEAM] = (int32_t)contact->team;
    sample.fields[FIELD_AIRCRAFT] = contact->aircraft;
    sample.fields[FIELD_LIFE] = contact->life;
    sample.fields[FIELD_HITS_TAKEN] = contact->hits_taken;
    sample.fields[FIELD_FLARES_DROPPED] = contact->flares_dropped;
    sample.fields[FIELD_FIRING] = contact->firing;
    sample.fields[FIELD_SHIELDED] = contact->shielded;

    put_motion(&sample, contact_motion(contact));
    put(&sample, FIELD_ATTITUDE, contact->attitude.raw, 4, ATTITUDE_STEPS);
    put(&sample, FIELD_HEALTH, &contact->health, 1, HEALTH_STEPS);
    put(&sample, FIELD_POWER, &contact->power, 1, POWER_STEPS);
    return sample;
}

Sample sample_of_missile(const MissileContact *missile)
{
    Sample sample = {0};
    sample.fields[FIELD_STATUS] = missile->has_ended ? JET_WRECKED : JET_FLYING;
    sample.fields[FIELD_TARGET] = missile->target + 1;
    sample.fields[FIELD_LIFE] = missile->serial;
    sample.fields[FIELD_FIRING] = missile->is_burning;
    put_motion(&sample, missile->motion);
    return sample;
}

bool sample_is_valid(const Sample *sample, const Catalog *catalog)
{
    for (SampleField field = 0; field < FIELD_COUNT; field++) {
        if (sample->fields[field] < RANGES[field].min ||
            sample->fields[field] > RANGES[field].max) {
            return false;
        }
    }
    return sample->fields[FIELD_AIRCRAFT] < catalog->aircraft_count;
}

Kinematics sample_kinematics(const Sample *sample)
{
    Kinematics now;
    take(sample, FIELD_POSITION, now.motion.position_m.raw, 3, POSITION_STEPS);
    take(sample, FIELD_VELOCITY, now.motion.velocity_mps.raw, 3, VELOCITY_STEPS);
    take(sample, FIELD_ACCELERATION, now.motion.acceleration_mps2.raw, 3, ACCELERATION_STEPS);
    take(sample, FIELD_ATTITUDE, now.attitude.raw, 4, ATTITUDE_STEPS);

    /* This makes the zero of a missile the identity. */
    now.attitude = glms_quat_normalize(now.attitude);
    return now;
}

Contact sample_jet(const Sample *sample, Kinematics now, SeatId seat)
{
    Contact contact = {
        .attitude = now.attitude,
        .position_m = now.motion.position_m,
        .velocity_mps = now.motion.velocity_mps,
        .acceleration_mps2 = now.motion.acceleration_mps2,
        .seat = seat,
        .status = (JetStatus)sample->fields[FIELD_STATUS],
        .team = (Team)sample->fields[FIELD_TEAM],
        .aircraft = (uint8_t)sample->fields[FIELD_AIRCRAFT],
        .life = (uint8_t)sample->fields[FIELD_LIFE],
        .hits_taken = (uint8_t)sample->fields[FIELD_HITS_TAKEN],
        .flares_dropped = (uint8_t)sample->fields[FIELD_FLARES_DROPPED],
        .firing = sample->fields[FIELD_FIRING] != 0,
        .shielded = sample->fields[FIELD_SHIELDED] != 0,
    };
    take(sample, FIELD_HEALTH, &contact.health, 1, HEALTH_STEPS);
    take(sample, FIELD_POWER, &contact.power, 1, POWER_STEPS);
    return contact;
}

MissileContact sample_missile(const Sample *sample, Kinematics now, SeatId shooter, int rail)
{
    return (MissileContact){
        .motion = now.motion,
        .shooter = shooter,
        .rail = (uint8_t)rail,
        .serial = (uint8_t)sample->fields[FIELD_LIFE],
        .is_burning = sample->fields[FIELD_FIRING] != 0,
        .has_ended = sample->fields[FIELD_STATUS] == JET_WRECKED,
        .target = (SeatId)(sample->fields[FIELD_TARGET] - 1),
    };
}

static int64_t squared_length(const int32_t *vector)
{
    return (int64_t)vector[0] * vector[0] + (int64_t)vector[1] * vector[1] +
           (int64_t)vector[2] * vector[2];
}

/* In a steady turn the pull swings round with the path, at a²/v² times the velocity a second. */
static Sample flown_on(const Sample *baseline, int ticks)
{
    enum {
        SLOWEST_TURN = 50 * VELOCITY_STEPS,
        FRACTION = 1024,
    };
    static_assert(ACCELERATION_STEPS == 1, "accelerations are used as they are");

    Sample later = *baseline;
    if (baseline->fields[FIELD_STATUS] != JET_FLYING) {
        return later;
    }

    const int32_t *velocity = &baseline->fields[FIELD_VELOCITY];
    const int32_t *pull = &baseline->fields[FIELD_ACCELERATION];
    const int64_t swing =
        squared_length(pull) * VELOCITY_STEPS * FRACTION * FRACTION * ticks /
        ((squared_length(velocity) + (int64_t)SLOWEST_TURN * SLOWEST_TURN) * TICKS_PER_S);

    for (int axis = 0; axis < 3; axis++) {
        const int64_t change = -swing * velocity[axis] / FRACTION;
        const int64_t first = (int64_t)pull[axis] * FRACTION;
        const int64_t gain = (first + change / 2) * VELOCITY_STEPS * ticks / TICKS_PER_S;
        const int64_t mean_gain = (first / 2 + change / 6) * VELOCITY_STEPS * ticks / TICKS_PER_S;
        const int64_t travel = ((int64_t)velocity[axis] * FRACTION + mean_gain) * POSITION_STEPS *
                               ticks / ((int64_t)VELOCITY_STEPS * TICKS_PER_S);

        later.fields[FIELD_ACCELERATION + axis] += (int32_t)(change / FRACTION);
        later.fields[FIELD_VELOCITY + axis] += (int32_t)(gain / FRACTION);
        later.fields[FIELD_POSITION + axis] += (int32_t)(travel / FRACTION);
    }
    return later;
}

int sample_bits_dropped(SampleField field, Grain grain)
{
    return RANGES[field].bits_dropped[grain];
}

/* To the nearest. GCC and Clang shift a negative number down as they do a positive one. */
static int32_t in_steps(const Sample *sample, SampleField field, Grain grain)
{
    const int bits = sample_bits_dropped(field, grain);
    return (sample->fields[field] + (1 << bits >> 1)) >> bits;
}

/* A number too large wraps, which is safe. */
static int32_t from_steps(int32_t steps, SampleField field, Grain grain)
{
    return (int32_t)((uint32_t)steps << sample_bits_dropped(field, grain));
}

Sample sample_rounded(const Sample *sample, Grain grain)
{
    Sample rounded = *sample;
    for (SampleField field = 0; field < FIELD_STATUS; field++) {
        rounded.fields[field] = from_steps(in_steps(sample, field, grain), field, grain);
    }
    return rounded;
}

Sample sample_residual(const Sample *sample, Grain grain, const Sample *baseline, int ticks)
{
    const Sample expected = flown_on(baseline, ticks);
    Sample residual;
    for (SampleField field = 0; field < FIELD_COUNT; field++) {
        residual.fields[field] = in_steps(sample, field, grain) - in_steps(&expected, field, grain);
    }
    return residual;
}

Sample sample_restore(const Sample *residual, Grain grain, const Sample *baseline, int ticks)
{
    const Sample expected = flown_on(baseline, ticks);
    Sample sample;
    for (SampleField field = 0; field < FIELD_COUNT; field++) {
        const int32_t steps = in_steps(&expected, field, grain) + residual->fields[field];
        sample.fields[field] = from_steps(steps, field, grain);
    }
    return sample;
}
