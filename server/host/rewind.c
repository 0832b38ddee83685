/* Going back in a match: the owner's rewind key, and a match that began at a recorded moment. */
#include "server/host/hall.h"
#include "server/match/moments.h"
#include "server/match/seats.h"

static bool is_owner_alone(const Host *host)
{
    return host->is_claimed && count_people(host) + host->absence_count == 1;
}

static Moment *kept_moment(const Past *past, int age)
{
    return &past->moments[(past->next - 1 - age + REWIND_REACH_S) % REWIND_REACH_S];
}

/* A moment from before somebody came or went would seat the wrong pilots. */
static bool holds_this_match(const Host *host)
{
    return is_owner_alone(host) && host->past.serial == host->match.serial &&
           host->past.joins == host->totals.joins;
}

void rewind_note_tick(Host *host)
{
    Past *past = &host->past;
    const Match *match = &host->match;
    if (past->moments == NULL) {
        return;
    }
    if (!holds_this_match(host)) {
        *past = (Past){past->moments, .serial = match->serial, .joins = host->totals.joins};
    }

    const bool is_flown = match->status.phase == PHASE_WARM_UP || match->status.phase == PHASE_PLAY;
    if (is_flown && is_owner_alone(host) && past->ticks++ % TICKS_PER_S == 0) {
        moment_copy(&past->moments[past->next], hall_moment(host));
        past->next = (past->next + 1) % REWIND_REACH_S;
        past->count += past->count < REWIND_REACH_S;
    }
}

static void return_to(Host *host, const Moment *moment)
{
    host_confirm_result(host);
    match_return_to(&host->match, moment, host->catalog);
    host->match.status.is_paused = false;
    reels_follow_match(host);
}

/* Nobody wants to come back as a wreck. */
static bool is_worth_flying(const Moment *moment, SeatId seat)
{
    return seat == NO_SEAT || moment->seats[seat].jet.status == JET_FLYING;
}

void rewind_step_back(Host *host, const Player *owner)
{
    Past *past = &host->past;
    if (past->count == 0 || !holds_this_match(host) || host->match.status.phase == PHASE_LOBBY) {
        return;
    }

    int age = REWIND_STEP_S < past->count ? REWIND_STEP_S : past->count - 1;
    while (age + 1 < past->count && !is_worth_flying(kept_moment(past, age), owner->seat)) {
        age++;
    }
    return_to(host, kept_moment(past, age));
    past->next = (past->next - age + REWIND_REACH_S) % REWIND_REACH_S;
    past->count -= age;
    past->ticks = 1;
}

static bool is_resumed_match(const Host *host)
{
    return host->settings.resumed != NULL && host->match.serial == host->resumed_serial;
}

bool rewind_to_beginning(Host *host)
{
    if (!is_resumed_match(host) || !is_owner_alone(host) || host->totals.joins != 1) {
        return false;
    }
    return_to(host, host->settings.resumed);
    host->past.count = 0;
    host->past.ticks = 0;
    return true;
}

SeatId rewind_seat_newcomer(Host *host, const Name *name)
{
    if (!is_resumed_match(host) || host->is_taken_over) {
        return NO_SEAT;
    }
    host->is_taken_over = true;
    seats_take_over(&host->match, host->settings.resumed_seat, name);
    return host->settings.resumed_seat;
}
