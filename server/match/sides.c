#include "server/match/sides.h"

#include "server/match/score.h"
#include "server/sim/damage.h"
#include "server/sim/missiles.h"

static int count_on(const Match *match, Team team, Occupant occupant)
{
    int count = 0;
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        const Standing *standing = &match->seats[seat].standing;
        count += standing->team == team && standing->occupant == occupant;
    }
    return count;
}

/* By how many the side outnumbers the other in this kind of pilot. */
static int lead_in(const Match *match, Team team, Occupant occupant)
{
    return count_on(match, team, occupant) - count_on(match, team_opposite(team), occupant);
}

static int lead_of(const Match *match, Team team)
{
    return lead_in(match, team, OCCUPANT_PERSON) + lead_in(match, team, OCCUPANT_BOT);
}

static Team smaller_side(const Match *match)
{
    return lead_of(match, TEAM_BLUE) > 0 ? TEAM_RED : TEAM_BLUE;
}

Team sides_for_newcomer(const Match *match, Choice choice)
{
    if (choice.team != TEAM_NONE) {
        return choice.team;
    }
    return lead_in(match, TEAM_BLUE, OCCUPANT_PERSON) > 0 ? TEAM_RED : TEAM_BLUE;
}

bool sides_carries_flag(const Match *match, SeatId seat)
{
    for (int side = 0; side < match->world.flag_count; side++) {
        if (match->world.flags[side].carrier == seat) {
            return true;
        }
    }
    return false;
}

void sides_assign(Match *match)
{
    Seat *const end = match->seats + match->settings.slots;
    for (Seat *seat = match->seats; seat < end; seat++) {
        seat->standing.team = seat->choice.team;
    }
    for (Seat *seat = match->seats; seat < end; seat++) {
        if (seat->standing.occupant == OCCUPANT_PERSON) {
            seat->standing.team = sides_for_newcomer(match, seat->choice);
        }
    }
    for (Seat *seat = match->seats; seat < end; seat++) {
        if (seat->standing.occupant == OCCUPANT_BOT) {
            seat->standing.team = smaller_side(match);
        }
    }
}

void sides_line_up(Match *match, const Catalog *catalog)
{
    sides_assign(match);
    spawn_abreast(match, TEAM_BLUE, catalog);
    spawn_abreast(match, TEAM_RED, catalog);
}

/* What it did to its foes must not count as done to friends. */
static void change_sides(Match *match, SeatId seat)
{
    Standing *standing = &match->seats[seat].standing;
    standing->team = team_opposite(standing->team);
    missiles_forget(&match->world, seat);
    damage_forget(&match->world, seat);
}

/* The one whose going disturbs least: wrecked, or else newest in the air. Never a flag's carrier.
 */
static SeatId spare_bot(const Match *match, Team team)
{
    SeatId best = NO_SEAT;
    int32_t least_ticks = INT32_MAX;
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        const Standing *standing = &match->seats[seat].standing;
        const Jet *jet = &match->world.jets[seat];
        const int32_t aloft_ticks =
            jet->own.status == JET_FLYING ? ticks_between(jet->spawned, match->world.tick) : -1;
        if (standing->occupant == OCCUPANT_BOT && standing->team == team &&
            aloft_ticks < least_ticks && !sides_carries_flag(match, seat)) {
            best = seat;
            least_ticks = aloft_ticks;
        }
    }
    return best;
}

static void even_up(Match *match, Zone zone, const Catalog *catalog)
{
    const Team larger = team_opposite(smaller_side(match));
    while (lead_of(match, larger) > 1) {
        const SeatId bot = spare_bot(match, larger);
        if (bot == NO_SEAT) {
            return;
        }
        change_sides(match, bot);
        spawn_within(match, bot, zone, catalog);
    }
}

/* A pilot with no wish of its own crosses over once the bots cannot make up the difference. */
static bool is_to_cross(const Match *match, const Seat *seat)
{
    if (seat->choice.team != TEAM_NONE) {
        return seat->choice.team != seat->standing.team;
    }
    return lead_of(match, seat->standing.team) > 1;
}

void sides_respawn(Match *match, SeatId seat, Zone zone, const Catalog *catalog)
{
    if (is_to_cross(match, &match->seats[seat])) {
        change_sides(match, seat);
    }
    spawn_within(match, seat, zone, catalog);
    even_up(match, zone, catalog);
}

void sides_reseat(Match *match, SeatId seat, Zone zone, const Catalog *catalog)
{
    if (match->seats[seat].standing.occupant == OCCUPANT_PERSON) {
        spawn_within(match, seat, zone, catalog);
    }
    even_up(match, zone, catalog);
}

void sides_finish(Match *match)
{
    match->status.winning_team = score_leading_side(match);
}
