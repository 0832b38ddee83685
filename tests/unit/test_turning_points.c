/* What the coach makes of each way to die, and whether its advice holds in the real world. */
#include <stdlib.h>
#include <string.h>

#include "server/coach/wording.h"
#include "server/lab/retrial.h"
#include "server/match/moments.h"
#include "server/sim/missiles.h"
#include "tests/support/flying.h"
#include "tests/support/reviews.h"
#include "tests/support/worlds.h"

enum {
    PILOT,
    FOE,
};

static FlightState eastwards(float x_m, float y_m, float z_m)
{
    return flight_level(vec3_of(x_m, y_m, z_m), 0, 230);
}

static Review *meeting(FlightState pilot, FlightState foe)
{
    Review *review = review_of(settings_for(MODE_FFA, 2, 0), 2);
    review_place(review, PILOT, pilot);
    review_place(review, FOE, foe);
    return review;
}

static Review *alone(FlightState pilot)
{
    Review *review = review_of(settings_for(MODE_FFA, 2, 0), 1);
    review_place(review, PILOT, pilot);
    return review;
}

static const Finding *only_finding(const Review *review, Mishap mishap)
{
    const Dossier *dossier = coach_dossier_of(review->coach, PILOT);
    assert_int_equal(dossier->finding_count, 1);
    assert_int_equal(dossier->findings[0].mishap, mishap);
    return &dossier->findings[0];
}

/* Plays a copy of the same staging up to the turning point, and from there flies the getaway with
 * a rookie's pull and no flares. The jet must live, and keep to the path that is drawn. */
static void assert_getaway_works(Review *again, const Finding *finding)
{
    while (again->moment.tick != finding->point.tick) {
        review_run(again, TICK_S);
    }

    const OwnJet *jet = &again->match->world.jets[PILOT].own;
    const int8_t most_pitch =
        controls_quantise(test_academy()->skills[SKILL_ROOKIE].pull, 0, 0, 0).pitch;
    const int point_ticks = (int)lroundf(TURN_PATH_STEP_S * TICKS_PER_S);
    const int leg_ticks = LEG_S * TICKS_PER_S;
    Course course = {0};
    for (int tick = 0; tick < finding->remedy.leg_count * leg_ticks; tick++) {
        if (tick % leg_ticks == 0) {
            course = remedy_course(&finding->remedy, tick / leg_ticks, &jet->flight, f16_airframe(),
                                   glms_vec3_zero());
        }
        if (tick % point_ticks == 0) {
            const vec3s drawn_m = finding->point.better_m[tick / point_ticks];
            ASSERT_BETWEEN(glms_vec3_distance(jet->flight.position_m, drawn_m), 0, 60);
        }

        Controls *controls = &again->controls[PILOT];
        *controls = autopilot_follow((Steering){course.fixed, .throttle = course.throttle},
                                     &jet->flight, f16_airframe());
        controls->pitch = (int8_t)(controls->pitch < most_pitch ? controls->pitch : most_pitch);
        review_run(again, TICK_S);
        assert_int_equal(jet->status, JET_FLYING);
    }
    assert_int_equal(jet->hits_taken, 0);
    assert_true(arena_margin_m(&again->match->world.arena, jet->flight.position_m) > 0);
    review_destroy(again);
}

static Review *dive(void)
{
    FlightState jet = eastwards(-3000, 0, 2000);
    jet.attitude = attitude_turn(jet.attitude, vec3_of(0, 0.6F, 0));
    jet.velocity_mps = glms_vec3_scale(attitude_axes(jet.attitude).forward, 230);
    return alone(jet);
}

TEST(a_dive_into_the_sea_is_told_to_pull_up_at_the_last_moment_that_works)
{
    Review *review = dive();
    review_run_to_death(review, PILOT, DEATH_CRASH);
    const Finding *finding = only_finding(review, MISHAP_GROUND);
    assert_contains(finding->point.what_happened.text, "above the sea, diving at 3");
    assert_contains(finding->point.what_was_better.text, "pull up hard");
    assert_string_equal(finding->point.foe.text, "");
    ASSERT_BETWEEN((float)(review->moment.tick - finding->point.tick) * TICK_S, 1.5F, 4);
    ASSERT_NEAR(finding->point.flown_m[TURN_PATH_POINTS - 1].z, 0, 0.1F);

    assert_getaway_works(dive(), finding);
    review_destroy(review);
}

static Review *ridge_ahead(void)
{
    Review *review = alone(eastwards(-3500, 0, 500));
    raise_a_ridge(&review->match->world.terrain);
    return review;
}

TEST(level_flight_into_a_ridge_is_told_of_the_land_ahead)
{
    Review *review = ridge_ahead();
    review_run_to_death(review, PILOT, DEATH_CRASH);
    const Finding *finding = only_finding(review, MISHAP_GROUND);
    assert_contains(finding->point.what_happened.text, "higher land ahead");
    assert_getaway_works(ridge_ahead(), finding);
    review_destroy(review);
}

TEST(a_jet_that_left_the_arena_is_told_to_turn_to_the_side_on_which_the_middle_lies)
{
    for (int side = -1; side <= 1; side += 2) {
        const FlightState start = eastwards(1000, (float)side * 1500, 3000);
        Review *review = alone(start);
        review_run_to_death(review, PILOT, DEATH_BOUNDARY);
        const Finding *finding = only_finding(review, MISHAP_BOUNDARY);
        assert_contains(finding->point.what_was_better.text,
                        side > 0 ? "Turn hard right" : "Turn hard left");
        assert_getaway_works(alone(start), finding);
        review_destroy(review);
    }
}

static Review *missile_from(float behind_m, float left_m)
{
    Review *review = meeting(eastwards(0, 0, 3000), eastwards(-behind_m, left_m, 3000));
    missiles_launch(&review->match->world, FOE, PILOT);
    return review;
}

TEST(a_missile_that_hit_is_answered_with_a_break_that_makes_it_miss)
{
    Review *review = missile_from(2050, 150);
    review_run_to_death(review, PILOT, DEATH_MISSILE);
    const Finding *finding = only_finding(review, MISHAP_MISSILE);
    assert_contains(finding->point.what_happened.text, "behind you, on your left");
    assert_contains(finding->point.what_happened.text, "almost straight and dropped no flare");
    assert_contains(finding->point.what_was_better.text, "keep dropping flares");
    assert_contains(finding->point.what_was_better.text, "cannot follow");
    assert_getaway_works(missile_from(2050, 150), finding);
    review_destroy(review);
}

TEST(a_missile_that_no_turn_would_beat_calls_for_flares_and_a_turn_to_its_side)
{
    for (int side = -1; side <= 1; side += 2) {
        Review *review = missile_from(1100, (float)side * 100);
        review_run_to_death(review, PILOT, DEATH_MISSILE);
        const char *advice = only_finding(review, MISHAP_MISSILE)->point.what_was_better.text;
        assert_contains(advice, side > 0 ? "Turn hard left" : "Turn hard right");
        assert_contains(advice, "keep dropping flares");
        assert_null(strstr(advice, "cannot follow"));
        review_destroy(review);
    }
}

static Review *head_on(void)
{
    return meeting(eastwards(-1500, 0, 3000), flight_level(vec3_of(1500, 0, 3000), GLM_PIf, 230));
}

TEST(a_collision_names_the_other_jet_and_a_way_past_it)
{
    Review *review = head_on();
    review_run_to_death(review, PILOT, DEATH_COLLISION);
    const Finding *finding = only_finding(review, MISHAP_COLLISION);
    assert_string_equal(finding->point.foe.text, "Stand-in");
    assert_contains(finding->point.what_happened.text, "ahead of you. Neither of you gave way");
    assert_getaway_works(head_on(), finding);
    review_destroy(review);
}

TEST(a_straight_flier_that_was_gunned_down_is_told_where_the_foe_was_and_to_do_otherwise)
{
    for (int side = -1; side <= 1; side += 2) {
        MatchSettings settings = settings_for(MODE_FFA, 2, 2);
        settings.weapons = WEAPONS_GUNS;
        Review *review = review_of(settings, 0);
        review->match->seats[PILOT].standing.occupant = OCCUPANT_PERSON;
        seats_train_bot(review->match, FOE, SKILL_VETERAN);
        review_place(review, PILOT, eastwards(-2500, 0, 3000));
        review_place(review, FOE, flight_level(vec3_of(-3500, (float)side * 700, 3000), 0, 330));
        review_run_to_death(review, PILOT, DEATH_GUNS);

        const TurningPoint *point = &only_finding(review, MISHAP_GUNS)->point;
        assert_contains(point->what_happened.text, side > 0 ? "your left" : "your right");
        assert_contains(point->what_happened.text, "almost straight");
        assert_true(glms_vec3_eqv(point->better_m[0], point->flown_m[0]));
        assert_true(glms_vec3_distance(point->better_m[5], point->flown_m[5]) > 50);
        review_destroy(review);
    }
}

TEST(a_foe_that_was_let_go_without_a_shot_is_a_missed_chance)
{
    Review *review = meeting(eastwards(-2000, 0, 3000), eastwards(-1500, 30, 3000));
    review_run(review, 6);
    assert_int_equal(review_debrief(review, PILOT).turning_point_count, 0);

    review->controls[PILOT].pitch = STICK_MAX;
    review_run(review, 8);
    const TurningPoint *point = &only_finding(review, MISHAP_MISSED_CHANCE)->point;
    assert_contains(point->what_happened.text, "ahead of you");
    assert_contains(point->what_was_better.text, "aim at the lead marker");
    review_destroy(review);
}

TEST(the_longest_advice_is_never_cut)
{
    Episode *episode = calloc(1, sizeof *episode);
    assert_non_null(episode);
    Proposal proposal = {.merit = 1, .rehearsal.bends = {BEND_DOWN, BEND_DOWN, BEND_DOWN}};
    for (int i = 0; i < MANOEUVRE_COUNT * MANOEUVRE_COUNT * MANOEUVRE_COUNT; i++) {
        proposal.remedy =
            (Remedy){REMEDY_LEGS, .legs = {(Manoeuvre)(i % MANOEUVRE_COUNT),
                                           (Manoeuvre)(i / MANOEUVRE_COUNT % MANOEUVRE_COUNT),
                                           (Manoeuvre)(i / MANOEUVRE_COUNT / MANOEUVRE_COUNT)}};
        const ChatText words = wording_what_was_better(episode, &proposal);
        assert_true(text_is_plain(words.text, CHAT_BYTES_MAX));
        assert_int_equal(words.text[strlen(words.text) - 1], '.');
    }
    free(episode);
}

TEST(a_retrial_depends_on_its_seed_alone)
{
    const RetrialRules rules = {test_catalog(), test_academy(), SKILL_ACE, 1};
    Retrial *retrial = retrial_create(&rules);

    /* Only a lost duel is flown again, and a rookie loses most. */
    uint64_t seed = 0;
    RetrialResult first = {0};
    while (!first.was_lost && seed < 10) {
        first = retrial_run(retrial, ++seed);
    }
    retrial_run(retrial, seed + 1);
    const RetrialResult again = retrial_run(retrial, seed);
    assert_true(first.was_lost && again.was_lost);
    assert_int_equal(first.after_deaths.points, 1);
    assert_memory_equal(&first.after_deaths, &again.after_deaths, sizeof(Survivals));
    retrial_destroy(retrial);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dive_into_the_sea_is_told_to_pull_up_at_the_last_moment_that_works),
        cmocka_unit_test(level_flight_into_a_ridge_is_told_of_the_land_ahead),
        cmocka_unit_test(
            a_jet_that_left_the_arena_is_told_to_turn_to_the_side_on_which_the_middle_lies),
        cmocka_unit_test(a_missile_that_hit_is_answered_with_a_break_that_makes_it_miss),
        cmocka_unit_test(a_missile_that_no_turn_would_beat_calls_for_flares_and_a_turn_to_its_side),
        cmocka_unit_test(a_collision_names_the_other_jet_and_a_way_past_it),
        cmocka_unit_test(
            a_straight_flier_that_was_gunned_down_is_told_where_the_foe_was_and_to_do_otherwise),
        cmocka_unit_test(a_foe_that_was_let_go_without_a_shot_is_a_missed_chance),
        cmocka_unit_test(the_longest_advice_is_never_cut),
        cmocka_unit_test(a_retrial_depends_on_its_seed_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
