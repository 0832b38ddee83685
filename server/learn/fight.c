#include "server/learn/fight.h"

#include <stddef.h>
#include <string.h>

#include "server/sim/sight.h"
#include "server/sim/viewpoint.h"

typedef struct Fight {
    Venue *venue;
    const FightRules *rules;
    SeatId seats[FIGHTERS];
    void *minds[FIGHTERS];
} Fight;

static Order cruise(void)
{
    return (Order){.controls = controls_quantise(0, 0, 0, THROTTLE_FULL_DRY)};
}

static void line_up(const Fight *fight, Rng *rng)
{
    /* Most of a world is its rounds, which are counted, and its terrain, which stays sea. */
    World *world = &fight->venue->world;
    memset(world, 0, offsetof(World, rounds));
    world->rng.state = rng_next(rng);
    world->arena = arena_for_seats(FIGHTERS);
    world->seat_count = FIGHTERS;
    world->weapons_hot = true;

    const FightRules *rules = fight->rules;
    world->has_missiles = rules->has_missiles;
    const Lineup lineup = start_draw(rules->start, &world->arena, rng);
    for (int i = 0; i < FIGHTERS; i++) {
        const Spawn spawn = {rules->fighters[i].aircraft, TEAM_NONE, lineup.jets[i]};
        world_spawn(world, fight->seats[i], spawn, rules->catalog);
        world->jets[fight->seats[i]].own.shield_s = 0;
    }

    /* So that neither pilot is the first to see the other. */
    const Order orders[FIGHTERS] = {cruise(), cruise()};
    for (int tick = 0; tick < SIGHT_TICKS; tick++) {
        world_step(world, orders, rules->catalog);
    }
}

static bool step(const Fight *fight, Error *error)
{
    World *world = &fight->venue->world;
    View *view = &fight->venue->view;

    Order orders[FIGHTERS] = {0};
    for (int i = 0; i < FIGHTERS; i++) {
        const SeatId seat = fight->seats[i];
        if (world->jets[seat].own.status != JET_FLYING) {
            continue;
        }
        world_view(world, seat, false, fight->rules->catalog, view);
        if (i == 0 && view->contact_count > 0) {
            view->contacts[0].is_person = fight->rules->is_b_a_person;
        }
        const LabPilot *pilot = &fight->rules->fighters[i].pilot;
        if (!pilot->fly(fight->minds[i], view, &orders[seat].controls, error)) {
            return false;
        }
    }
    world_step(world, orders, fight->rules->catalog);
    if (fight->rules->watch != NULL) {
        fight->rules->watch(fight->rules->watcher, world);
    }
    return true;
}

static void note_losses(const Fight *fight, FightResult *result)
{
    const World *world = &fight->venue->world;
    for (int i = 0; i < world->kill_count; i++) {
        const Kill *kill = &world->kills[i];
        result->crashed[kill->victim == fight->seats[0] ? 0 : 1] = kill->cause == DEATH_CRASH;
        result->collided = result->collided || kill->cause == DEATH_COLLISION;
    }
    for (int i = 0; i < FIGHTERS; i++) {
        result->health[i] = world->jets[fight->seats[i]].own.health;
    }
}

static int survivor(const FightResult *result)
{
    if ((result->health[0] > 0) == (result->health[1] > 0)) {
        return NO_WINNER;
    }
    return result->health[0] > 0 ? 0 : 1;
}

static bool fly_to_the_end(const Fight *fight, FightResult *result, Error *error)
{
    *result = (FightResult){.seconds = fight->rules->limit_s, .health = {1, 1}};
    int last_tick = (int)ceilf(fight->rules->limit_s * TICKS_PER_S);

    for (int tick = 1; tick <= last_tick; tick++) {
        const bool both_flew = result->health[0] > 0 && result->health[1] > 0;
        if (!step(fight, error)) {
            return false;
        }
        note_losses(fight, result);

        /* The loser's last rounds are still in the air, and may yet make it a draw. */
        if (both_flew && fight->venue->world.kill_count > 0) {
            result->seconds = (float)tick * TICK_S;
            last_tick = tick + (int)(fight->rules->catalog->cannon.round_life_s * TICKS_PER_S);
        }
    }
    result->winner = survivor(result);
    return true;
}

bool fight_run(Venue *venue, const FightRules *rules, uint64_t seed, bool swapped,
               FightResult *result, Error *error)
{
    Rng rng = {seed};
    Fight fight = {.venue = venue, .rules = rules, .seats = {swapped ? 1 : 0, swapped ? 0 : 1}};
    line_up(&fight, &rng);

    bool is_well = true;
    for (int i = 0; i < FIGHTERS && is_well; i++) {
        const LabPilot *pilot = &rules->fighters[i].pilot;
        fight.minds[i] = pilot->begin(pilot, rng_next(&rng), error);
        is_well = fight.minds[i] != NULL;
    }

    is_well = is_well && fly_to_the_end(&fight, result, error);

    for (int i = 0; i < FIGHTERS; i++) {
        if (fight.minds[i] != NULL) {
            rules->fighters[i].pilot.end(fight.minds[i]);
        }
    }
    return is_well;
}
