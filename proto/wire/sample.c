#include "proto/wire/sample.h"

/* Steps in one unit of each quantity. */
enum {
    POSITION_STEPS = 32,
    VELOCITY_STEPS = 8,
    ACCELERATION_STEPS = 1,
    ATTITUDE_STEPS = 512,
    HEALTH_STEPS = 64,
    POWER_STEPS = 10,
};

/* A run of fields that share a range, and the Exp-Golomb order that suits their residuals. */
typedef struct FieldRun {
    SampleField end;
    int32_t min;
    int32_t max;
    int order;
} FieldRun;

enum {
    POSITION_REACH = WORLD_REACH_M * POSITION_STEPS,
    VELOCITY_REACH = (int)FLIGHT_SPEED_MAX_MPS * VELOCITY_STEPS,
    ACCELERATION_REACH = 500 * ACCELERATION_STEPS,
};

static const FieldRun RUNS[] = {
    {FIELD_VELOCITY, -POSITION_REACH, POSITION_REACH, 2},
    {FIELD_ACCELERATION, -VELOCITY_REACH, VELOCITY_REACH, 3},
    {FIELD_ATTITUDE, -ACCELERATION_REACH, ACCELERATION_REACH, 3},
    {FIELD_STATUS, -ATTITUDE_STEPS, ATTITUDE_STEPS, 4},
    {FIELD_STATUS + 1, 0, JET_STATUS_COUNT - 1, 0},
    {FIELD_TEAM + 1, 0, TEAM_COUNT - 1, 0},
    {FIELD_TARGET + 1, 0, SEATS_MAX, 0},
    {FIELD_FLARES_DROPPED + 1, 0, UINT8_MAX, 0},
    {FIELD_HEALTH + 1, 0, HEALTH_STEPS, 0},
    {FIELD_POWER + 1, 0, POWER_STEPS, 0},
    {FIELD_COUNT, 0, 1, 0},
};

static const FieldRun *run_of(SampleField field)
{
    const FieldRun *run = RUNS;
    while (field >= run->end) {
        run++;
    }
    return run;
}

static void put(Sample *sample, SampleField first, const float *values, unsigned count, int steps)
{
    const FieldRun *run = run_of(first);
    for (unsigned i = 0; i < count; i++) {
        const float scaled = clamp(values[i] * (float)steps, (float)run->min, (float)run->max);
        sample->fields[first + i] = (int32_t)lrintf(scaled);
    }
}

static void take(const Sample *sample, SampleField first, float *values, unsigned count, int steps)
{
    for (unsigned i = 0; i < count; i++) {
        values[i] = (float)sample->fields[first + i] / (float)steps;
    }
}

BodyId body_of_jet(SeatId seat)
{
    return (BodyId)(seat * BODIES_PER_SEAT);
}

BodyId body_of_missile(SeatId shooter, int rail)
{
    return (BodyId)(body_of_jet(shooter) + 1 + rail);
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
        const FieldRun *run = run_of(field);
        if (sample->fields[field] < run->min || sample->fields[field] > run->max) {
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

static Sample flown_on(const Sample *baseline, int ticks)
{
    Sample later = *baseline;
    if (baseline->fields[FIELD_STATUS] != JET_FLYING) {
        return later;
    }

    for (int axis = 0; axis < 3; axis++) {
        const int32_t velocity = baseline->fields[FIELD_VELOCITY + axis];
        const int32_t gain = baseline->fields[FIELD_ACCELERATION + axis] * ticks * VELOCITY_STEPS /
                             (ACCELERATION_STEPS * TICKS_PER_S);
        later.fields[FIELD_VELOCITY + axis] += gain;
        later.fields[FIELD_POSITION + axis] +=
            (2 * velocity + gain) * ticks * POSITION_STEPS / (2 * VELOCITY_STEPS * TICKS_PER_S);
    }
    return later;
}

Sample sample_residual(const Sample *sample, const Sample *baseline, int ticks)
{
    Sample residual = flown_on(baseline, ticks);
    for (SampleField field = 0; field < FIELD_COUNT; field++) {
        residual.fields[field] = sample->fields[field] - residual.fields[field];
    }
    return residual;
}

Sample sample_restore(const Sample *residual, const Sample *baseline, int ticks)
{
    Sample sample = flown_on(baseline, ticks);
    for (SampleField field = 0; field < FIELD_COUNT; field++) {
        sample.fields[field] += residual->fields[field];
    }
    return sample;
}

void wire_residual(Wire *wire, Sample *residual)
{
    bool state_changed = false;
    for (SampleField field = FIELD_STATUS; field < FIELD_COUNT; field++) {
        state_changed = state_changed || residual->fields[field] != 0;
    }
    wire_bool(wire, &state_changed);

    const SampleField end = state_changed ? FIELD_COUNT : FIELD_STATUS;
    for (SampleField field = 0; field < end; field++) {
        wire_small(wire, &residual->fields[field], run_of(field)->order);
    }
}
