/* Teams: two sides, and the first to the limit of kills wins. */
#include "server/match/mode.h"
#include "server/match/score.h"
#include "server/match/sides.h"

static const Zone OWN_HALF = {.nearest = 0.1F, .furthest = 0.8F};

static void respawn(Match *match, SeatId seat, const Catalog *catalog)
{
    sides_respawn(match, seat, OWN_HALF, catalog);
}

static void reseat(Match *match, SeatId seat, const Catalog *catalog)
{
    sides_reseat(match, seat, OWN_HALF, catalog);
}

/* Whoever shot it down, the point goes to the victim's foes. So a friend's death costs the side. */
static void score(Match *match, const Kill *kill)
{
    if (kill->killer != NO_SEAT) {
        const Team foes = team_opposite(match->seats[kill->victim].standing.team);
        match->status.side_scores[team_side(foes)]++;
    }
}

const Mode TEAMS = {
    .score_limit = 40,
    .limit_grows = true,
    .time_limit_s = 10 * 60,
    .has_sides = true,
    .arena = arena_for_seats,
    .line_up = sides_line_up,
    .respawn = respawn,
    .reseat = reseat,
    .score = score,
    .is_decided = score_side_has_won,
    .finish = sides_finish,
};
