#include "server/match/lobby.h"

#include "server/match/mode.h"
#include "server/match/seats.h"
#include "server/match/sides.h"

void lobby_arrange(Match *match)
{
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        Seat *pilot = &match->seats[seat];
        if (pilot->standing.occupant == OCCUPANT_PERSON) {
            pilot->standing.aircraft = pilot->choice.aircraft;
        }
    }
    if (mode_of(match)->has_sides) {
        sides_assign(match);
    }
}

void lobby_set_ready(Match *match, SeatId seat, bool is_ready)
{
    if (match->status.phase == PHASE_LOBBY) {
        match->seats[seat].standing.is_ready = is_ready;
    }
}

void lobby_set_rules(Match *match, Rules rules, const Catalog *catalog)
{
    const Phase phase = match->status.phase;
    if ((phase != PHASE_LOBBY && phase != PHASE_RESULTS) || rules.map >= catalog->map_count) {
        return;
    }

    MatchSettings *settings = &match->settings;
    settings->modes = (ModeRotation){1, {rules.mode}};
    settings->maps = (MapRotation){1, {catalog->maps[rules.map].id}};
    settings->fill = rules.fill;
    settings->skill = rules.skill;
    seats_refill(match);
    match_open_next(match, catalog);
}
