#include "server/bot/strategies.h"

#include <assert.h>

#include "server/bot/navigation.h"
#include "server/bot/targets.h"

#define WAYPOINT_REACH_M 600.0F
#define WITHDRAW_M 3000.0F

/* A flank goes by a point that is this far along the way, and this far to one side. */
#define FLANK_ALONG 0.55F
#define FLANK_ASIDE 0.45F
#define FLANK_CHANCE 0.7F

#define DEFENDER_RANGE_M 2000.0F
#define ELIMINATE_CHANCE 0.9F

/* How much temperament shifts either chance. */
#define TEMPERAMENT_SHIFT 0.25F

#define PATROL_RADIUS_M 1100.0F
#define GUARDED_RANGE_M 3200.0F
#define COVERED_RANGE_M 1800.0F
#define ESCORT_TRAIL_S 2.0F

static void add(Agenda *agenda, Strategy strategy, Subject subject)
{
    assert(agenda->errand_count < ERRANDS_MAX);
    agenda->errands[agenda->errand_count++] = (Errand){strategy, subject};
}

static Subject place(vec3s place_m)
{
    return (Subject){.seat = NO_SEAT, .has_place = true, .place_m = place_m};
}

/* Returns whether there was a target. */
static bool add_attack(Agenda *agenda, Strategy strategy, Beat beat, const Briefing *briefing)
{
    const Target target = targets_choose(briefing, beat);
    if (target.seat != NO_SEAT) {
        add(agenda, target.is_on_a_friend ? STRATEGY_CLEAR_TAIL : strategy,
            (Subject){.seat = target.seat});
    }
    return target.seat != NO_SEAT;
}

/* A pilot who blunders often also plans less. */
static bool thinks_of_it(float chance, float inclination, const Briefing *briefing)
{
    return rng_between(briefing->rng, 0, 1) <
           chance + TEMPERAMENT_SHIFT * inclination - briefing->skill->blunder_chance;
}

static void draft_hunt(Agenda *agenda, const Briefing *briefing)
{
    const View *view = briefing->view;
    if (add_attack(agenda, STRATEGY_ATTACK, BEAT_EVERYWHERE, briefing)) {
        return;
    }
    const vec3s way_m = view->bearing != NO_BEARING
                            ? navigation_along_bearing_m(view, view->bearing)
                            : navigation_orbit_m(view, navigation_middle_m(view), PATROL_RADIUS_M);
    add(agenda, STRATEGY_SEARCH, place(way_m));
}

static void draft_lie_low(Agenda *agenda, const Briefing *briefing)
{
    const View *view = briefing->view;
    const vec3s own_m = view->self.flight.position_m;
    vec3s away = vec3_unit(view->self.flight.velocity_mps);
    for (int i = 0; i < briefing->awareness->foe_count; i++) {
        const Foe *foe = &briefing->awareness->foes[i];
        away = vec3_along(away, vec3_unit(glms_vec3_sub(own_m, foe->position_m)),
                          ramp(foe->range_m, WITHDRAW_M, 0));
    }
    const vec3s refuge_m = vec3_along(own_m, vec3_unit(vec3_of(away.x, away.y, 0)), WITHDRAW_M);
    add(agenda, STRATEGY_WITHDRAW, place(navigation_made_safe_m(view, refuge_m)));
}

static void draft_locate(Agenda *agenda, const Briefing *briefing)
{
    const View *view = briefing->view;
    const TeamFlag *flag = &their_flag(view)->flag;
    if (flag->state == TEAM_FLAG_HOME &&
        thinks_of_it(FLANK_CHANCE, briefing->temperament.patience, briefing)) {
        const vec3s own_m = view->self.flight.position_m;
        const vec3s way_m = glms_vec3_sub(flag->position_m, own_m);
        const float side = rng_below(briefing->rng, 2) == 0 ? -1 : 1;
        const vec3s turn_m = vec3_along(vec3_along(own_m, way_m, FLANK_ALONG),
                                        vec3_of(-way_m.y, way_m.x, 0), side * FLANK_ASIDE);
        add(agenda, STRATEGY_FLANK, place(navigation_made_safe_m(view, turn_m)));
    }
    add(agenda, STRATEGY_FIND_FLAG, place(flag->position_m));
}

/* A dropped flag does not wait for a fight. */
static void draft_pick_up(Agenda *agenda, const Briefing *briefing)
{
    const TeamFlag *flag = &their_flag(briefing->view)->flag;
    if (flag->state == TEAM_FLAG_HOME &&
        thinks_of_it(ELIMINATE_CHANCE, briefing->temperament.boldness, briefing)) {
        const Target defender =
            targets_choose(briefing, (Beat){flag->position_m, DEFENDER_RANGE_M});
        if (defender.seat != NO_SEAT) {
            add(agenda, STRATEGY_ELIMINATE_DEFENDER, (Subject){.seat = defender.seat});
        }
    }
    add(agenda, STRATEGY_GO_TO_FLAG, place(flag->position_m));
}

static void draft_return(Agenda *agenda, const Briefing *briefing)
{
    add(agenda, STRATEGY_GO_TO_BASE, place(our_flag(briefing->view)->base_m));
}

static void draft_guard(Agenda *agenda, const Briefing *briefing)
{
    const vec3s base_m = our_flag(briefing->view)->base_m;
    add_attack(agenda, STRATEGY_INTERCEPT, (Beat){base_m, GUARDED_RANGE_M}, briefing);
    add(agenda, STRATEGY_PATROL,
        place(navigation_orbit_m(briefing->view, base_m, PATROL_RADIUS_M)));
}

static void draft_recover(Agenda *agenda, const Briefing *briefing)
{
    const FlagSighting *ours = our_flag(briefing->view);
    if (ours->flag.state == TEAM_FLAG_DROPPED) {
        add(agenda, STRATEGY_GO_TO_FLAG, place(ours->flag.position_m));
    } else if (awareness_foe(briefing->awareness, ours->flag.carrier) != NULL) {
        add(agenda, STRATEGY_INTERCEPT, (Subject){.seat = ours->flag.carrier});
    } else {
        add(agenda, STRATEGY_FIND_FLAG,
            place(navigation_along_bearing_m(briefing->view, ours->bearing)));
    }
}

static void draft_cover(Agenda *agenda, const Briefing *briefing)
{
    const View *view = briefing->view;
    const Contact *carrier = view_contact(view, their_flag(view)->flag.carrier);
    if (carrier == NULL) {
        draft_hunt(agenda, briefing);
        return;
    }

    add_attack(agenda, STRATEGY_ATTACK, (Beat){carrier->position_m, COVERED_RANGE_M}, briefing);
    const vec3s station_m = vec3_along(carrier->position_m, carrier->velocity_mps, -ESCORT_TRAIL_S);
    add(agenda, STRATEGY_JOIN_CARRIER, (Subject){carrier->seat, true, station_m});
}

typedef struct Drafter {
    void (*draft)(Agenda *agenda, const Briefing *briefing);
    bool is_fluid;
} Drafter;

static const Drafter DRAFTERS[PLAN_COUNT] = {
    [PLAN_HUNT] = {draft_hunt, .is_fluid = true},
    [PLAN_LIE_LOW] = {draft_lie_low, .is_fluid = false},
    [PLAN_LOCATE_FLAG] = {draft_locate, .is_fluid = false},
    [PLAN_PICK_UP_FLAG] = {draft_pick_up, .is_fluid = false},
    [PLAN_RETURN_FLAG] = {draft_return, .is_fluid = false},
    [PLAN_GUARD_FLAG] = {draft_guard, .is_fluid = true},
    [PLAN_RECOVER_FLAG] = {draft_recover, .is_fluid = true},
    [PLAN_COVER_CARRIER] = {draft_cover, .is_fluid = true},
};

void strategies_draft(Agenda *agenda, const Briefing *briefing)
{
    agenda->errand_count = 0;
    DRAFTERS[agenda->plans[0]].draft(agenda, briefing);
}

bool strategies_are_fluid(Plan plan)
{
    return DRAFTERS[plan].is_fluid;
}

/* A fight on the way may have carried the bot past its turning point. */
static bool has_rounded(const View *view, vec3s turn_m)
{
    const vec3s flag_m = their_flag(view)->flag.position_m;
    return range_to_m(view, turn_m) < WAYPOINT_REACH_M ||
           range_to_m(view, flag_m) < glms_vec3_distance(turn_m, flag_m);
}

static bool has_a_flag(const View *view, vec3s place_m)
{
    return glms_vec3_distance(their_flag(view)->flag.position_m, place_m) < TEAM_FLAG_REACH_M ||
           glms_vec3_distance(our_flag(view)->flag.position_m, place_m) < TEAM_FLAG_REACH_M;
}

bool strategy_is_done(const Errand *errand, const Briefing *briefing)
{
    const View *view = briefing->view;
    const Subject *subject = &errand->subject;
    if (!subject->has_place) {
        const Foe *foe = awareness_foe(briefing->awareness, subject->seat);
        return foe == NULL ||
               (errand->strategy == STRATEGY_ELIMINATE_DEFENDER &&
                glms_vec3_distance(foe->position_m, their_flag(view)->base_m) > GUARDED_RANGE_M);
    }

    switch (errand->strategy) {
    case STRATEGY_WITHDRAW:
        /* The arena may have closed over the refuge. */
        return range_to_m(view, subject->place_m) < WAYPOINT_REACH_M ||
               arena_margin_m(&view->arena, subject->place_m) < WAYPOINT_REACH_M;
    case STRATEGY_FLANK:
        return has_rounded(view, subject->place_m);
    case STRATEGY_FIND_FLAG:
    case STRATEGY_GO_TO_FLAG:
        return !has_a_flag(view, subject->place_m);
    default:
        return false;
    }
}
