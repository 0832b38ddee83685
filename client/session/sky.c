#include "client/session/sky.h"

enum {
    LATENESS_MAX = SNAPSHOT_WINDOW - BASELINE_AGE_MAX - 1,
};

/* False for a snapshot that came before, is too late to use, or is out of step with the rest. */
static bool receipt_add(Receipt *receipt, Tick tick)
{
    if (receipt->mask == 0) {
        *receipt = (Receipt){tick, 1};
        return true;
    }

    const int32_t ahead_ticks = ticks_between(receipt->newest, tick);
    const int32_t ahead = ahead_ticks / SNAPSHOT_TICKS;
    if (ahead_ticks % SNAPSHOT_TICKS != 0 || ahead < -LATENESS_MAX) {
        return false;
    }
    if (ahead > 0) {
        *receipt = (Receipt){tick, ahead < SNAPSHOT_WINDOW ? receipt->mask << ahead | 1 : 1};
        return true;
    }

    const uint32_t bit = UINT32_C(1) << -ahead;
    const bool is_new = (receipt->mask & bit) == 0;
    receipt->mask |= bit;
    return is_new;
}

static bool restore(const Sky *sky, const BodyNews *news, Tick tick, Sample *sample)
{
    *sample = news->in_sight ? news->residual : (Sample){0};
    if (!news->in_sight || news->baseline_age == 0) {
        return true;
    }

    const int age_ticks = news->baseline_age * SNAPSHOT_TICKS;
    const Sample *baseline = track_sample(&sky->tracks[news->body], tick - (Tick)age_ticks);
    if (baseline != NULL) {
        *sample = sample_restore(&news->residual, baseline, age_ticks);
    }
    return baseline != NULL;
}

bool sky_accept(Sky *sky, const Snapshot *snapshot, const Catalog *catalog, Instant shown)
{
    Sample samples[SNAPSHOT_BODIES_MAX];
    for (int i = 0; i < snapshot->body_count; i++) {
        if (!restore(sky, &snapshot->bodies[i], snapshot->tick, &samples[i]) ||
            !sample_is_valid(&samples[i], catalog)) {
            return false;
        }
    }
    if (!receipt_add(&sky->receipt, snapshot->tick)) {
        return false;
    }

    for (int i = 0; i < snapshot->body_count; i++) {
        const BodyId body = snapshot->bodies[i].body;
        track_add(&sky->tracks[body], (Fix){snapshot->tick, samples[i]}, shown);
        if (body >= body_of_jet(sky->seat_count)) {
            sky->seat_count = (SeatId)(body / BODIES_PER_SEAT + 1);
        }
    }
    return true;
}

void sky_fade_blends(Sky *sky, float elapsed_s)
{
    for (BodyId body = 0; body < body_of_jet(sky->seat_count); body++) {
        blend_fade(&sky->tracks[body].blend, elapsed_s);
    }
}

void sky_show(const Sky *sky, Instant instant, View *view)
{
    view->contact_count = 0;
    view->missile_count = 0;
    for (SeatId seat = 0; seat < sky->seat_count; seat++) {
        Kinematics now;
        const Sample *jet = track_reckon(&sky->tracks[body_of_jet(seat)], instant, &now);
        if (jet != NULL && seat != view->seat) {
            Contact *contact = &view->contacts[view->contact_count++];
            *contact = sample_jet(jet, now, seat);
            contact->foe = teams_are_foes(view->self.team, contact->team);
        }

        for (int rail = 0; rail < MISSILES_PER_SEAT; rail++) {
            const Sample *missile =
                track_reckon(&sky->tracks[body_of_missile(seat, rail)], instant, &now);
            if (missile != NULL) {
                view->missiles[view->missile_count++] = sample_missile(missile, now, seat, rail);
            }
        }
    }
}
