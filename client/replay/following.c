#include "client/replay/following.h"

#include <string.h>

enum {
    /* For which a pilot's last wreck is still worth watching. */
    MOURNING_TICKS = 3 * TICKS_PER_S,

    /* Going back from this soon after a jump leads to the kill before, and not to the same. */
    SAME_KILL_TICKS = TICKS_PER_S,
};

static bool is_in_match(const Playback *playback, SeatId seat)
{
    if (seat == NO_SEAT) {
        return false;
    }
    const SeatMoment *shown = &playback->moment->seats[seat];
    if (shown->jet.status != JET_WRECKED || !shown->standing.eliminated) {
        return shown->jet.status != JET_ABSENT;
    }
    const Ribbon *ribbon = &playback->ribbons.by_seat[seat];
    return ribbon->count > 0 &&
           ticks_between(ribbon->marks[0].tick, playback->moment->tick) < MOURNING_TICKS;
}

static SeatId flying_after(const Moment *moment, SeatId seat, int step)
{
    const int slots = moment->status.slots;
    for (int steps = 1; steps <= slots; steps++) {
        const SeatId other = (SeatId)((seat + steps * step + 2 * slots) % slots);
        if (moment->seats[other].jet.status == JET_FLYING) {
            return other;
        }
    }
    return NO_SEAT;
}

SeatId following_choose(const Playback *playback)
{
    if (is_in_match(playback, playback->chosen)) {
        return playback->chosen;
    }
    if (is_in_match(playback, playback->followed)) {
        return playback->followed;
    }
    return flying_after(playback->moment, playback->followed, 1);
}

void playback_follow_next(Playback *playback, int step)
{
    playback_follow(playback, flying_after(playback->moment, playback->followed, step));
}

static SeatId seat_of_person(const Moment *moment, const Name *name)
{
    SeatId found = NO_SEAT;
    for (SeatId seat = 0; seat < moment->status.slots; seat++) {
        const Standing *standing = &moment->seats[seat].standing;
        const bool is_named = strcmp(standing->name.text, name->text) == 0;
        if (standing_is_a_persons(standing) && (found == NO_SEAT || is_named)) {
            found = seat;
        }
    }
    return found;
}

/* People join late and leave early, so the middle is the likeliest place to find them. */
void playback_follow_person(Playback *playback, const Name *name)
{
    const Tick first_tick = recording_label(playback->recording)->first_tick;
    const Tick middle = first_tick + (Tick)playback_ticks_in_all(playback) / 2;

    SeatId seat = NO_SEAT;
    if (recording_at(playback->recording, middle, &playback->blended)) {
        seat = seat_of_person(&playback->blended, name);
    }
    playback_follow(playback,
                    (SeatId)(seat != NO_SEAT ? seat : seat_of_person(playback->moment, name)));
}

static bool is_in_kill(SeatId seat, const Kill *kill)
{
    return seat != NO_SEAT && (kill->killer == seat || kill->victim == seat);
}

static const Milestone *kill_after(const Playback *playback, int step, SeatId only)
{
    int count = 0;
    const Milestone *milestones = recording_milestones(playback->recording, &count);
    for (int i = step > 0 ? 0 : count - 1; i >= 0 && i < count; i += step) {
        const Milestone *milestone = &milestones[i];
        const int32_t ahead =
            ticks_between(playback->moment->tick, milestone->tick) - LEAD_IN_TICKS;
        const bool lies_that_way = step > 0 ? ahead > 0 : ahead < -SAME_KILL_TICKS;
        if (lies_that_way && (only == NO_SEAT || is_in_kill(only, &milestone->kill))) {
            return milestone;
        }
    }
    return NULL;
}

bool playback_skip_to_kill(Playback *playback, int step, bool is_loyal)
{
    const SeatId own =
        (SeatId)(playback->chosen != NO_SEAT ? playback->chosen : playback->followed);
    const Milestone *found = kill_after(playback, step, (SeatId)(is_loyal ? own : NO_SEAT));
    if (found == NULL) {
        return false;
    }

    const Kill kill = found->kill;
    playback_seek(playback, found->tick - LEAD_IN_TICKS);
    if (is_in_kill(own, &kill)) {
        playback_follow(playback, own);
    } else {
        playback_follow(playback, (SeatId)(kill.killer != NO_SEAT ? kill.killer : kill.victim));
    }
    return true;
}

const char *playback_bar_to_flying(const Playback *playback)
{
    if (playback->moment->status.phase == PHASE_RESULTS) {
        return "The match is over by now. Go back a little to fly it again.";
    }
    if (playback->followed == NO_SEAT) {
        return "Nobody is flying at this moment.";
    }
    if (playback->moment->seats[playback->followed].standing.eliminated) {
        return "This pilot is out of the match. Go back a little, or follow another.";
    }
    return NULL;
}
