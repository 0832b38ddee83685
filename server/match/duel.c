/* Duel: two pilots fight rounds from opposite corners while the rest queue. The winner stays on. */
#include "server/match/mode.h"
#include "server/match/score.h"
#include "server/match/spawn.h"

#define HALF_WIDTH_M 2600.0F

/* Seconds into a round. The arena shrinks to nothing, so that running away wins no time. */
#define CLOSING_BEGINS_S 60.0F
#define CLOSING_ENDS_S 150.0F

static Arena arena(int seats)
{
    Arena small = arena_for_seats(seats);
    small.half_width_m = HALF_WIDTH_M;
    return small;
}

/* People come before bots, and otherwise the longest wait comes first. */
static bool comes_before(const Seat *a, const Seat *b)
{
    if (standing_is_a_persons(&a->standing) != standing_is_a_persons(&b->standing)) {
        return standing_is_a_persons(&a->standing);
    }
    return a->ticket < b->ticket;
}

static bool is_waiting(const Match *match, SeatId seat)
{
    return match->seats[seat].standing.occupant != OCCUPANT_NONE &&
           seat != match->status.duellists[0] && seat != match->status.duellists[1];
}

static int count_waiting_before(const Match *match, SeatId seat)
{
    int count = 0;
    for (SeatId other = 0; other < match->settings.slots; other++) {
        count +=
            is_waiting(match, other) && comes_before(&match->seats[other], &match->seats[seat]);
    }
    return count;
}

static void number_the_queue(Match *match)
{
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        Standing *standing = &match->seats[seat].standing;
        standing->eliminated = is_waiting(match, seat);
        standing->queue_place =
            standing->eliminated ? (uint16_t)(1 + count_waiting_before(match, seat)) : 0;
    }
}

static SeatId head_of_the_queue(const Match *match)
{
    SeatId head = NO_SEAT;
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        if (is_waiting(match, seat) &&
            (head == NO_SEAT || comes_before(&match->seats[seat], &match->seats[head]))) {
            head = seat;
        }
    }
    return head;
}

static bool has_both_duellists(const Match *match)
{
    return match->status.duellists[0] != NO_SEAT && match->status.duellists[1] != NO_SEAT;
}

static void begin_round(Match *match, const Catalog *catalog)
{
    SeatId present[SIDES];
    int count = 0;
    for (int side = 0; side < SIDES; side++) {
        if (match->status.duellists[side] != NO_SEAT) {
            present[count++] = match->status.duellists[side];
        }
    }

    match->round_start = match->world.tick;
    match->world.arena.half_width_m = HALF_WIDTH_M;
    match->world.weapons_hot = match->status.phase == PHASE_PLAY;
    spawn_round_the_edge(match, present, count, catalog);

    /* Or else most rounds are over before the two have met. The rails refill as usual. */
    for (int i = 0; i < count; i++) {
        match->world.jets[present[i]].own.missiles.count = 0;
    }
}

static void line_up(Match *match, const Catalog *catalog)
{
    for (int side = 0; side < SIDES; side++) {
        match->status.duellists[side] = head_of_the_queue(match);
    }
    match->is_forfeit = false;
    number_the_queue(match);
    begin_round(match, catalog);
}

/* The loser's wait for a new jet is the pause between rounds. */
static void respawn(Match *match, SeatId seat, const Catalog *catalog)
{
    if (match->status.phase == PHASE_RESULTS) {
        spawn_anywhere(match, seat, catalog);
    } else {
        begin_round(match, catalog);
    }
}

static bool is_between_people(const Match *match)
{
    const SeatId *duellists = match->status.duellists;
    return has_both_duellists(match) &&
           standing_is_a_persons(&match->seats[duellists[0]].standing) &&
           standing_is_a_persons(&match->seats[duellists[1]].standing);
}

static void reseat(Match *match, SeatId seat, const Catalog *catalog)
{
    for (int side = 0; side < SIDES; side++) {
        if (match->status.duellists[side] == seat) {
            match->status.duellists[side] = NO_SEAT;
            match->is_forfeit = true;
            world_remove(&match->world, seat);
        }
    }

    const bool is_challenger =
        match->seats[seat].standing.occupant == OCCUPANT_PERSON && !is_between_people(match);
    const Phase phase = match->status.phase;
    if ((is_challenger && phase != PHASE_RESULTS) ||
        (match->is_forfeit && phase == PHASE_WARM_UP)) {
        match_restart(match, catalog);
    } else {
        number_the_queue(match);
    }
}

/* With both down at once, it goes to neither. */
static void end_round(Match *match, const bool is_flying[SIDES])
{
    SeatId winner = NO_SEAT;
    for (int side = 0; side < SIDES; side++) {
        if (is_flying[side]) {
            winner = match->status.duellists[side];
            match->status.side_scores[side]++;
        }
    }
    match->world.weapons_hot = false;
    match_announce(match, ANNOUNCE_ROUND_ENDED, TEAM_NONE, winner);
}

static void play(Match *match)
{
    if (!has_both_duellists(match) || !match->world.weapons_hot) {
        return;
    }

    bool is_flying[SIDES];
    for (int side = 0; side < SIDES; side++) {
        is_flying[side] = match->world.jets[match->status.duellists[side]].own.status == JET_FLYING;
    }
    if (!is_flying[0] || !is_flying[1]) {
        end_round(match, is_flying);
        return;
    }

    const float fought_s = (float)ticks_between(match->round_start, match->world.tick) * TICK_S;
    const float open = ramp(fought_s, CLOSING_ENDS_S, CLOSING_BEGINS_S);
    match->world.arena.half_width_m = roundf(HALF_WIDTH_M * open);
}

static bool is_decided(const Match *match)
{
    return match->is_forfeit || score_side_has_won(match);
}

static SeatId winner_of(const Match *match)
{
    const SeatId *duellists = match->status.duellists;
    if (match->is_forfeit) {
        return duellists[duellists[0] == NO_SEAT];
    }

    const Team ahead = score_leading_side(match);
    if (ahead == TEAM_NONE) {
        return NO_SEAT;
    }
    return duellists[team_side(ahead)];
}

/* The winner keeps a ticket that is older than any in the queue. After a draw, both go to the back.
 */
static void finish(Match *match)
{
    match->status.winner = winner_of(match);
    match->world.arena.half_width_m = HALF_WIDTH_M;
    for (int side = 0; side < SIDES; side++) {
        const SeatId seat = match->status.duellists[side];
        if (seat != NO_SEAT && seat != match->status.winner) {
            match->seats[seat].ticket = ++match->tickets_drawn;
        }
    }
}

const Mode DUEL = {
    .score_limit = 3,
    .time_limit_s = 15 * 60,
    .arena = arena,
    .line_up = line_up,
    .respawn = respawn,
    .reseat = reseat,
    .play = play,
    .is_decided = is_decided,
    .finish = finish,
};
