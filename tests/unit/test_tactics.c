#include <stdlib.h>

#include "server/bot/reflexes.h"
#include "tests/support/flying.h"
#include "tests/support/worlds.h"

enum {
    BOT,
    FOE,
};

static const Doctrine *doctrine(void)
{
    return &test_academy()->doctrine;
}

/* The bot faces east at the origin. */
static World *meeting(vec3s foe_offset_m, float foe_heading_rad, View *view)
{
    World *world = world_of(2, 1);
    world->has_missiles = false;
    put_jet(world, BOT, TEAM_NONE, vec3_of(0, 0, 3000), 0, 230);
    put_jet(world, FOE, TEAM_NONE, glms_vec3_add(foe_offset_m, vec3_of(0, 0, 3000)),
            foe_heading_rad, 230);
    world_run(world, CRUISE, 0.1F);
    world_view(world, BOT, false, test_catalog(), view);
    return world;
}

/* The same, with no world left behind it. */
static void glimpse(vec3s foe_offset_m, float foe_heading_rad, View *view)
{
    static const Terrain OPEN_SEA;
    free(meeting(foe_offset_m, foe_heading_rad, view));
    view->terrain = &OPEN_SEA;
}

static Search begun(const View *view, int depth)
{
    Search search;
    const Situation situation = situation_of(view, &view->contacts[0]);
    search_begin(&search, &situation, false, depth, test_catalog());
    return search;
}

static Outcome foreseen(const Search *search, Manoeuvre manoeuvre, Course reply, int lane)
{
    Gambit gambits[LANES];
    for (int i = 0; i < LANES; i++) {
        gambits[i] = (Gambit){search->options[i == lane ? (int)manoeuvre : i].course, reply};
    }
    Outcome outcomes[LANES];
    foresight_fly(&search->situation, gambits, (Wisdom){.doctrine = doctrine()}, test_catalog(),
                  outcomes);
    return outcomes[lane];
}

/* Holds one manoeuvre for as long as the look-ahead does, against a foe that flies straight. */
static FlightState flown(World *world, const Search *search, Manoeuvre manoeuvre)
{
    const Skill *ace = &test_academy()->skills[SKILL_ACE];
    Tactics tactics = tactics_create(1);
    Reflexes reflexes = {0};
    tactics.foe = FOE;
    tactics.course = search->options[manoeuvre].course;
    tactics.next_search_s = INFINITY;

    View view;
    for (int tick = 0; tick < lroundf(FORESIGHT_STEPS * FORESIGHT_STEP_S * TICKS_PER_S); tick++) {
        world_view(world, BOT, false, test_catalog(), &view);
        Intent intent = tactics_fight(&tactics, &view, &view.contacts[0], ace,
                                      (Wisdom){.doctrine = doctrine()});
        intent.fire = false;
        world_run(world, reflexes_fly(&reflexes, intent, &view, ace, &tactics.rng), TICK_S);
    }
    return world->jets[BOT].own.flight;
}

/* With the foe ahead and to the left, crossing. */
static FlightState after(Manoeuvre manoeuvre, Outcome *outcome)
{
    View view;
    World *world = meeting(vec3_of(900, 150, 0), 1, &view);
    const Search search = begun(&view, 0);
    *outcome = foreseen(&search, manoeuvre, search.likely_reply, 0);
    const FlightState jet = flown(world, &search, manoeuvre);
    free(world);
    return jet;
}

TEST(the_look_ahead_is_off_by_at_most_a_tenth_of_the_way)
{
    for (Manoeuvre manoeuvre = 0; manoeuvre < MANOEUVRE_COUNT; manoeuvre++) {
        Outcome outcome;
        const FlightState jet = after(manoeuvre, &outcome);
        const float flown_m = glms_vec3_distance(jet.position_m, vec3_of(0, 0, 3000));
        ASSERT_BETWEEN(glms_vec3_distance(jet.position_m, outcome.path_m[WEIGHED_PATH_POINTS - 1]),
                       0, flown_m / 10);
    }
}

TEST(the_manoeuvres_do_what_their_names_say)
{
    Outcome unused;
    const FlightState lead = after(MANOEUVRE_LEAD_PURSUIT, &unused);
    const FlightState hard = after(MANOEUVRE_BREAK, &unused);
    const FlightState away = after(MANOEUVRE_EXTENSION, &unused);

    ASSERT_BETWEEN(hard.velocity_mps.y, 100, 230);
    ASSERT_BETWEEN(after(MANOEUVRE_LAG_PURSUIT, &unused).velocity_mps.y, 0,
                   lead.velocity_mps.y - 10);
    ASSERT_BETWEEN(after(MANOEUVRE_HIGH_YO_YO, &unused).position_m.z, 3030, 3300);
    ASSERT_BETWEEN(after(MANOEUVRE_LOW_YO_YO, &unused).position_m.z, 2700, 2970);
    ASSERT_BETWEEN(glms_vec3_norm(after(MANOEUVRE_SCISSORS, &unused).velocity_mps), 100,
                   glms_vec3_norm(hard.velocity_mps) - 10);
    assert_true(away.velocity_mps.y < 0 && glms_vec3_norm(away.velocity_mps) > 230);
}

TEST(every_lane_gives_the_same_bits)
{
    View view;
    glimpse(vec3_of(500, 200, 100), 1, &view);
    const Search search = begun(&view, 0);
    const Outcome first = foreseen(&search, MANOEUVRE_HIGH_YO_YO, search.likely_reply, 0);
    for (int lane = 1; lane < LANES; lane++) {
        const Outcome other = foreseen(&search, MANOEUVRE_HIGH_YO_YO, search.likely_reply, lane);
        assert_memory_equal(&first, &other, sizeof first);
    }
}

static float minimax_score(const Search *search, Manoeuvre manoeuvre)
{
    const Outcome likely = foreseen(search, manoeuvre, search->likely_reply, 0);
    const float likely_score = outcome_score(&likely, doctrine());
    float worst = likely_score;
    for (int reply = 0; reply < OTHER_REPLIES; reply++) {
        const Outcome outcome = foreseen(search, manoeuvre, search->other_replies[reply], 0);
        worst = lesser(worst, outcome_score(&outcome, doctrine()));
    }
    return mix(likely_score, worst, doctrine()->caution);
}

TEST(pruning_saves_most_of_the_work_and_changes_no_choice)
{
    const int meetings = 50;
    const int whole_depth = MANOEUVRE_COUNT * OTHER_REPLIES / LANES;
    Rng rng = {1};
    int batches = 0;
    for (int i = 0; i < meetings; i++) {
        View view;
        glimpse(glms_vec3_scale(random_direction(&rng), 700), rng_between(&rng, 0, 6), &view);
        Search search = begun(&view, whole_depth);
        while (!search_continue(&search, (Wisdom){.doctrine = doctrine()}, test_catalog())) {
        }
        batches += search.batches_done;

        const float chosen = minimax_score(&search, search_best(&search));
        for (Manoeuvre manoeuvre = 0; manoeuvre < MANOEUVRE_COUNT; manoeuvre++) {
            ASSERT_BETWEEN(minimax_score(&search, manoeuvre), -INFINITY, chosen + 1e-4F);
        }
    }
    assert_in_range(batches, 3 * meetings, whole_depth * meetings * 3 / 4);
}

static Weighing decision_with_foe_at(vec3s offset_m)
{
    View view;
    glimpse(offset_m, 0, &view);
    Search search = begun(&view, 4);
    while (!search_continue(&search, (Wisdom){.doctrine = doctrine()}, test_catalog())) {
    }

    Weighing weighing;
    search_explain(&search, search_best(&search), (Wisdom){.doctrine = doctrine()}, test_catalog(),
                   &weighing);
    return weighing;
}

TEST(it_tracks_a_foe_ahead_and_does_not_fly_straight_with_one_behind)
{
    const Weighing attack = decision_with_foe_at(vec3_of(500, 10, 0));
    assert_true(attack.chosen == MANOEUVRE_LEAD_PURSUIT || attack.chosen == MANOEUVRE_SADDLE ||
                attack.chosen == MANOEUVRE_SUSTAINED_TURN);

    const Weighing defence = decision_with_foe_at(vec3_of(-500, 0, 0));
    const vec3s end_m = defence.paths[defence.chosen].points_m[WEIGHED_PATH_POINTS - 1];
    assert_true(hypotf(end_m.y, end_m.z - 3000) > 30);
    assert_false(attack.is_blunder || defence.is_blunder);
}

TEST(a_bot_flies_at_most_one_batch_in_a_tick)
{
    View view;
    World *world = meeting(vec3_of(800, 300, 0), 2, &view);
    const Skill *ace = &test_academy()->skills[SKILL_ACE];
    Tactics tactics = tactics_create(1);

    int most = 0;
    for (int tick = 0; tick < 2 * TICKS_PER_S; tick++) {
        const int before = tactics.is_searching ? tactics.search.batches_done : 0;
        tactics_fight(&tactics, &view, &view.contacts[0], ace, (Wisdom){.doctrine = doctrine()});
        if (tactics.is_searching) {
            assert_int_equal(tactics.search.batches_done, before + 1);
            most = before + 1 > most ? before + 1 : most;
        }
    }
    assert_true(most >= 2 && tactics.has_decided);
    free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_look_ahead_is_off_by_at_most_a_tenth_of_the_way),
        cmocka_unit_test(the_manoeuvres_do_what_their_names_say),
        cmocka_unit_test(every_lane_gives_the_same_bits),
        cmocka_unit_test(pruning_saves_most_of_the_work_and_changes_no_choice),
        cmocka_unit_test(it_tracks_a_foe_ahead_and_does_not_fly_straight_with_one_behind),
        cmocka_unit_test(a_bot_flies_at_most_one_batch_in_a_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
