#include "server/match/score.h"

#include "server/match/mode.h"

bool score_is_earned(const Match *match, SeatId seat, SeatId victim)
{
    return seat != NO_SEAT &&
           teams_are_foes(match->seats[seat].standing.team, match->seats[victim].standing.team);
}

void score_kill(Match *match, const Kill *kill)
{
    match->seats[kill->victim].standing.deaths++;

    if (score_is_earned(match, kill->killer, kill->victim)) {
        match->seats[kill->killer].standing.kills++;
    } else if (kill->killer != NO_SEAT && match->seats[kill->killer].standing.kills > 0) {
        match->seats[kill->killer].standing.kills--;
    }
    if (score_is_earned(match, kill->assistant, kill->victim)) {
        match->seats[kill->assistant].standing.assists++;
    }

    if (mode_of(match)->score != NULL) {
        mode_of(match)->score(match, kill);
    }
}

SeatId score_leader(const Match *match)
{
    SeatId leader = NO_SEAT;
    const Standing *best = NULL;
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        const Standing *standing = &match->seats[seat].standing;
        if (standing->occupant == OCCUPANT_NONE) {
            continue;
        }

        const int order = best == NULL ? -1 : standing_compare(standing, best);
        if (order < 0) {
            leader = seat;
            best = standing;
        } else if (order == 0) {
            leader = NO_SEAT;
        }
    }
    return leader;
}

Team score_leading_side(const Match *match)
{
    const uint16_t *scores = match->status.side_scores;
    return scores[0] == scores[1] ? TEAM_NONE : team_of_side(scores[1] > scores[0]);
}

bool score_side_has_won(const Match *match)
{
    const MatchStatus *status = &match->status;
    return status->side_scores[0] >= status->score_limit ||
           status->side_scores[1] >= status->score_limit;
}
