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
    const Sample *baseline = NULL;
    if (news->baseline_age > 0) {
        const Tick then = tick - (Tick)(news->baseline_age * SNAPSHOT_TICKS);
        baseline = track_sample(&sky->tracks[news->body], then);
        if (baseline == NULL) {
            return false;
        }
    }
    *sample = body_news_sample(news, baseline);
    return true;
}

bool sky_accept(Sky *sky, const Snapshot *snapshot, const Catalog *catalog, Instant shown)
{
    const int count = snapshot->tidings.count;
    BodyNews news[TIDINGS_BODIES_MAX];
    Sample samples[TIDINGS_BODIES_MAX];
    if (!tidings_read(&snapshot->tidings, news)) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        if (!restore(sky, &news[i], snapshot->tick, &samples[i]) ||
            !sample_is_valid(&samples[i], catalog)) {
            return false;
        }
    }
    if (!receipt_add(&sky->receipt, snapshot->tick)) {
        return false;
    }

    for (int i = 0; i < count; i++) {
        track_add(&sky->tracks[news[i].body], (Fix){snapshot->tick, samples[i]}, shown);
        body_set_add(&sky->followed, news[i].body);
    }
    return true;
}

void sky_advance(Sky *sky, Instant shown, float elapsed_s)
{
    const float share_left = blend_share_left(elapsed_s);
    BodySet bodies = sky->followed;
    BodyId body = 0;
    while (body_set_take(&bodies, &body)) {
        Track *track = &sky->tracks[body];
        if (track_has_lapsed(track, shown)) {
            track->blend = (Blend){0};
            body_set_remove(&sky->followed, body);
        } else {
            blend_fade(&track->blend, share_left);
        }
    }
}

static void show_jets(const Sky *sky, Instant instant, View *view)
{
    view->contact_count = 0;
    SeatSet seats = sky->followed.by_place[PLACE_OF_JET];
    SeatId seat = NO_SEAT;
    while (seat_set_take(&seats, &seat)) {
        Kinematics now;
        const Sample *jet = track_reckon(&sky->tracks[body_of_jet(seat)], instant, &now);
        if (jet != NULL && seat != view->seat) {
            Contact *contact = &view->contacts[view->contact_count++];
            *contact = sample_jet(jet, now, seat);
            contact->foe = teams_are_foes(view->self.team, contact->team);
        }
    }
}

static void show_missiles(const Sky *sky, Instant instant, View *view)
{
    view->missile_count = 0;
    SeatSet shooters = body_set_shooters(&sky->followed);
    SeatId seat = NO_SEAT;
    while (seat_set_take(&shooters, &seat)) {
        for (int rail = 0; rail < MISSILES_PER_SEAT; rail++) {
            Kinematics now;
            const Sample *missile =
                track_reckon(&sky->tracks[body_of_missile(seat, rail)], instant, &now);
            if (missile != NULL) {
                view->missiles[view->missile_count++] = sample_missile(missile, now, seat, rail);
            }
        }
    }
}

void sky_show(const Sky *sky, Instant instant, View *view)
{
    show_jets(sky, instant, view);
    show_missiles(sky, instant, view);
}
