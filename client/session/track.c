#include "client/session/track.h"

/* With no news a body holds its turn, then flies straight, and at last is gone. */
#define HOLD_TURN_S 0.5F
#define HOLD_SPIN_S 0.2F
#define FORGET_S 2.0F

static uint32_t kept(const Track *track)
{
    return track->count < SNAPSHOT_WINDOW ? track->count : SNAPSHOT_WINDOW;
}

static uint32_t slot_of(const Track *track, uint32_t age)
{
    return (track->count - 1 - age) % SNAPSHOT_WINDOW;
}

/* The newest is age 0. NULL past the oldest. */
static const Fix *fix_at(const Track *track, uint32_t age)
{
    return age < kept(track) ? &track->fixes[slot_of(track, age)] : NULL;
}

/* The age of the newest fix that is not after the tick. */
static uint32_t age_at(const Track *track, Tick tick)
{
    uint32_t age = 0;
    while (age < kept(track) && ticks_between(tick, track->fixes[slot_of(track, age)].tick) > 0) {
        age++;
    }
    return age;
}

const Sample *track_sample(const Track *track, Tick tick)
{
    const Fix *fix = fix_at(track, age_at(track, tick));
    return fix != NULL && fix->tick == tick ? &fix->sample : NULL;
}

static bool is_same_flight(const Fix *earlier, const Fix *later)
{
    return earlier != NULL && later != NULL && earlier->sample.fields[FIELD_STATUS] == JET_FLYING &&
           later->sample.fields[FIELD_STATUS] == JET_FLYING &&
           earlier->sample.fields[FIELD_LIFE] == later->sample.fields[FIELD_LIFE];
}

static float seconds_between(const Fix *earlier, const Fix *later)
{
    return (float)ticks_between(earlier->tick, later->tick) * TICK_S;
}

/* A cubic that leaves one fix and meets the next at their own velocities. */
static Kinematics interpolate(Kinematics from, Kinematics to, float span_s, float share)
{
    const Motion a = from.motion;
    const Motion b = to.motion;
    const float rest = 1 - share;
    vec3s position_m = glms_vec3_lerp(a.position_m, b.position_m, share * share * (3 - 2 * share));
    position_m = vec3_along(position_m, a.velocity_mps, span_s * share * rest * rest);
    position_m = vec3_along(position_m, b.velocity_mps, -span_s * share * share * rest);

    const vec3s turn_rad = turn_between(from.attitude, to.attitude);
    return (Kinematics){
        .attitude = attitude_turn(from.attitude, glms_vec3_scale(turn_rad, share)),
        .motion.position_m = position_m,
        .motion.velocity_mps = glms_vec3_lerp(a.velocity_mps, b.velocity_mps, share),
        .motion.acceleration_mps2 = glms_vec3_lerp(a.acceleration_mps2, b.acceleration_mps2, share),
    };
}

static Kinematics extrapolate(Kinematics last, vec3s spin_radps, float seconds)
{
    const float turning_s = lesser(seconds, HOLD_TURN_S);
    Motion motion = motion_advance(last.motion, turning_s);
    motion.position_m = vec3_along(motion.position_m, motion.velocity_mps, seconds - turning_s);

    const vec3s turn_rad = glms_vec3_scale(spin_radps, lesser(seconds, HOLD_SPIN_S));
    return (Kinematics){attitude_turn(last.attitude, turn_rad), motion};
}

static vec3s spin_radps(const Fix *earlier, const Fix *later)
{
    if (!is_same_flight(earlier, later)) {
        return glms_vec3_zero();
    }
    const vec3s turn_rad = turn_between(sample_kinematics(&earlier->sample).attitude,
                                        sample_kinematics(&later->sample).attitude);
    return glms_vec3_scale(turn_rad, 1 / seconds_between(earlier, later));
}

static const Fix *reckon(const Track *track, Instant instant, Kinematics *now)
{
    const uint32_t age = age_at(track, instant.tick);
    const Fix *last = fix_at(track, age);
    if (last == NULL || last->sample.fields[FIELD_STATUS] == JET_ABSENT) {
        return NULL;
    }
    const float since_s = ticks_until(last->tick, instant) * TICK_S;
    if (since_s < 0 || since_s > FORGET_S) {
        return NULL;
    }

    const Fix *next = age > 0 ? fix_at(track, age - 1) : NULL;
    *now = sample_kinematics(&last->sample);
    if (is_same_flight(last, next)) {
        const float span_s = seconds_between(last, next);
        *now = interpolate(*now, sample_kinematics(&next->sample), span_s, since_s / span_s);
    } else if (last->sample.fields[FIELD_STATUS] == JET_FLYING) {
        *now = extrapolate(*now, spin_radps(fix_at(track, age + 1), last), since_s);
    }
    return last;
}

static void insert(Track *track, Fix fix)
{
    const uint32_t place = age_at(track, fix.tick);
    if (place == SNAPSHOT_WINDOW || track_sample(track, fix.tick) != NULL) {
        return;
    }

    track->count++;
    for (uint32_t age = 0; age < place; age++) {
        track->fixes[slot_of(track, age)] = track->fixes[slot_of(track, age + 1)];
    }
    track->fixes[slot_of(track, place)] = fix;

    if (place == 0) {
        const bool is_gone = fix.sample.fields[FIELD_STATUS] == JET_ABSENT;
        track->lapses = is_gone ? fix.tick : tick_after(fix.tick, FORGET_S);
    }
}

bool track_has_lapsed(const Track *track, Instant shown)
{
    return ticks_between(track->lapses, shown.tick) > 0;
}

static Pose pose_of(const Kinematics *body)
{
    return (Pose){body->attitude, body->motion.position_m};
}

void track_add(Track *track, Fix fix, Instant shown)
{
    /* A fix beyond the two that the body is drawn between moves nothing. */
    const uint32_t age = age_at(track, shown.tick);
    const Fix *next = age > 0 ? fix_at(track, age - 1) : NULL;
    const bool matters = next == NULL || ticks_between(fix.tick, next->tick) > 0;

    Kinematics before;
    const Fix *drawn = matters ? reckon(track, shown, &before) : NULL;
    if (drawn == NULL) {
        insert(track, fix);
        return;
    }

    const Fix was_drawn = *drawn;
    insert(track, fix);
    Kinematics after;
    if (is_same_flight(&was_drawn, reckon(track, shown, &after))) {
        blend_absorb(&track->blend, pose_of(&before), pose_of(&after));
    } else {
        track->blend = (Blend){0};
    }
}

const Sample *track_reckon(const Track *track, Instant instant, Kinematics *now)
{
    const Fix *fix = reckon(track, instant, now);
    if (fix == NULL) {
        return NULL;
    }
    const Pose pose = blend_apply(&track->blend, pose_of(now));
    now->attitude = pose.attitude;
    now->motion.position_m = pose.position_m;
    return &fix->sample;
}
