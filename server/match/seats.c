#include "server/match/seats.h"

#include "server/match/lobby.h"
#include "server/match/mode.h"
#include "server/match/sides.h"
#include "server/match/spawn.h"

/* Seats alternate sides, so each entry serves two, and the sides are even. */
static const SkillId MIXED_SKILLS[] = {
    SKILL_ROOKIE, SKILL_REGULAR, SKILL_ROOKIE, SKILL_REGULAR, SKILL_ROOKIE, SKILL_VETERAN,
};

enum {
    MIXED_COUNT = sizeof MIXED_SKILLS / sizeof MIXED_SKILLS[0],
};

/* The score starts afresh, but the side and the jet stay, and a life that is spent stays spent. */
static void occupy(Match *match, SeatId seat, Occupant occupant, const Name *name)
{
    const Standing before = match->seats[seat].standing;
    match->seats[seat].standing = (Standing){.occupant = occupant,
                                             .name = *name,
                                             .team = before.team,
                                             .aircraft = before.aircraft,
                                             .eliminated = before.eliminated};
    match->seats[seat].choice = (Choice){.aircraft = before.aircraft};
    match->seats[seat].ticket = ++match->tickets_drawn;
    match->habits[seat] = (Habits){0};

    world_change_pilot(&match->world, seat);
    if (match->status.winner == seat) {
        match->status.winner = NO_SEAT;
    }
}

void seats_set_level(Match *match, SeatId seat, Level level)
{
    Seat *pilot = &match->seats[seat];
    pilot->standing.level = level;
    pilot->bot.skill = academy_skill_at(&match->academy, level);
    pilot->adaptation.opponent = NO_SEAT;
    if (!pilot->standing.is_away) {
        pilot->rating = rating_of_level(level).value;
    }
}

void seats_train_bot(Match *match, SeatId seat, SkillId skill)
{
    Seat *pilot = &match->seats[seat];
    pilot->adaptation = (Adaptation){.person = NO_SEAT, .last_fought = NO_SEAT};
    bot_start(&pilot->bot, &match->academy.skills[skill], rng_next(&match->rng));
    seats_set_level(match, seat, (Level)skill);
}

SkillId seats_mixed_skill(SeatId seat)
{
    return MIXED_SKILLS[seat / SIDES % MIXED_COUNT];
}

static void train_as_set(Match *match, SeatId seat)
{
    const SkillId skill = match->settings.skill;
    seats_train_bot(match, seat, skill < SKILL_LEVELS ? skill : seats_mixed_skill(seat));
    match->seats[seat].adaptation.is_on = skill == SKILL_ADAPTIVE;
    match->seats[seat].adaptation.is_new = true;
}

void seats_set_skill(Match *match, SkillId skill)
{
    match->settings.skill = skill;
    match->status.skill = skill;
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        if (match->seats[seat].standing.occupant == OCCUPANT_BOT) {
            train_as_set(match, seat);
        }
    }
}

void seats_give_to_bot(Match *match, SeatId seat)
{
    const Name name = character_callsign(seat);
    occupy(match, seat, OCCUPANT_BOT, &name);
    match->seats[seat].standing.paint = (uint8_t)(seat % PAINTS);
    train_as_set(match, seat);
}

static void vacate(Match *match, SeatId seat)
{
    occupy(match, seat, OCCUPANT_NONE, &(Name){0});
    match->seats[seat].standing = (Standing){0};
    world_remove(&match->world, seat);
}

void seats_refill(Match *match)
{
    match->owes_refill = false;
    int wanted = match->settings.fill;
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        wanted -= standing_is_a_persons(&match->seats[seat].standing);
    }

    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        const Standing *standing = &match->seats[seat].standing;
        if (standing_is_a_persons(standing)) {
            continue;
        }
        if (wanted > 0) {
            seats_give_to_bot(match, seat);
            wanted--;
        } else if (standing->occupant == OCCUPANT_BOT) {
            vacate(match, seat);
        }
    }
}

static void reseat(Match *match, SeatId seat, const Catalog *catalog)
{
    if (match->status.phase == PHASE_LOBBY) {
        lobby_arrange(match);
    } else {
        mode_of(match)->reseat(match, seat, catalog);
    }
}

/* Lower is better: a bot with a life, on the right side, with no flag, and with few kills. */
static int cost_of_taking(const Match *match, SeatId seat, Team team)
{
    enum {
        FLAG_COST = UINT16_MAX,
        SIDE_COST = 2 * FLAG_COST,
        SPENT_LIFE_COST = 2 * SIDE_COST,
        EMPTY_SEAT_COST = 2 * SPENT_LIFE_COST,
    };

    const Standing *standing = &match->seats[seat].standing;
    if (standing_is_a_persons(standing)) {
        return INT32_MAX;
    }
    if (standing->occupant == OCCUPANT_NONE) {
        return EMPTY_SEAT_COST;
    }
    return standing->kills + (sides_carries_flag(match, seat) ? FLAG_COST : 0) +
           (standing->team != team ? SIDE_COST : 0) + (standing->eliminated ? SPENT_LIFE_COST : 0);
}

static SeatId best_free_seat(const Match *match, Team team)
{
    SeatId best = NO_SEAT;
    int least_cost = INT32_MAX;
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        const int cost = cost_of_taking(match, seat, team);
        if (cost < least_cost) {
            best = seat;
            least_cost = cost;
        }
    }
    return best;
}

static Choice made_valid(Choice choice, const Catalog *catalog)
{
    return (Choice){
        .aircraft = choice.aircraft < catalog->aircraft_count ? choice.aircraft
                                                              : catalog_default_aircraft(catalog),
        .team = choice.team < TEAM_COUNT ? choice.team : TEAM_NONE,
        .paint = choice.paint < PAINTS ? choice.paint : 0,
    };
}

SeatId seats_join(Match *match, const Name *name, Choice choice, const Catalog *catalog)
{
    choice = made_valid(choice, catalog);
    const Team team = mode_of(match)->has_sides ? sides_for_newcomer(match, choice) : TEAM_NONE;
    const SeatId seat = best_free_seat(match, team);
    if (seat == NO_SEAT) {
        return NO_SEAT;
    }

    occupy(match, seat, OCCUPANT_PERSON, name);
    match->seats[seat].standing.team = team;
    match->seats[seat].choice = choice;
    match->seats[seat].rating = RATING_AT_FIRST.value;
    match->seats[seat].form = form_at_first();
    reseat(match, seat, catalog);

    /* It may have found a bot's jet that is fresh enough to exchange. */
    seats_choose(match, seat, choice, catalog);
    return seat;
}

void seats_take_over(Match *match, SeatId seat, const Name *name)
{
    match->seats[seat].standing.occupant = OCCUPANT_PERSON;
    match->seats[seat].standing.name = *name;
    match->seats[seat].rating = RATING_AT_FIRST.value;
    match->seats[seat].form = form_settled_at(match->seats[seat].standing.level);
}

void seats_choose(Match *match, SeatId seat, Choice choice, const Catalog *catalog)
{
    choice = made_valid(choice, catalog);
    match->seats[seat].choice = choice;
    match->seats[seat].standing.paint = choice.paint;
    if (match->status.phase == PHASE_LOBBY) {
        lobby_arrange(match);
        return;
    }

    /* Shields last through the warm-up. */
    OwnJet *jet = &match->world.jets[seat].own;
    const float shield_s = jet->shield_s;
    if (jet->status != JET_FLYING || shield_s <= 0) {
        return;
    }

    if (mode_of(match)->has_sides && choice.team != TEAM_NONE && choice.team != jet->team) {
        mode_of(match)->respawn(match, seat, catalog);
    } else if (choice.aircraft != jet->aircraft) {
        spawn_in_place(match, seat, catalog);
    }

    /* Or else a pilot could stay shielded for ever by changing its mind. */
    jet->shield_s = shield_s;
}

/* A deserted server may stand still, and must not go on showing the last visitor's level. */
static void forget_the_people(Match *match)
{
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        Seat *pilot = &match->seats[seat];
        if (pilot->standing.occupant == OCCUPANT_BOT && pilot->adaptation.is_on) {
            pilot->adaptation.person = NO_SEAT;
            seats_set_level(match, seat, (Level)seats_mixed_skill(seat));
        }
    }
}

void seats_leave(Match *match, SeatId seat, const Catalog *catalog)
{
    const int taken = match->settings.slots - match_count(match, OCCUPANT_NONE);
    if (taken <= match->settings.fill) {
        seats_give_to_bot(match, seat);
    } else {
        vacate(match, seat);
    }
    if (match_count(match, OCCUPANT_PERSON) == 0) {
        forget_the_people(match);
    }
    reseat(match, seat, catalog);
}

void seats_hold(Match *match, SeatId seat)
{
    Standing *standing = &match->seats[seat].standing;
    standing->occupant = OCCUPANT_BOT;
    standing->is_away = true;
    standing->ping_ms = 0;
    train_as_set(match, seat);
}

void seats_reclaim(Match *match, SeatId seat)
{
    Standing *standing = &match->seats[seat].standing;
    standing->occupant = OCCUPANT_PERSON;
    standing->is_away = false;
}
