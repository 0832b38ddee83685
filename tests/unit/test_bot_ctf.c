/* Bots in capture the flag. The other pilots are stand-ins that the tests put in place. */
#include <stdlib.h>

#include "server/lab/census.h"
#include "tests/support/flying.h"
#include "tests/support/matches.h"

#define OUT_OF_SIGHT_M 20000.0F

enum {
    RAIDER = 0,
    LONGEST_TICKS = 20 * 60 * TICKS_PER_S,
};

static Thought thought_of(const Match *match, SeatId seat)
{
    View view;
    Thought thought;
    match_view(match, seat, test_catalog(), &view);
    bot_explain(&match->seats[seat].bot, &view, academy_wisdom(&match->academy), &thought);
    return thought;
}

typedef struct Raid {
    Match *match;
    SeatId foe;
    float foe_behind_m; /* it is kept this far behind the raider, and points at it */
} Raid;

static Thought raid_for(const Raid *raid, float seconds)
{
    const FlightState *raider = &raid->match->world.jets[RAIDER].own.flight;
    for (long tick = 0; tick < lroundf(seconds * TICKS_PER_S); tick++) {
        const vec3s path = vec3_unit(vec3_of(raider->velocity_mps.x, raider->velocity_mps.y, 0));
        const vec3s place_m = vec3_along(raider->position_m, path, -raid->foe_behind_m);
        OwnJet *foe = &raid->match->world.jets[raid->foe].own;
        foe->flight = flight_level(place_m, atan2f(path.y, path.x), 230);
        foe->outside_s = 0;
        foe->shield_s = SHIELD_S;
        match_run(raid->match, TICK_S);
    }
    return thought_of(raid->match, RAIDER);
}

static Thought raid_while(const Raid *raid, Plan plan)
{
    Thought thought = thought_of(raid->match, RAIDER);
    for (int step = 0; thought.agenda.plans[0] == plan; step++) {
        assert_true(step < 600);
        assert_false(thought.is_reacting);
        assert_int_equal(thought.action, BOT_ACTION_FLY_TO);
        thought = raid_for(raid, 0.1F);
    }
    return thought;
}

static float range_to_red_base_m(const Match *match)
{
    const World *world = &match->world;
    return glms_vec3_distance(world->jets[RAIDER].own.flight.position_m,
                              team_base_m(TEAM_RED, &world->arena, &world->terrain));
}

/* A blue veteran, and a red stand-in who is out of its sight. */
static Raid raid_begin(void)
{
    MatchSettings settings = settings_for(MODE_CTF, 24, 0);
    settings.skill = SKILL_VETERAN;
    Match *match = match_of(settings);
    assert_int_equal(join_side(match, TEAM_BLUE), RAIDER);
    const Raid raid = {match, join_side(match, TEAM_RED), .foe_behind_m = OUT_OF_SIGHT_M};
    seats_give_to_bot(match, RAIDER);
    return raid;
}

TEST(a_flag_run_goes_through_its_queues_and_resumes_after_a_fight)
{
    Raid raid = raid_begin();

    /* Locate, and fly there. */
    const float start_m = range_to_red_base_m(raid.match);
    const Agenda planned = raid_for(&raid, WARM_UP_S + 1).agenda;
    assert_true(planned.goal == GOAL_CAPTURE && planned.plan_count == 3);
    assert_int_equal(planned.plans[0], PLAN_LOCATE_FLAG);
    assert_int_equal(planned.plans[1], PLAN_PICK_UP_FLAG);
    assert_int_equal(planned.plans[2], PLAN_RETURN_FLAG);
    assert_true(range_to_red_base_m(raid.match) < start_m - 500);

    /* Ignore a far threat. */
    raid.foe_behind_m = 3000;
    Thought thought = raid_for(&raid, 2);
    assert_non_null(awareness_foe(&raid.match->seats[RAIDER].bot.sortie.awareness, raid.foe));
    assert_true(!thought.is_reacting && thought.action == BOT_ACTION_FLY_TO);
    const Errand interrupted = thought.agenda.errands[0];

    /* Engage a near one. */
    raid.foe_behind_m = 600;
    thought = raid_for(&raid, 1.5F);
    assert_true(thought.is_reacting && thought.has_weighing);
    assert_int_equal(thought.subject.seat, raid.foe);
    assert_int_equal(thought.threats[0].kind, THREAT_GUNS);
    assert_int_equal(thought.agenda.plan_count, 3);

    /* Resume. */
    raid.foe_behind_m = OUT_OF_SIGHT_M;
    for (int step = 0; thought.is_reacting; step++) {
        assert_true(step < 100);
        thought = raid_for(&raid, 0.1F);
    }
    assert_int_equal(thought.agenda.errands[0].strategy, interrupted.strategy);
    assert_true(glms_vec3_eqv(thought.subject.place_m, interrupted.subject.place_m));

    /* Pick up. */
    thought = raid_while(&raid, PLAN_LOCATE_FLAG);
    assert_int_equal(thought.agenda.errands[0].strategy, STRATEGY_GO_TO_FLAG);
    thought = raid_while(&raid, PLAN_PICK_UP_FLAG);
    assert_int_equal(raid.match->world.flags[team_side(TEAM_RED)].carrier, RAIDER);

    /* Return, and set out again. */
    assert_int_equal(thought.agenda.errands[0].strategy, STRATEGY_GO_TO_BASE);
    thought = raid_while(&raid, PLAN_RETURN_FLAG);
    assert_int_equal(raid.match->seats[RAIDER].standing.captures, 1);
    assert_int_equal(thought.agenda.plans[0], PLAN_LOCATE_FLAG);
    free(raid.match);
}

static int count_with(const Match *match, Team team, Goal goal, Plan plan)
{
    int count = 0;
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        const Agenda agenda = thought_of(match, seat).agenda;
        count += match->seats[seat].standing.team == team && agenda.goal == goal &&
                 agenda.plans[0] == plan;
    }
    return count;
}

TEST(a_side_splits_into_raiders_and_defenders_and_then_escorts_its_carrier)
{
    Match *match = match_of(settings_for(MODE_CTF, 12, 12));
    match_run_until(match, PHASE_PLAY);
    for (Team team = TEAM_BLUE; team <= TEAM_RED; team++) {
        assert_int_equal(count_with(match, team, GOAL_CAPTURE, PLAN_LOCATE_FLAG), 4);
        assert_int_equal(count_with(match, team, GOAL_DEFEND, PLAN_GUARD_FLAG), 2);
    }

    put_at(match, RAIDER, match->world.flags[team_side(TEAM_RED)].position_m);
    match_run(match, 0.4F);
    assert_int_equal(count_with(match, TEAM_BLUE, GOAL_ESCORT, PLAN_COVER_CARRIER), 3);
    assert_true(count_with(match, TEAM_RED, GOAL_DEFEND, PLAN_RECOVER_FLAG) >= 2);
    free(match);
}

TEST(bots_that_plan_beat_bots_that_only_fight)
{
    for (Team fighters = TEAM_BLUE; fighters <= TEAM_RED; fighters++) {
        MatchSettings settings = settings_for(MODE_CTF, 8, 8);
        settings.score_limit = 2;
        Match *match = match_of(settings);
        for (SeatId seat = 0; seat < settings.slots; seat++) {
            match->seats[seat].bot.only_fights = match->seats[seat].standing.team == fighters;
        }

        Census census = {0};
        assert_true(census_play(&census, match, LONGEST_TICKS, test_catalog()));
        assert_int_equal(match->status.winning_team, team_opposite(fighters));
        free(match);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flag_run_goes_through_its_queues_and_resumes_after_a_fight),
        cmocka_unit_test(a_side_splits_into_raiders_and_defenders_and_then_escorts_its_carrier),
        cmocka_unit_test(bots_that_plan_beat_bots_that_only_fight),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
