#include "server/match/seats.h"

#include <stdio.h>

#include "server/match/mode.h"
#include "server/match/spawn.h"

static const char *const CALLSIGNS[] = {
    "Kestrel", "Magpie", "Osprey", "Shrike",  "Petrel", "Harrier", "Merlin", "Skua",
    "Raven",   "Swift",  "Gannet", "Goshawk", "Tern",   "Condor",  "Heron",  "Kite",
    "Jackdaw", "Fulmar", "Egret",  "Buzzard", "Plover", "Saker",   "Wren",   "Curlew",
};

enum {
    CALLSIGN_COUNT = sizeof CALLSIGNS / sizeof CALLSIGNS[0],
};

static Name callsign_of(SeatId seat)
{
    Name name = {0};
    const char *callsign = CALLSIGNS[seat % CALLSIGN_COUNT];
    if (seat < CALLSIGN_COUNT) {
        snprintf(name.text, sizeof name.text, "%s", callsign);
    } else {
        snprintf(name.text, sizeof name.text, "%s %d", callsign, seat / CALLSIGN_COUNT + 1);
    }
    return name;
}

/* The score starts afresh, but a life that is spent stays spent. */
static void occupy(Match *match, SeatId seat, Occupant occupant, const Name *name)
{
    Standing *standing = &match->seats[seat].standing;
    *standing = (Standing){.occupant = occupant, .name = *name, .eliminated = standing->eliminated};
    world_change_pilot(&match->world, seat);
    if (match->status.winner == seat) {
        match->status.winner = NO_SEAT;
    }
}

void seats_give_to_bot(Match *match, SeatId seat)
{
    const Name name = callsign_of(seat);
    occupy(match, seat, OCCUPANT_BOT, &name);
    match->seats[seat].bot = chaser_create(FLAWS_OF_A_PERSON, rng_next(&match->rng));
}

/* Lower is better: a bot that still has a life, then the one whose going disturbs least. */
static int cost_of_taking(const Standing *standing)
{
    const int spent_life = 2 * UINT16_MAX;
    switch (standing->occupant) {
    case OCCUPANT_BOT:
        return standing->kills + (standing->eliminated ? spent_life : 0);
    case OCCUPANT_NONE:
        return 2 * spent_life;
    default:
        return INT32_MAX;
    }
}

static SeatId best_free_seat(const Match *match)
{
    SeatId best = NO_SEAT;
    int least_cost = INT32_MAX;
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        const int cost = cost_of_taking(&match->seats[seat].standing);
        if (cost < least_cost) {
            best = seat;
            least_cost = cost;
        }
    }
    return best;
}

SeatId seats_join(Match *match, const Name *name, Choice choice, const Catalog *catalog)
{
    const SeatId seat = best_free_seat(match);
    if (seat == NO_SEAT) {
        return NO_SEAT;
    }

    occupy(match, seat, OCCUPANT_PERSON, name);
    seats_choose(match, seat, choice, catalog);
    const bool has_jet = match->world.jets[seat].own.status == JET_FLYING;
    const bool is_alone = match_count(match, OCCUPANT_NONE) == match->settings.slots - 1;

    if (mode_of(match)->respawns || (is_alone && !has_jet)) {
        match->seats[seat].standing.eliminated = false;
        spawn_near_the_fight(match, seat, catalog);
    } else if (!has_jet && match->status.phase == PHASE_WARM_UP) {
        mode_of(match)->line_up(match, catalog);
    } else {
        match->seats[seat].standing.eliminated = !has_jet;
    }
    return seat;
}

void seats_choose(Match *match, SeatId seat, Choice choice, const Catalog *catalog)
{
    if (choice.aircraft < catalog->aircraft_count) {
        match->seats[seat].choice = choice;
    }
}

void seats_leave(Match *match, SeatId seat)
{
    const int taken = match->settings.slots - match_count(match, OCCUPANT_NONE);
    if (taken <= match->settings.fill) {
        seats_give_to_bot(match, seat);
        return;
    }

    occupy(match, seat, OCCUPANT_NONE, &(Name){0});
    match->seats[seat].standing.eliminated = false;
    world_remove(&match->world, seat);
}
