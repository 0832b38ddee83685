#include "server/bot/agenda.h"

#include <assert.h>
#include <string.h>

#include "server/bot/strategies.h"

/* A raider has located the flag once it is this near, and can see who guards it. */
#define LOCATED_RANGE_M 2500.0F

/* With so many foes within missile range, a bot with one life thinks of leaving them to it. */
enum {
    FURBALL_FOES = 2,
};
#define LIE_LOW_CHANCE 0.4F
#define LIE_LOW_BOLDNESS 0.3F

static void add_plan(Agenda *agenda, Plan plan)
{
    assert(agenda->plan_count < PLANS_MAX);
    agenda->plans[agenda->plan_count++] = plan;
}

static bool is_in_a_furball(const Awareness *awareness)
{
    int near = 0;
    for (int i = 0; i < awareness->foe_count; i++) {
        near += awareness->foes[i].sector.range != RANGE_FAR;
    }
    return near >= FURBALL_FOES;
}

static bool wants_to_lie_low(const Briefing *briefing)
{
    const float harm = 1 - briefing->view->self.health;
    const float chance = LIE_LOW_CHANCE + harm - LIE_LOW_BOLDNESS * briefing->temperament.boldness -
                         briefing->skill->blunder_chance;
    return is_in_a_furball(briefing->awareness) && rng_between(briefing->rng, 0, 1) < chance;
}

static void draft_plans(Agenda *agenda, const Briefing *briefing)
{
    switch (agenda->goal) {
    case GOAL_CAPTURE:
        add_plan(agenda, PLAN_LOCATE_FLAG);
        add_plan(agenda, PLAN_PICK_UP_FLAG);
        add_plan(agenda, PLAN_RETURN_FLAG);
        break;
    case GOAL_DEFEND:
        if (our_flag(briefing->view)->flag.state != TEAM_FLAG_HOME) {
            add_plan(agenda, PLAN_RECOVER_FLAG);
        }
        add_plan(agenda, PLAN_GUARD_FLAG);
        break;
    case GOAL_ESCORT:
        add_plan(agenda, PLAN_COVER_CARRIER);
        break;
    default:
        if (agenda->goal == GOAL_SURVIVE && wants_to_lie_low(briefing)) {
            add_plan(agenda, PLAN_LIE_LOW);
        }
        add_plan(agenda, PLAN_HUNT);
    }
}

static bool has_lost_its_target(const Agenda *agenda, const Briefing *briefing)
{
    return agenda->errand_count > 0 &&
           awareness_foe(briefing->awareness, agenda->errands[0].subject.seat) == NULL;
}

/* Whether the first plan has succeeded, or has lost its point. */
static bool plan_is_over(const Agenda *agenda, const Briefing *briefing)
{
    const View *view = briefing->view;
    const bool carries = awareness_is_carrier(view, view->seat);
    switch (agenda->plans[0]) {
    case PLAN_HUNT:
        return has_lost_its_target(agenda, briefing);
    case PLAN_LIE_LOW:
        return !is_in_a_furball(briefing->awareness) ||
               (agenda->errand_count > 0 && strategy_is_done(&agenda->errands[0], briefing));
    case PLAN_LOCATE_FLAG:
        return carries || range_to_m(view, their_flag(view)->flag.position_m) < LOCATED_RANGE_M;
    case PLAN_PICK_UP_FLAG:
        return carries;
    case PLAN_RETURN_FLAG:
        return !carries;
    case PLAN_GUARD_FLAG:
        return our_flag(view)->flag.state != TEAM_FLAG_HOME;
    case PLAN_RECOVER_FLAG:
        return our_flag(view)->flag.state == TEAM_FLAG_HOME;
    default:
        return false;
    }
}

static void strike_off_plans(Agenda *agenda, const Briefing *briefing)
{
    while (agenda->plan_count > 0 && plan_is_over(agenda, briefing)) {
        agenda->plan_count--;
        memmove(agenda->plans, agenda->plans + 1, (size_t)agenda->plan_count * sizeof(Plan));
        agenda->errand_count = 0;
    }
}

static void strike_off_errands(Agenda *agenda, const Briefing *briefing)
{
    while (agenda->errand_count > 0 && strategy_is_done(&agenda->errands[0], briefing)) {
        agenda->errand_count--;
        memmove(agenda->errands, agenda->errands + 1,
                (size_t)agenda->errand_count * sizeof(Errand));
    }
}

void agenda_update(Agenda *agenda, Goal goal, const Briefing *briefing)
{
    if (goal != agenda->goal) {
        *agenda = (Agenda){.goal = goal};
    }

    strike_off_plans(agenda, briefing);
    if (agenda->plan_count == 0) {
        draft_plans(agenda, briefing);
        strike_off_plans(agenda, briefing);
    }
    assert(agenda->plan_count > 0);

    strike_off_errands(agenda, briefing);
    if (agenda->errand_count == 0 || strategies_are_fluid(agenda->plans[0])) {
        strategies_draft(agenda, briefing);
    }
}
