/* Elimination: one life each in an arena that closes in, and the last jet flying wins. */
#include "server/match/mode.h"
#include "server/match/spawn.h"

/* Shares of the time limit. The arena is gone before the time is, so somebody nearly always wins.
 */
#define CLOSING_BEGINS 0.15F
#define CLOSING_ENDS 0.9F

static void close_in(Match *match)
{
    const float played = (float)ticks_between(match->phase_start, match->world.tick) /
                         (float)ticks_between(match->phase_start, match->status.phase_end);
    const float open = ramp(played, CLOSING_ENDS, CLOSING_BEGINS);
    const float whole_m = arena_for_seats(match->settings.slots).half_width_m;
    match->world.arena.half_width_m = roundf(whole_m * open);
}

static int count_survivors(const Match *match)
{
    int survivors = 0;
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        const Standing *standing = &match->seats[seat].standing;
        survivors += standing->occupant != OCCUPANT_NONE && !standing->eliminated;
    }
    return survivors;
}

/* Somebody who is alone on the server may fly until company comes. */
static bool is_decided(const Match *match)
{
    const int pilots = match->settings.slots - match_count(match, OCCUPANT_NONE);
    const int survivors = count_survivors(match);
    return survivors <= 1 && survivors < pilots;
}

static SeatId winner(const Match *match)
{
    if (count_survivors(match) != 1) {
        return NO_SEAT;
    }
    return match_leader(match);
}

const Mode ELIMINATION = {
    .time_limit_s = 5 * 60,
    .line_up = spawn_round_the_edge,
    .play = close_in,
    .is_decided = is_decided,
    .winner = winner,
};
