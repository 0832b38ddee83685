#include "client/session/timeline.h"

enum {
    ESTIMATE_SAMPLES = 48,
    OUTLIERS_BELIEVED = 4,
    LOSS_SAMPLES = 100,

    /* The slow one, and the next, which reads what has piled up. */
    STALL_FRAMES = 2,
};

/* A measurement this far off is a hiccup, unless the next few agree with it. */
#define OUTLIER_TICKS 15.0
#define OUTLIERS_AGREE_TICKS 8.0
#define FIRST_VARIANCE 1.0

#define QUEUED_INPUTS_MIN 2.0
#define SENDING_DEVIATIONS 3.0
#define ARRIVING_DEVIATIONS 2.5

/* At this loss, the delay has grown by one more snapshot to bridge it. */
#define LOSS_BRIDGED 0.02F

#define STEERING_PER_S 2.0
#define STEERING_MAX_TICKS_PER_S 5.0

/* Further off than these, a clock jumps. Late inputs are lost, so being behind is worse. */
#define JUMP_AHEAD_TICKS 8.0
#define JUMP_BACK_TICKS 20.0

/* Packets that waited through a pause of ours say nothing about the network. */
#define STALL_S 0.25

static Estimate estimate_of(double value)
{
    return (Estimate){.mean = value, .variance = FIRST_VARIANCE, .samples = 1};
}

static void estimate_add(Estimate *estimate, double value)
{
    const double error = value - estimate->mean;
    if (fabs(error) > OUTLIER_TICKS) {
        const bool agrees = fabs(value - estimate->last_outlier) < OUTLIERS_AGREE_TICKS;
        estimate->last_outlier = value;
        estimate->outliers = agrees ? estimate->outliers + 1 : 1;
        if (estimate->outliers == OUTLIERS_BELIEVED) {
            *estimate = estimate_of(value);
        }
        return;
    }

    estimate->outliers = 0;
    estimate->samples += estimate->samples < ESTIMATE_SAMPLES;
    estimate->mean += error / estimate->samples;
    estimate->variance += (error * error - estimate->variance) / estimate->samples;
}

static double local_ticks(const Timeline *timeline, double time_s)
{
    return (time_s - timeline->first_s) * TICKS_PER_S;
}

static double wanted_own_offset(const Timeline *timeline)
{
    const double jitter_ticks = SENDING_DEVIATIONS * sqrt(timeline->sending.variance);
    return timeline->sending.mean + fmax(QUEUED_INPUTS_MIN, 1 + jitter_ticks) - 1;
}

static double wanted_shown_offset(const Timeline *timeline)
{
    const double snapshots = 1 + (double)ramp(timeline->loss, 0, LOSS_BRIDGED);
    const double jitter_ticks = ARRIVING_DEVIATIONS * sqrt(timeline->arriving.variance);
    const double delay_ticks = snapshots * SNAPSHOT_TICKS + jitter_ticks;
    return timeline->arriving.mean - fmin(delay_ticks, INTERPOLATION_DELAY_MAX_TICKS);
}

Timeline timeline_start(Tick tick, double asked_s, double now_s)
{
    Timeline timeline = {
        .first_tick = tick,
        .first_s = now_s,
        .now_s = now_s,
        .sending = estimate_of((now_s - asked_s) * TICKS_PER_S + 1),
        .arriving = estimate_of(0),
    };
    timeline.own_offset = wanted_own_offset(&timeline);
    timeline.shown_offset = wanted_shown_offset(&timeline);
    return timeline;
}

static uint16_t stamp_ms(const Timeline *timeline, double time_s)
{
    return (uint16_t)llround((time_s - timeline->first_s) * 1000);
}

static void note_loss(Timeline *timeline, int missed)
{
    const float kept = 1 - 1.0F / LOSS_SAMPLES;
    if (missed < 0) {
        timeline->loss = greater(timeline->loss - (1 - kept), 0);
    } else {
        timeline->loss = (1 - (1 - timeline->loss) * powf(kept, (float)missed)) * kept;
    }
}

void timeline_observe(Timeline *timeline, const Snapshot *snapshot, int missed, double now_s)
{
    note_loss(timeline, missed);

    const double server_ticks = ticks_between(timeline->first_tick, snapshot->tick);
    if (timeline->doubted_frames == 0 && now_s - timeline->now_s < STALL_S) {
        estimate_add(&timeline->arriving, server_ticks - local_ticks(timeline, now_s));
    }

    /* A clock that the server has overtaken flies no tick, so no echo would ever set it right. */
    const double least_offset = server_ticks - local_ticks(timeline, now_s);
    if (timeline->own_offset < least_offset) {
        timeline->sending = estimate_of(least_offset + 1);
        timeline->own_offset = wanted_own_offset(timeline);
    }
    if (snapshot->has_echo) {
        const uint16_t age_ms = (uint16_t)(stamp_ms(timeline, now_s) - snapshot->echo_ms);
        const double sent_s = now_s - age_ms / 1000.0;
        estimate_add(&timeline->sending, server_ticks - local_ticks(timeline, sent_s));
    }
}

void timeline_expect_stall(Timeline *timeline)
{
    timeline->doubted_frames = STALL_FRAMES;
}

static double steer(double offset, double wanted, double elapsed_s)
{
    const double error = wanted - offset;
    if (error > JUMP_AHEAD_TICKS || error < -JUMP_BACK_TICKS) {
        return wanted;
    }
    const double change = fmin(fabs(error) * STEERING_PER_S, STEERING_MAX_TICKS_PER_S) * elapsed_s;
    return offset + copysign(fmin(change, fabs(error)), error);
}

void timeline_advance(Timeline *timeline, double now_s)
{
    const double elapsed_s = now_s - timeline->now_s;
    timeline->now_s = now_s;
    timeline->doubted_frames -= timeline->doubted_frames > 0;
    timeline->own_offset = steer(timeline->own_offset, wanted_own_offset(timeline), elapsed_s);
    timeline->shown_offset =
        steer(timeline->shown_offset, wanted_shown_offset(timeline), elapsed_s);
}

static Instant instant_after(Tick tick, double ticks)
{
    const double whole = floor(ticks);
    return (Instant){tick + (Tick)(int64_t)whole, (float)(ticks - whole)};
}

Instant timeline_own(const Timeline *timeline)
{
    return instant_after(timeline->first_tick,
                         local_ticks(timeline, timeline->now_s) + timeline->own_offset);
}

Instant timeline_shown(const Timeline *timeline)
{
    return instant_after(timeline->first_tick,
                         local_ticks(timeline, timeline->now_s) + timeline->shown_offset);
}

float timeline_lag_ticks(const Timeline *timeline)
{
    return (float)(timeline->own_offset - timeline->shown_offset);
}

float timeline_delay_s(const Timeline *timeline)
{
    return (float)(timeline->arriving.mean - timeline->shown_offset) * TICK_S;
}

float timeline_round_trip_s(const Timeline *timeline)
{
    return (float)fmax(timeline->sending.mean - timeline->arriving.mean, 0) * TICK_S;
}

uint16_t timeline_stamp_ms(const Timeline *timeline)
{
    return stamp_ms(timeline, timeline->now_s);
}

Instant instant_before(Tick tick, float ticks)
{
    return instant_after(tick, -(double)ticks);
}

float ticks_until(Tick tick, Instant instant)
{
    return (float)ticks_between(tick, instant.tick) + instant.fraction;
}
