/* Free for all: everybody respawns, and the most kills win. */
#include "server/match/mode.h"
#include "server/match/spawn.h"

static void line_up(Match *match, const Catalog *catalog)
{
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        if (match->seats[seat].standing.occupant != OCCUPANT_NONE) {
            spawn_near_the_fight(match, seat, catalog);
        }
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

const Mode FFA = {
    .score_limit = 15,
    .time_limit_s = 8 * 60,
    .respawns = true,
    .line_up = line_up,
    .is_decided = is_decided,
    .winner = match_leader,
};
