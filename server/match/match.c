#include "server/match/match.h"

#include "server/match/mode.h"
#include "server/match/seats.h"
#include "server/match/spawn.h"
#include "server/sim/viewpoint.h"

static void begin_phase(Match *match, Phase phase, int seconds)
{
    match->status.phase = phase;
    match->phase_start = match->world.tick;
    match->status.phase_end = match->world.tick + (Tick)(seconds * TICKS_PER_S);
    match->world.weapons_hot = phase == PHASE_PLAY;
}

static int setting_or(int setting, int own)
{
    return setting > 0 ? setting : own;
}

static void begin_match(Match *match, const Catalog *catalog)
{
    match->rng = (Rng){rng_next(&match->seeds)};
    match->world.rng = (Rng){rng_next(&match->rng)};
    match->world.arena = arena_for_seats(match->settings.slots);
    match->status = (MatchStatus){
        .mode = match->settings.mode, .winner = NO_SEAT, .duellists = {NO_SEAT, NO_SEAT}};
    match->world.has_missiles = true;

    const Mode *mode = mode_of(match);
    if (mode->score_limit > 0) {
        const int limit = setting_or(match->settings.score_limit, mode->score_limit);
        match->status.score_limit = (uint16_t)limit;
    }

    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        Standing *standing = &match->seats[seat].standing;
        standing->kills = 0;
        standing->deaths = 0;
        standing->eliminated = false;
        match->world.jets[seat].own.status = JET_ABSENT;
    }
    mode->line_up(match, catalog);
    begin_phase(match, PHASE_WARM_UP, WARM_UP_S);
}

void match_start(Match *match, const MatchSettings *settings, const Catalog *catalog)
{
    match->settings = *settings;
    match->seeds = (Rng){settings->seed};
    match->rng = (Rng){rng_next(&match->seeds)};
    match->world.seat_count = settings->slots;

    for (SeatId seat = 0; seat < settings->slots && seat < settings->fill; seat++) {
        seats_give_to_bot(match, seat);
    }
    begin_match(match, catalog);
}

static void fly_bots(Match *match, Order *orders, const Catalog *catalog)
{
    View view;
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        if (match->seats[seat].standing.occupant == OCCUPANT_BOT) {
            match_view(match, seat, catalog, &view);
            orders[seat] = (Order){.controls = chaser_fly(&match->seats[seat].bot, &view)};
        }
    }
}

static void score(Match *match, const Kill *kill)
{
    Seat *victim = &match->seats[kill->victim];
    victim->respawn = tick_after(match->world.tick, RESPAWN_S);
    if (match->status.phase != PHASE_PLAY) {
        return;
    }

    victim->standing.deaths++;
    victim->standing.eliminated = !mode_of(match)->respawns;
    if (kill->killer != NO_SEAT) {
        match->seats[kill->killer].standing.kills++;
    }
}

static void respawn_the_fallen(Match *match, const Catalog *catalog)
{
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        const bool is_due = match->world.jets[seat].own.status == JET_WRECKED &&
                            ticks_between(match->seats[seat].respawn, match->world.tick) >= 0;
        if (is_due && !match->seats[seat].standing.eliminated) {
            spawn_near_the_fight(match, seat, catalog);
        }
    }
}

static void advance_phase(Match *match, const Catalog *catalog)
{
    const Mode *mode = mode_of(match);
    const bool time_is_up = ticks_between(match->status.phase_end, match->world.tick) >= 0;

    if (match->status.phase == PHASE_WARM_UP && time_is_up) {
        begin_phase(match, PHASE_PLAY,
                    setting_or(match->settings.time_limit_s, mode->time_limit_s));
    } else if (match->status.phase == PHASE_PLAY && (time_is_up || mode->is_decided(match))) {
        match->status.winner = mode->winner(match);
        begin_phase(match, PHASE_RESULTS, RESULTS_S);
    } else if (match->status.phase == PHASE_RESULTS && time_is_up) {
        begin_match(match, catalog);
    }
}

void match_tick(Match *match, Order *orders, const Catalog *catalog)
{
    fly_bots(match, orders, catalog);
    world_step(&match->world, orders, catalog);

    for (int i = 0; i < match->world.kill_count; i++) {
        score(match, &match->world.kills[i]);
    }
    respawn_the_fallen(match, catalog);

    if (match->status.phase == PHASE_PLAY && mode_of(match)->play != NULL) {
        mode_of(match)->play(match);
    }
    advance_phase(match, catalog);
}

void match_view(const Match *match, SeatId seat, const Catalog *catalog, View *view)
{
    world_view(&match->world, seat, match->seats[seat].standing.eliminated, catalog, view);
}

int match_count(const Match *match, Occupant occupant)
{
    int count = 0;
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        count += match->seats[seat].standing.occupant == occupant;
    }
    return count;
}

SeatId match_leader(const Match *match)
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
