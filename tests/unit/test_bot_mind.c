/* What a bot makes of a sky that the test arranges. Nothing moves unless the test moves it. */
#include "server/bot/bot.h"
#include "tests/support/flying.h"

#define HEIGHT_M 2000.0F
#define EAST 0.0F
#define NORTH (GLM_PIf / 2)
#define WEST GLM_PIf

typedef struct Sky {
    View view;
    Bot bot;
    Controls controls;
    Thought thought;
} Sky;

/* The bot is in seat 0 above the origin, and faces east. */
static Sky sky_with(SkillId skill, Team team)
{
    Sky sky = {
        .view = {.catalog = test_catalog(),
                 .terrain = test_open_sea(),
                 .arena = {20000, 8000},
                 .weapons_hot = true,
                 .bearing = NO_BEARING},
    };
    sky.view.self = (OwnJet){.flight = jet_level_at(HEIGHT_M, 230),
                             .status = JET_FLYING,
                             .team = team,
                             .health = 1,
                             .lock.target = NO_SEAT};
    bot_start(&sky.bot, &test_academy()->skills[skill], 1);
    return sky;
}

/* It takes the next seat. */
static Contact *add_jet(Sky *sky, Team team, float x_m, float y_m, float heading_rad)
{
    const OwnJet jet = {.flight = flight_level(vec3_of(x_m, y_m, HEIGHT_M), heading_rad, 230),
                        .status = JET_FLYING,
                        .team = team,
                        .health = 1};
    Contact *contact = &sky->view.contacts[sky->view.contact_count++];
    *contact = jet_contact(&jet, (SeatId)sky->view.contact_count);
    contact->foe = teams_are_foes(sky->view.self.team, team);
    return contact;
}

static void think_once(Sky *sky)
{
    sky->view.tick++;
    sky->controls = bot_fly(&sky->bot, &sky->view, academy_wisdom(test_academy()));
}

static void think(Sky *sky, float seconds)
{
    for (long tick = 0; tick < lroundf(seconds * TICKS_PER_S); tick++) {
        think_once(sky);
    }
    bot_explain(&sky->bot, &sky->view, academy_wisdom(test_academy()), &sky->thought);
}

static const Threat *threat_of_kind(const Thought *thought, ThreatKind kind)
{
    for (int i = 0; i < thought->threat_count; i++) {
        if (thought->threats[i].kind == kind) {
            return &thought->threats[i];
        }
    }
    return NULL;
}

TEST(a_lone_foe_is_fought_from_the_first_tick)
{
    Sky sky = sky_with(SKILL_ROOKIE, TEAM_NONE);
    add_jet(&sky, TEAM_NONE, -5000, 0, WEST);
    think(&sky, TICK_S);
    assert_int_equal(sky.bot.tactics.foe, 1);
    assert_int_equal(sky.thought.action, BOT_ACTION_ATTACK);
    assert_int_equal(sky.thought.threat_count, 0);
}

TEST(a_foe_on_its_tail_takes_its_mind_off_its_target_until_that_foe_is_down)
{
    Sky sky = sky_with(SKILL_ACE, TEAM_NONE);
    add_jet(&sky, TEAM_NONE, 600, 100, EAST);
    think(&sky, 1);

    Contact *hunter = add_jet(&sky, TEAM_NONE, -600, -50, EAST);
    hunter->position_m.z -= 50;
    think(&sky, 0.5F);
    assert_true(sky.thought.is_reacting);
    assert_int_equal(sky.thought.action, BOT_ACTION_EVADE);
    assert_int_equal(sky.thought.subject.seat, hunter->seat);
    assert_int_equal(sky.thought.agenda.errands[0].subject.seat, 1);

    const Sector sector = sky.thought.threats[0].sector;
    assert_true(sector.is_behind && sector.is_right && sector.is_below);
    assert_true(sector.range == RANGE_GUNS && sector.pointing == POINTING_AT_US);

    hunter->status = JET_WRECKED;
    think(&sky, TICK_S);
    assert_false(sky.thought.is_reacting);
    assert_int_equal(sky.thought.subject.seat, 1);
}

TEST(it_rates_a_missile_the_sea_the_boundary_and_a_collision)
{
    Sky sky = sky_with(SKILL_ACE, TEAM_NONE);
    sky.view.self.flight.position_m.z = 200;
    sky.view.arena.half_width_m = 1000;
    add_jet(&sky, TEAM_NONE, 200, 0, WEST)->position_m.z = 200;
    sky.view.missiles[sky.view.missile_count++] = (MissileContact){
        .motion = {.position_m = vec3_of(-900, 0, 200), .velocity_mps = vec3_of(600, 0, 0)},
        .shooter = 5};
    think(&sky, TICK_S);

    for (ThreatKind kind = 0; kind < THREAT_KIND_COUNT; kind++) {
        assert_int_equal(threat_of_kind(&sky.thought, kind) != NULL, kind != THREAT_LOCK);
    }
    assert_int_equal(sky.thought.threats[0].kind, THREAT_COLLISION);
    assert_true(threat_of_kind(&sky.thought, THREAT_MISSILE)->sector.is_behind);
}

TEST(a_foe_that_slips_from_sight_is_remembered_and_then_searched_for)
{
    Sky sky = sky_with(SKILL_ACE, TEAM_NONE);
    add_jet(&sky, TEAM_NONE, 300, 0, EAST);
    think(&sky, 1);

    sky.view.contact_count = 0;
    sky.view.bearing = view_bearing_of(vec3_of(0, 1, 0));
    think(&sky, TICK_S);
    assert_false(sky.controls.fire);
    think(&sky, MEMORY_S - 1);
    assert_int_equal(sky.thought.subject.seat, 1);

    think(&sky, 2);
    assert_int_equal(sky.thought.agenda.errands[0].strategy, STRATEGY_SEARCH);
    assert_true(sky.thought.subject.place_m.y > 1000);
}

TEST(it_tires_of_a_foe_that_it_never_gets_a_shot_at_unless_there_is_no_other)
{
    Sky sky = sky_with(SKILL_ROOKIE, TEAM_NONE);
    add_jet(&sky, TEAM_NONE, 0, 800, WEST);
    Sky duel = sky;
    add_jet(&sky, TEAM_NONE, 4000, 0, NORTH);

    think(&sky, STALEMATE_S - 1);
    assert_int_equal(sky.thought.subject.seat, 1);
    think(&sky, 2);
    assert_int_equal(sky.thought.subject.seat, 2);

    think(&duel, STALEMATE_S + 1);
    assert_int_equal(duel.thought.subject.seat, 1);
}

TEST(in_a_crowded_sky_it_keeps_the_nearest_foes_in_mind)
{
    Sky sky = sky_with(SKILL_ACE, TEAM_NONE);
    for (int seat = 1; seat < SEATS_MAX; seat++) {
        add_jet(&sky, TEAM_NONE, 6000 - 20 * (float)seat, 0, EAST);
    }
    think(&sky, TICK_S);
    assert_int_equal(sky.thought.subject.seat, SEATS_MAX - 1);
}

TEST(it_leaves_a_foe_to_the_teammate_who_is_already_on_it)
{
    Sky sky = sky_with(SKILL_REGULAR, TEAM_BLUE);
    add_jet(&sky, TEAM_RED, 2500, 600, EAST);
    add_jet(&sky, TEAM_RED, 2700, -600, EAST);
    Sky alone = sky;
    think(&alone, TICK_S);
    assert_int_equal(alone.thought.subject.seat, 1);

    add_jet(&sky, TEAM_BLUE, 2000, 600, EAST);
    think(&sky, TICK_S);
    assert_int_equal(sky.thought.subject.seat, 2);
}

TEST(it_clears_a_teammates_tail_before_it_takes_a_nearer_foe)
{
    Sky sky = sky_with(SKILL_REGULAR, TEAM_BLUE);
    add_jet(&sky, TEAM_RED, 1500, -900, EAST);
    add_jet(&sky, TEAM_RED, 2000, 900, NORTH);
    add_jet(&sky, TEAM_BLUE, 2000, 1400, NORTH);
    think(&sky, TICK_S);
    assert_int_equal(sky.thought.agenda.errands[0].strategy, STRATEGY_CLEAR_TAIL);
    assert_int_equal(sky.thought.subject.seat, 2);
}

TEST(it_holds_fire_through_a_friend)
{
    for (int friends = 0; friends <= 1; friends++) {
        Sky sky = sky_with(SKILL_ACE, TEAM_BLUE);
        const vec3s nose = attitude_axes(sky.view.self.flight.attitude).forward;
        add_jet(&sky, TEAM_RED, 300, 0, EAST)->position_m.z += 300 * nose.z;
        if (friends == 1) {
            add_jet(&sky, TEAM_BLUE, 200, 0, EAST)->position_m.z += 200 * nose.z;
        }

        bool fired = false;
        for (int tick = 0; tick < TICKS_PER_S; tick++) {
            think_once(&sky);
            fired = fired || sky.controls.fire;
        }
        assert_int_equal(fired, friends == 0);
    }
}

TEST(it_does_not_join_an_attack_on_a_person)
{
    Sky sky = sky_with(SKILL_REGULAR, TEAM_NONE);
    Contact *quarry = add_jet(&sky, TEAM_NONE, 1500, 0, EAST);
    add_jet(&sky, TEAM_NONE, 2000, 300, WEST);
    Sky among_bots = sky;
    think(&among_bots, TICK_S);
    assert_int_equal(among_bots.thought.subject.seat, 1);

    quarry->is_person = true;
    think(&sky, TICK_S);
    assert_int_equal(sky.thought.subject.seat, 2);
}

TEST(it_leaves_a_person_of_another_level_for_a_foe_further_off)
{
    Sky sky = sky_with(SKILL_ACE, TEAM_NONE);
    Contact *person = add_jet(&sky, TEAM_NONE, 1500, 0, EAST);
    add_jet(&sky, TEAM_NONE, 3000, 2500, EAST);
    person->is_person = true;
    Sky among_equals = sky;
    think(&among_equals, TICK_S);
    assert_int_equal(among_equals.thought.subject.seat, 1);

    person->is_mismatch = true;
    think(&sky, TICK_S);
    assert_int_equal(sky.thought.subject.seat, 2);
}

TEST(with_two_teammates_on_the_only_person_it_stands_off)
{
    Sky sky = sky_with(SKILL_REGULAR, TEAM_BLUE);
    add_jet(&sky, TEAM_RED, 2000, 0, EAST)->is_person = true;
    add_jet(&sky, TEAM_BLUE, 1500, 100, EAST);
    think(&sky, TICK_S);
    assert_int_equal(sky.thought.action, BOT_ACTION_ATTACK);

    add_jet(&sky, TEAM_BLUE, 1400, -100, EAST);
    think(&sky, 0.5F);
    assert_int_equal(sky.thought.action, BOT_ACTION_LOOK_ROUND);
}

/* INFINITY if it does not launch at a locked foe that pulls so many g. */
static float launch_delay_s(SkillId skill, float range_m, float heading_rad, float pull_g)
{
    Sky sky = sky_with(skill, TEAM_NONE);
    add_jet(&sky, TEAM_NONE, range_m, 0, heading_rad)->acceleration_mps2.z = pull_g * GRAVITY_MPS2;
    sky.view.self.lock = (Lock){.target = 1, .progress = 1};
    for (int tick = 0; tick < 5 * TICKS_PER_S; tick++) {
        think_once(&sky);
        if (sky.controls.launch) {
            return (float)tick * TICK_S;
        }
    }
    return INFINITY;
}

TEST(a_rookie_launches_later_than_an_ace_and_on_shots_that_an_ace_lets_go)
{
    ASSERT_BETWEEN(launch_delay_s(SKILL_ACE, 1200, EAST, 0), 0, 0.4F);
    ASSERT_BETWEEN(launch_delay_s(SKILL_ROOKIE, 1200, EAST, 0), 0.5F, 3);

    assert_true(isinf(launch_delay_s(SKILL_ACE, 1800, NORTH, 7)));
    ASSERT_BETWEEN(launch_delay_s(SKILL_ROOKIE, 1800, NORTH, 7), 0.5F, 3);
}

TEST(it_launches_no_missile_at_a_novice)
{
    Sky sky = sky_with(SKILL_ACE, TEAM_NONE);
    Contact *foe = add_jet(&sky, TEAM_NONE, 1200, 0, EAST);
    sky.view.self.lock = (Lock){.target = 1, .progress = 1};
    foe->is_novice = true;
    for (int tick = 0; tick < 5 * TICKS_PER_S; tick++) {
        think_once(&sky);
        assert_false(sky.controls.launch);
    }

    foe->is_novice = false;
    think_once(&sky);
    assert_true(sky.controls.launch);
}

/* Of 400 bots of this skill, how many break against a missile from behind. */
static int breaks_against_a_missile(SkillId skill, bool is_from_a_novice)
{
    int breaks = 0;
    for (uint64_t seed = 0; seed < 400; seed++) {
        Sky sky = sky_with(skill, TEAM_NONE);
        bot_start(&sky.bot, &test_academy()->skills[skill], seed);
        add_jet(&sky, TEAM_NONE, -4000, 0, EAST)->is_novice = is_from_a_novice;
        sky.view.missiles[sky.view.missile_count++] = (MissileContact){
            .shooter = 1,
            .target = 0,
            .motion = {vec3_of(-500, 0, HEIGHT_M), .velocity_mps = vec3_of(700, 0, 0)},
        };
        think(&sky, 2.5F);
        breaks += sky.bot.sortie.reflexes.active == REFLEX_MISSILE;
    }
    return breaks;
}

TEST(a_blunderer_may_overlook_a_missile_and_more_often_that_of_a_novice)
{
    assert_int_equal(breaks_against_a_missile(SKILL_ACE, false), 400);
    assert_in_range(breaks_against_a_missile(SKILL_REGULAR, false), 240, 320);
    assert_in_range(breaks_against_a_missile(SKILL_REGULAR, true), 40, 100);
}

TEST(a_hurt_bot_with_one_life_leaves_a_furball_and_means_to_come_back)
{
    Sky sky = sky_with(SKILL_ACE, TEAM_NONE);
    sky.view.mode = MODE_ELIMINATION;
    sky.view.self.health = 0.1F;
    add_jet(&sky, TEAM_NONE, 0, 1200, EAST);
    add_jet(&sky, TEAM_NONE, 500, 1200, WEST);
    think(&sky, TICK_S);

    const Agenda *agenda = &sky.thought.agenda;
    assert_true(agenda->goal == GOAL_SURVIVE && agenda->plan_count == 2);
    assert_true(agenda->plans[0] == PLAN_LIE_LOW && agenda->plans[1] == PLAN_HUNT);
    assert_int_equal(sky.thought.action, BOT_ACTION_EXTEND);
    assert_true(sky.thought.subject.place_m.y < -1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lone_foe_is_fought_from_the_first_tick),
        cmocka_unit_test(a_foe_on_its_tail_takes_its_mind_off_its_target_until_that_foe_is_down),
        cmocka_unit_test(it_rates_a_missile_the_sea_the_boundary_and_a_collision),
        cmocka_unit_test(a_foe_that_slips_from_sight_is_remembered_and_then_searched_for),
        cmocka_unit_test(it_tires_of_a_foe_that_it_never_gets_a_shot_at_unless_there_is_no_other),
        cmocka_unit_test(in_a_crowded_sky_it_keeps_the_nearest_foes_in_mind),
        cmocka_unit_test(it_leaves_a_foe_to_the_teammate_who_is_already_on_it),
        cmocka_unit_test(it_clears_a_teammates_tail_before_it_takes_a_nearer_foe),
        cmocka_unit_test(it_holds_fire_through_a_friend),
        cmocka_unit_test(it_does_not_join_an_attack_on_a_person),
        cmocka_unit_test(it_leaves_a_person_of_another_level_for_a_foe_further_off),
        cmocka_unit_test(with_two_teammates_on_the_only_person_it_stands_off),
        cmocka_unit_test(a_rookie_launches_later_than_an_ace_and_on_shots_that_an_ace_lets_go),
        cmocka_unit_test(it_launches_no_missile_at_a_novice),
        cmocka_unit_test(a_blunderer_may_overlook_a_missile_and_more_often_that_of_a_novice),
        cmocka_unit_test(a_hurt_bot_with_one_life_leaves_a_furball_and_means_to_come_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
