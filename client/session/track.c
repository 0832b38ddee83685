#include "client/session/track.h"

/* With no news a jet holds its turn, then flies straight, and at last is gone. */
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
static void interpolate(Contact *jet, const Contact *next, float span_s, float share)
{
    const vec3s chord_m = glms_vec3_sub(next->position_m, jet->position_m);
    const float rest = 1 - share;
    vec3s position_m = vec3_along(jet->position_m, chord_m, share * share * (3 - 2 * share));
    position_m = vec3_along(position_m, jet->velocity_mps, span_s * share * rest * rest);
    jet->position_m = vec3_along(position_m, next->velocity_mps, -span_s * share * share * rest);

    const vec3s turn_rad = turn_between(jet->attitude, next->attitude);
    jet->attitude = attitude_turn(jet->attitude, glms_vec3_scale(turn_rad, share));
    jet->velocity_mps = glms_vec3_lerp(jet->velocity_mps, next->velocity_mps, share);
    jet->acceleration_mps2 = glms_vec3_lerp(jet->acceleration_mps2, next->acceleration_mps2, share);
    jet->power = mix(jet->power, next->power, share);
}

static void extrapolate(Contact *jet, vec3s spin_radps, float seconds)
{
    const float turning_s = lesser(seconds, HOLD_TURN_S);
    const Motion last = {jet->position_m, jet->velocity_mps, jet->acceleration_mps2};
    const Motion motion = motion_advance(last, turning_s);

    jet->position_m = vec3_along(motion.position_m, motion.velocity_mps, seconds - turning_s);
    jet->velocity_mps = motion.velocity_mps;
    jet->acceleration_mps2 = motion.acceleration_mps2;
    jet->attitude =
        attitude_turn(jet->attitude, glms_vec3_scale(spin_radps, lesser(seconds, HOLD_SPIN_S)));
}

static vec3s spin_radps(const Fix *earlier, const Fix *later)
{
    if (!is_same_flight(earlier, later)) {
        return glms_vec3_zero();
    }
    const vec3s turn_rad = turn_between(sample_contact(&earlier->sample, NO_SEAT).attitude,
                                        sample_contact(&later->sample, NO_SEAT).attitude);
    return glms_vec3_scale(turn_rad, 1 / seconds_between(earlier, later));
}

static bool reckon(const Track *track, SeatId seat, Instant instant, Contact *contact)
{
    const uint32_t age = age_at(track, instant.tick);
    const Fix *last = fix_at(track, age);
    if (last == NULL || last->sample.fields[FIELD_STATUS] == JET_ABSENT) {
        return false;
    }

    const Fix *next = age > 0 ? fix_at(track, age - 1) : NULL;
    const float since_s = ticks_until(last->tick, instant) * TICK_S;
    *contact = sample_contact(&last->sample, seat);
    if (is_same_flight(last, next)) {
        const Contact later = sample_contact(&next->sample, seat);
        const float span_s = seconds_between(last, next);
        interpolate(contact, &later, span_s, since_s / span_s);
    } else if (contact->status == JET_FLYING) {
        extrapolate(contact, spin_radps(fix_at(track, age + 1), last), lesser(since_s, FORGET_S));
    }
    return since_s < FORGET_S;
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
}

static Pose pose_of(const Contact *contact)
{
    return (Pose){contact->attitude, contact->position_m};
}

void track_add(Track *track, Fix fix, Instant shown)
{
    /* A fix beyond the two that the jet is drawn between moves nothing. */
    const uint32_t age = age_at(track, shown.tick);
    const Fix *next = age > 0 ? fix_at(track, age - 1) : NULL;
    const bool matters = next == NULL || ticks_between(fix.tick, next->tick) > 0;

    Contact before;
    const bool was_drawn = matters && reckon(track, NO_SEAT, shown, &before);
    insert(track, fix);

    Contact after;
    if (was_drawn && reckon(track, NO_SEAT, shown, &after)) {
        const bool flies_on = after.status == JET_FLYING && after.life == before.life;
        if (flies_on) {
            blend_absorb(&track->blend, pose_of(&before), pose_of(&after));
        } else {
            track->blend = (Blend){0};
        }
    }
}

bool track_contact(const Track *track, SeatId seat, Instant instant, Contact *contact)
{
    if (!reckon(track, seat, instant, contact)) {
        return false;
    }
    const Pose pose = blend_apply(&track->blend, pose_of(contact));
    contact->attitude = pose.attitude;
    contact->position_m = pose.position_m;
    return true;
}
