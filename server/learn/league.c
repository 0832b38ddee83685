#include "server/learn/league.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

#include "common/sys/parallel.h"
#include "server/learn/contest.h"
#include "server/learn/observer.h"
#include "server/match/moments.h"
#include "server/sim/viewpoint.h"

#define DUEL_LIMIT_S 40.0F
#define MELEE_S 30
#define WHIMS_PER_S 0.15F /* so that it also sees what a poor choice leads to */
#define MIXED_AIRCRAFT_SHARE 0.2F
#define UNEVEN_START_SHARE 0.1F

typedef enum Pairing {
    PAIRING_NOVICE, /* an ace with no experience */
    PAIRING_SELF,
    PAIRING_EARLIER,
    PAIRING_SKILL,
    PAIRING_BASELINE,
    PAIRING_MELEE,
    PAIRING_COUNT,
} Pairing;

/* How many of every fifty fights. */
static const int SHARES[PAIRING_COUNT] = {26, 10, 3, 3, 7, 1};

enum {
    SHARES_IN_ALL = 50,
    MELEE_JETS = 5,
};

/* What the threads share. Each fight's diary is written by the one thread that took its number. */
typedef struct Card {
    const Sparring *sparring;
    Diary *diaries;
    atomic_int next;
    atomic_bool has_failed;
} Card;

/* One thread's. Large. */
typedef struct Gym {
    Venue venue;
    Match match;
    Moment moment;
    Observer *observer;
} Gym;

static Pairing pairing_of(int number)
{
    Pairing pairing = 0;
    for (int place = number % SHARES_IN_ALL; place >= SHARES[pairing]; pairing++) {
        place -= SHARES[pairing];
    }
    return pairing;
}

static LabPilot whimsical(const Academy *academy, SkillId skill, const Experience *experience)
{
    LabPilot pilot = pilot_of_skill(&academy->skills[skill],
                                    (Wisdom){&academy->doctrine, .experience = experience});
    pilot.whims_per_s = WHIMS_PER_S;
    return pilot;
}

static LabPilot opponent_for(Pairing pairing, const Sparring *sparring, Rng *rng)
{
    const Academy *academy = sparring->academy;
    switch (pairing) {
    case PAIRING_SELF:
        return whimsical(academy, SKILL_ACE, &academy->experience);
    case PAIRING_EARLIER:
        return whimsical(academy, SKILL_ACE,
                         sparring->earlier_count == 0
                             ? NULL
                             : &sparring->earlier[rng_below(rng, sparring->earlier_count)]);
    case PAIRING_SKILL:
        return whimsical(academy, (SkillId)rng_below(rng, SKILL_ACE), &academy->experience);
    case PAIRING_BASELINE:
        return BASELINES[rng_below(rng, SPARRING_BASELINES)].pilot;
    default:
        return whimsical(academy, SKILL_ACE, NULL);
    }
}

static void observe(void *context, const World *world)
{
    Gym *gym = context;
    if (observer_awaits(world->tick, world->kill_count)) {
        world_moment(world, &gym->moment);
        observer_follow(gym->observer, &gym->moment);
    }
}

static bool duel(Gym *gym, const Sparring *sparring, Pairing pairing, Rng *rng)
{
    const Catalog *catalog = sparring->catalog;
    const uint8_t usual = catalog_default_aircraft(catalog);
    FightRules rules = {
        .catalog = catalog,
        .fighters = {{whimsical(sparring->academy, SKILL_ACE, &sparring->academy->experience),
                      usual},
                     {opponent_for(pairing, sparring, rng), usual}},
        .limit_s = DUEL_LIMIT_S,
        .watch = observe,
        .watcher = gym,
    };
    if (rng_between(rng, 0, 1) < MIXED_AIRCRAFT_SHARE) {
        for (int i = 0; i < FIGHTERS; i++) {
            rules.fighters[i].aircraft = (uint8_t)rng_below(rng, catalog->aircraft_count);
        }
    }
    if (rng_between(rng, 0, 1) < UNEVEN_START_SHARE) {
        rules.start = (Start)(START_OFFENSIVE + rng_below(rng, START_COUNT - START_OFFENSIVE));
    }

    FightResult result;
    return fight_run(&gym->venue, &rules, rng_next(rng), false, &result, &(Error){0});
}

static void melee(Gym *gym, const Sparring *sparring, Rng *rng)
{
    MatchSettings settings = MATCH_SETTINGS_DEFAULT;
    settings.slots = MELEE_JETS;
    settings.skill = SKILL_ACE;
    settings.weapons = WEAPONS_GUNS;
    settings.seed = rng_next(rng);
    memset(&gym->match, 0, sizeof gym->match);
    match_start(&gym->match, &settings, sparring->academy, sparring->catalog);

    Order orders[MELEE_JETS] = {0};
    for (int tick = 0; tick < (WARM_UP_S + MELEE_S) * TICKS_PER_S; tick++) {
        match_tick(&gym->match, orders, sparring->catalog);
        observe(gym, &gym->match.world);
    }
}

/* They have the first seats. How a weaker pilot fares says little of what a position is worth. */
static int aces_in(Pairing pairing)
{
    switch (pairing) {
    case PAIRING_MELEE:
        return MELEE_JETS;
    case PAIRING_SKILL:
    case PAIRING_BASELINE:
        return 1;
    default:
        return FIGHTERS;
    }
}

static bool hold_bout(Gym *gym, const Sparring *sparring, int number, Diary *diary)
{
    const Pairing pairing = pairing_of(number);
    const bool is_melee = pairing == PAIRING_MELEE;
    const World *world = is_melee ? &gym->match.world : &gym->venue.world;
    const Observation observation = {sparring->catalog, &world->terrain,
                                     &sparring->academy->doctrine, diary};
    gym->observer = observer_create(observation, aces_in(pairing));
    if (gym->observer == NULL) {
        return false;
    }

    Rng rng = {contest_fight_seed(sparring->seed, number)};
    bool is_well = true;
    if (is_melee) {
        melee(gym, sparring, &rng);
    } else {
        is_well = duel(gym, sparring, pairing, &rng);
    }
    return observer_finish(gym->observer) && is_well;
}

static void work_through(void *context, int thread)
{
    Card *card = context;
    const Sparring *sparring = card->sparring;
    Gym *gym = calloc(1, sizeof *gym);
    bool is_well = gym != NULL;
    for (int number = 0; is_well && (number = card->next++) < sparring->fights;) {
        if (thread == 0) {
            onlooker_tell(sparring->onlooker, (double)number / sparring->fights);
        }
        is_well = hold_bout(gym, sparring, number, &card->diaries[number]);
    }
    if (!is_well) {
        card->has_failed = true;
    }
    free(gym);
}

bool league_spar(const Sparring *sparring, Diary *diary)
{
    Card card = {.sparring = sparring, .diaries = calloc((size_t)sparring->fights, sizeof(Diary))};
    if (card.diaries == NULL) {
        return false;
    }
    parallel_run(work_through, &card, sparring->threads > 0 ? sparring->threads : parallel_cores());

    bool is_well = !card.has_failed;
    for (Diary *fight = card.diaries; fight < card.diaries + sparring->fights; fight++) {
        is_well = is_well && diary_add(diary, fight->glimpses, fight->count);
        diary_free(fight);
    }
    free(card.diaries);
    return is_well;
}
