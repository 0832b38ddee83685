#include "server/lab/retrial.h"

#include <stdlib.h>

#include "server/learn/fight.h"
#include "server/match/moments.h"
#include "server/match/seats.h"

enum {
    PUPIL,
    OPPONENT,
};

enum {
    DUEL_TICKS = FIGHT_DEFAULT_S * TICKS_PER_S,
    LEG_TICKS = LEG_S * TICKS_PER_S,

    /* Enough for a duel, and for the rounds that are in the air at its end. */
    KEPT_BEATS = (FIGHT_DEFAULT_S + RESPAWN_S) * TICKS_PER_S / BEAT_TICKS + 1,
};

struct Retrial {
    RetrialRules rules;
    Coach *coach;
    Rng rng;
    Match opening; /* as the play begins */
    Match match;
    Moment now;
    Moment beats[KEPT_BEATS]; /* from any of which the duel can be flown again */
};

static void tick(Match *match, const Catalog *catalog)
{
    Order orders[FIGHTERS] = {0};
    match_tick(match, orders, catalog);
}

Retrial *retrial_create(const RetrialRules *rules)
{
    Retrial *retrial = calloc(1, sizeof *retrial);
    Coach *coach = coach_create();
    if (retrial == NULL || coach == NULL) {
        free(retrial);
        free(coach);
        return NULL;
    }
    retrial->rules = *rules;
    retrial->coach = coach;

    /* Any skill but `mixed` or `adaptive`, under which bots are merciful. */
    MatchSettings settings = MATCH_SETTINGS_DEFAULT;
    settings.slots = FIGHTERS;
    settings.weapons = WEAPONS_GUNS;
    settings.skill = rules->opponent;
    settings.time_limit_s = TIME_LIMIT_MAX_S;
    match_start(&retrial->opening, &settings, rules->academy, rules->catalog);
    while (retrial->opening.status.phase != PHASE_PLAY) {
        tick(&retrial->opening, rules->catalog);
    }
    return retrial;
}

void retrial_destroy(Retrial *retrial)
{
    if (retrial != NULL) {
        free(retrial->coach);
    }
    free(retrial);
}

static void draw_fresh_luck(Retrial *retrial)
{
    Match *match = &retrial->match;
    match->rng.state = rng_next(&retrial->rng);
    match->world.rng.state = rng_next(&retrial->rng);
    seats_train_bot(match, PUPIL, SKILL_ROOKIE);
    seats_train_bot(match, OPPONENT, retrial->rules.opponent);
}

static bool flies(const Match *match, SeatId seat)
{
    return match->world.jets[seat].own.status == JET_FLYING;
}

/* Once a jet is lost, a flight lasts only as long as its last rounds do. */
static int last_tick_after(const Retrial *retrial, int tick_now, int last_tick)
{
    const float rounds_s = lesser(retrial->rules.catalog->cannon.round_life_s, RESPAWN_S - 1);
    const int rounds_end = tick_now + (int)(rounds_s * TICKS_PER_S);
    return retrial->match.world.kill_count > 0 && rounds_end < last_tick ? rounds_end : last_tick;
}

static void line_up(Retrial *retrial)
{
    const Catalog *catalog = retrial->rules.catalog;
    retrial->match = retrial->opening;
    World *world = &retrial->match.world;
    const Lineup lineup = start_draw(START_NEUTRAL, &world->arena, &retrial->rng);
    for (SeatId seat = 0; seat < FIGHTERS; seat++) {
        const Spawn spawn = {catalog_default_aircraft(catalog), TEAM_NONE, lineup.jets[seat]};
        world_spawn(world, seat, spawn, catalog);
        world->jets[seat].own.shield_s = 0;
    }
    draw_fresh_luck(retrial);
}

static bool is_the_pupil(const Standing *standing, SeatId seat, const void *context)
{
    (void)standing;
    (void)context;
    return seat == PUPIL;
}

static Moment *beat_at(Retrial *retrial, Tick tick_of_match)
{
    return &retrial->beats[tick_of_match / BEAT_TICKS % KEPT_BEATS];
}

/* Returns whether the pupil has lost. */
static bool fly_duel(Retrial *retrial)
{
    const RetrialRules *rules = &retrial->rules;
    Match *match = &retrial->match;
    line_up(retrial);
    coach_begin(retrial->coach, (CoachKit){rules->catalog, &match->world.terrain, rules->academy},
                (PilotFilter){is_the_pupil, NULL});

    for (int i = 0, last = DUEL_TICKS; i < last; i++) {
        tick(match, rules->catalog);
        last = last_tick_after(retrial, i, last);
        match_moment(match, &retrial->now);
        coach_follow(retrial->coach, &retrial->now);
        if (retrial->now.tick % BEAT_TICKS == 0) {
            moment_copy(beat_at(retrial, retrial->now.tick), &retrial->now);
        }
        while (coach_think(retrial->coach)) {
        }
    }
    return !flies(match, PUPIL) && flies(match, OPPONENT);
}

/* The pupil is told a course and no more. It flies that with its own pull, aim and trigger. */
static void tell_pupil(Retrial *retrial, const Remedy *remedy, int leg)
{
    Match *match = &retrial->match;
    const OwnJet *jet = &match->world.jets[PUPIL].own;
    const Course course = remedy_course(remedy, leg, &jet->flight,
                                        &retrial->rules.catalog->aircraft[jet->aircraft].airframe,
                                        match->world.jets[OPPONENT].own.flight.position_m);
    tactics_dictate(&match->seats[PUPIL].bot.tactics, course, LEG_S);
}

static bool survives(Retrial *retrial, const Moment *moment, const Remedy *remedy)
{
    Match *match = &retrial->match;
    match_return_to(match, moment, retrial->rules.catalog);
    draw_fresh_luck(retrial);

    int last = RETRIAL_SURVIVAL_S * TICKS_PER_S;
    for (int i = 0; i < last && flies(match, PUPIL); i++) {
        if (i % LEG_TICKS == 0 && i / LEG_TICKS < remedy->leg_count) {
            tell_pupil(retrial, remedy, i / LEG_TICKS);
        }
        tick(match, retrial->rules.catalog);
        last = last_tick_after(retrial, i, last);
    }
    return flies(match, PUPIL);
}

RetrialResult retrial_run(Retrial *retrial, uint64_t seed)
{
    static const Remedy NO_ADVICE = {0};

    retrial->rng = (Rng){seed};
    RetrialResult result = {.was_lost = fly_duel(retrial)};
    const Dossier *dossier = coach_dossier_of(retrial->coach, PUPIL);
    for (int i = 0; result.was_lost && i < dossier->finding_count; i++) {
        const Finding *finding = &dossier->findings[i];
        const Moment *moment = beat_at(retrial, finding->point.tick);
        Survivals *survivals =
            finding->mishap == MISHAP_MISSED_CHANCE ? &result.after_chances : &result.after_deaths;

        survivals->points++;
        for (int flight = 0; flight < retrial->rules.flights; flight++) {
            survivals->advised += survives(retrial, moment, &finding->remedy);
            survivals->unadvised += survives(retrial, moment, &NO_ADVICE);
        }
    }
    return result;
}
