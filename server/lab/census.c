#include "server/lab/census.h"

#include "server/match/score.h"

static int sum(const int *counts, int length)
{
    int total = 0;
    for (int i = 0; i < length; i++) {
        total += counts[i];
    }
    return total;
}

static bool has_just_launched(const World *world, SeatId seat)
{
    for (int i = 0; i < MISSILES_PER_SEAT; i++) {
        const Rail *rail = &world->rails[seat][i];
        if (rail->is_launched && !rail->missile.has_ended && rail->age_s <= TICK_S) {
            return true;
        }
    }
    return false;
}

static void follow_life(Census *census, const World *world, SeatId seat)
{
    const Jet *jet = &world->jets[seat];
    Life *life = &census->lives[seat];
    if (life->number != jet->own.life) {
        census->first_shots[FIRST_SHOT_TICKS_MAX] += life->awaits_a_shot;
        *life = (Life){jet->own.life, jet->own.rounds_fired, .awaits_a_shot = true};
    }
    if (!life->awaits_a_shot) {
        return;
    }

    const int32_t age_ticks = ticks_between(jet->spawned, world->tick);
    if (jet->own.rounds_fired != life->rounds_before || has_just_launched(world, seat)) {
        census->first_shots[age_ticks]++;
        life->awaits_a_shot = false;
    } else if (jet->own.status != JET_FLYING || age_ticks >= FIRST_SHOT_TICKS_MAX) {
        census->first_shots[FIRST_SHOT_TICKS_MAX]++;
        life->awaits_a_shot = false;
    }
}

static void count_deaths(Census *census, const Match *match)
{
    for (int i = 0; i < match->world.kill_count; i++) {
        const Kill *kill = &match->world.kills[i];
        census->deaths[kill->cause]++;
        census->kills[kill->cause] += score_is_earned(match, kill->killer, kill->victim);
    }
}

bool census_play(Census *census, Match *match, Tick end, const Catalog *catalog)
{
    Order *orders = census->orders;
    while (match->status.phase != PHASE_RESULTS && ticks_between(match->world.tick, end) > 0) {
        const bool deaths_count = match->world.weapons_hot;
        if (census->conduct != NULL) {
            conduct_watch(census->conduct, match, orders, catalog);
        }
        match_tick(match, orders, catalog);

        if (deaths_count) {
            count_deaths(census, match);
        }
        for (int i = 0; i < match->announcement_count; i++) {
            census->captures += match->announcements[i].kind == ANNOUNCE_FLAG_CAPTURED;
        }
        for (SeatId seat = 0; seat < match->settings.slots; seat++) {
            follow_life(census, &match->world, seat);
        }
    }
    return match->status.phase == PHASE_RESULTS;
}

int census_deaths(const Census *census)
{
    return sum(census->deaths, DEATH_CAUSE_COUNT);
}

int census_kills(const Census *census)
{
    return sum(census->kills, DEATH_CAUSE_COUNT);
}

int census_crashes(const Census *census)
{
    return census->deaths[DEATH_CRASH] + census->deaths[DEATH_COLLISION];
}

double census_first_shot_s(const Census *census)
{
    const int lives = sum(census->first_shots, FIRST_SHOT_TICKS_MAX + 1);
    int sooner = 0;
    for (int ticks = 0; lives > 0 && ticks < FIRST_SHOT_TICKS_MAX; ticks++) {
        sooner += census->first_shots[ticks];
        if (2 * sooner >= lives) {
            return (double)ticks / TICKS_PER_S;
        }
    }
    return (double)NAN;
}
