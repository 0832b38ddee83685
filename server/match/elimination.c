/* Elimination: one life each in an arena that closes in, and the last jet flying wins. */
#include "server/match/mode.h"
#include "server/match/score.h"
#include "server/match/spawn.h"

/* Shares of the time limit. The arena is gone before the time is, so somebody nearly always wins.
 */
#define CLOSING_BEGINS 0.15F
#define CLOSING_ENDS 0.9F

static void line_up(Match *match, const Catalog *catalog)
{
    SeatId shuffled[SEATS_MAX] = {0};
    int count = 0;
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        if (match->seats[seat].standing.occupant != OCCUPANT_NONE) {
            const int place = rng_below(&match->rng, count + 1);
            shuffled[count++] = shuffled[place];
            shuffled[place] = seat;
        }
    }

    match->world.arena = arena_for_seats(match->settings.slots);
    spawn_round_the_edge(match, shuffled, count, catalog);
}

/* Once play has begun, a newcomer takes over the jet that it finds, and without one waits for the
 * next match. */
static void reseat(Match *match, SeatId seat, const Catalog *catalog)
{
    Standing *standing = &match->seats[seat].standing;
    const bool is_warming_up = match->status.phase == PHASE_WARM_UP;
    const bool has_jet = match->world.jets[seat].own.status == JET_FLYING;
    if (standing->occupant != OCCUPANT_PERSON || (has_jet && !is_warming_up)) {
        return;
    }

    const bool is_alone = match_count(match, OCCUPANT_NONE) == match->settings.slots - 1;
    if (is_warming_up) {
        line_up(match, catalog);
    } else if (is_alone) {
        match_restart(match, catalog);
    } else {
        standing->eliminated = true;
    }
}

static void eliminate(Match *match, const Kill *kill)
{
    match->seats[kill->victim].standing.eliminated = true;
}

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

static void finish(Match *match)
{
    if (count_survivors(match) == 1) {
        match->status.winner = score_leader(match);
    }
}

const Mode ELIMINATION = {
    .time_limit_s = 5 * 60,
    .arena = arena_for_seats,
    .line_up = line_up,
    .respawn = spawn_anywhere,
    .reseat = reseat,
    .score = eliminate,
    .play = close_in,
    .is_decided = is_decided,
    .finish = finish,
};
