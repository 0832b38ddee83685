#include "server/lab/conduct.h"

#include "common/pilot/trigger.h"

#define STRAIGHT_COSINE 0.985F
#define CIRCLING_RANGE_M 2000.0F

/* A shot that comes again within this time is the same one. */
#define SHOT_LASTS_S 4.0F

static bool may_fly_straight(const Bot *bot)
{
    const bool extends =
        bot->sortie.action == BOT_ACTION_EXTEND ||
        (bot->tactics.foe != NO_SEAT && bot->tactics.manoeuvre == MANOEUVRE_EXTENSION);
    return extends || bot->sortie.agenda.goal == GOAL_CAPTURE;
}

static void watch_path(Watch *watch, const View *view, bool must_turn)
{
    const vec3s path = vec3_unit(view->self.flight.velocity_mps);
    if (must_turn && glms_vec3_dot(path, watch->straight_path) > STRAIGHT_COSINE) {
        watch->straight_s += TICK_S;
    } else {
        watch->straight_path = path;
        watch->straight_s = 0;
    }
}

static bool shoots(const Order *order)
{
    return order->controls.fire || order->controls.launch;
}

static void watch_pair(Watch *watch, const View *view, const Contact *foe, const Order *orders)
{
    const bool circles =
        foe != NULL && foe->seat == watch->partner &&
        glms_vec3_distance(foe->position_m, view->self.flight.position_m) < CIRCLING_RANGE_M &&
        !shoots(&orders[view->seat]) && !shoots(&orders[foe->seat]);
    watch->circling_s = circles ? watch->circling_s + TICK_S : 0;
    watch->partner = (SeatId)(foe != NULL ? foe->seat : NO_SEAT);
}

static void note_shot(Conduct *conduct, SkillId skill, float delay_s)
{
    float *quickest_s = &conduct->quickest_shot_s[skill];
    *quickest_s = conduct->shots[skill]++ == 0 ? delay_s : lesser(*quickest_s, delay_s);
}

/* A burst at a foe that the bot has not truly had in its sights is a miss, and not a quick shot. */
static void watch_trigger(Conduct *conduct, const View *view, const Seat *seat, Controls last)
{
    Watch *watch = &conduct->watches[view->seat];
    const SeatId opponent = seat->bot.tactics.foe;
    watch->has_had_shot = watch->has_had_shot && watch->quarry == opponent &&
                          ticks_between(view->tick, tick_after(watch->shot_last, SHOT_LASTS_S)) > 0;
    if (last.fire && !watch->was_firing && watch->has_had_shot) {
        note_shot(conduct, level_nearest_skill(seat->standing.level),
                  (float)(ticks_between(watch->shot_first, view->tick) - 1) * TICK_S);
    }
    if (last.launch && watch->locked_s > 0) {
        note_shot(conduct, level_nearest_skill(seat->standing.level), watch->locked_s - TICK_S);
    }
    watch->was_firing = last.fire;
    watch->locked_s = view->self.lock.progress >= 1 ? watch->locked_s + TICK_S : 0;

    const Contact *foe = view_contact(view, opponent);
    if (foe != NULL && !foe->shielded) {
        GunSolution lead = view_lead(view, foe);
        lead.in_range = lead.flight_s < view->catalog->cannon.round_life_s;
        if (trigger_has_gun_shot(view, lead.direction, lead)) {
            watch->shot_first = watch->has_had_shot ? watch->shot_first : view->tick;
            watch->shot_last = view->tick;
            watch->has_had_shot = true;
            watch->quarry = opponent;
        }
    }
}

void conduct_watch(Conduct *conduct, const Match *match, const Order *orders,
                   const Catalog *catalog)
{
    View view;
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        Watch *watch = &conduct->watches[seat];
        if (match->seats[seat].standing.occupant != OCCUPANT_BOT ||
            match->world.jets[seat].own.status != JET_FLYING || !match->world.weapons_hot) {
            *watch = (Watch){.partner = NO_SEAT};
            continue;
        }

        match_view(match, seat, catalog, &view);
        const Contact *foe = view_nearest_foe(&view);
        watch_path(watch, &view, foe != NULL && !may_fly_straight(&match->seats[seat].bot));
        watch_pair(watch, &view, foe, orders);
        watch_trigger(conduct, &view, &match->seats[seat], orders[seat].controls);

        conduct->longest_straight_s = greater(conduct->longest_straight_s, watch->straight_s);
        conduct->longest_circling_s = greater(conduct->longest_circling_s, watch->circling_s);
    }
}

double conduct_quickest_shot_s(const Conduct *conduct, SkillId skill)
{
    return (double)(conduct->shots[skill] > 0 ? conduct->quickest_shot_s[skill] : NAN);
}
