/* Free for all: everybody respawns, and the most kills win. */
#include "server/match/mode.h"
#include "server/match/score.h"
#include "server/match/spawn.h"

static void line_up(Match *match, const Catalog *catalog)
{
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        if (match->seats[seat].standing.occupant != OCCUPANT_NONE) {
            spawn_anywhere(match, seat, catalog);
        }
    }
}

/* A person gets a fresh jet, and a bot flies on in the one that it finds. */
static void reseat(Match *match, SeatId seat, const Catalog *catalog)
{
    if (match->seats[seat].standing.occupant == OCCUPANT_PERSON) {
        spawn_anywhere(match, seat, catalog);
    }
}

static bool is_decided(const Match *match)
{
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        if (match->seats[seat].standing.kills >= match->status.score_limit) {
            return true;
        }
    }
    return false;
}

static void finish(Match *match)
{
    match->status.winner = score_leader(match);
}

const Mode FFA = {
    .score_limit = 15,
    .time_limit_s = 8 * 60,
    .arena = arena_for_seats,
    .line_up = line_up,
    .respawn = spawn_anywhere,
    .reseat = reseat,
    .is_decided = is_decided,
    .finish = finish,
};
