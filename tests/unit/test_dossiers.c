/* A debrief's figures and plot, through changes of seat and rewinds. */
#include <cJSON.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/assets/debrief_json.h"
#include "server/match/moments.h"
#include "tests/support/flying.h"
#include "tests/support/reviews.h"

enum {
    HUNTER,
    PREY,
};

static Review *tail_chase(void)
{
    Review *review = review_of(settings_for(MODE_FFA, 2, 0), 2);
    review_place(review, HUNTER, flight_level(vec3_of(-3000, 0, 3000), 0, 230));
    review_place(review, PREY, flight_level(vec3_of(-2600, 0, 3000), 0, 230));
    return review;
}

static void crash(Review *review, SeatId seat)
{
    FlightState jet = flight_level(vec3_of(0, 0, 700), 0, 230);
    jet.attitude = attitude_turn(jet.attitude, vec3_of(0, 0.5F, 0));
    jet.velocity_mps = glms_vec3_scale(attitude_axes(jet.attitude).forward, 230);
    review_place(review, seat, jet);
    review_run_to_death(review, seat, DEATH_CRASH);
}

TEST(a_tail_chase_is_time_on_the_attack_for_one_and_on_the_defence_for_the_other)
{
    Review *review = tail_chase();
    review_run(review, 10);
    const PilotDebrief hunter = review_debrief(review, HUNTER);
    const PilotDebrief prey = review_debrief(review, PREY);
    assert_true(hunter.flying_s == 10 && hunter.attacking_s == 10 && hunter.defending_s == 0);
    assert_true(prey.flying_s == 10 && prey.attacking_s == 0 && prey.defending_s == 10);

    const FlightState *jet = &review->match->world.jets[HUNTER].own.flight;
    const PlotPoint last = hunter.plot[PLOT_POINTS - 1];
    ASSERT_NEAR(last.energy_m,
                jet->position_m.z + glms_vec3_norm2(jet->velocity_mps) / (2 * GRAVITY_MPS2), 5);
    ASSERT_BETWEEN(last.advantage, 0.9F, 1);
    ASSERT_BETWEEN(prey.plot[PLOT_POINTS - 1].advantage, -1, -0.9F);
    review_destroy(review);
}

TEST(rounds_and_hits_are_counted_across_the_wrap_of_the_jets_counters)
{
    Review *review = tail_chase();
    OwnJet *jet = &review->match->world.jets[HUNTER].own;
    jet->rounds_fired = UINT16_MAX - 2;
    review_run(review, 0.1F);
    review->match->world.jets[PREY].own.flight.position_m.x -= 300;
    review->controls[HUNTER].fire = true;
    review_run(review, 1);

    const PilotDebrief debrief = review_debrief(review, HUNTER);
    assert_int_equal(debrief.rounds, jet->rounds_fired + 3);
    assert_int_equal(debrief.hits, jet->hits_scored);
    assert_true(debrief.hits > 0);
    review_destroy(review);
}

TEST(the_plot_of_four_hours_keeps_its_shape_and_its_gaps)
{
    enum {
        BEATS = 4 * 3600 * 2
    };
    Chart chart = {0};
    for (uint32_t beat = 0; beat < BEATS; beat++) {
        if (beat < BEATS / 2 || beat > BEATS * 3 / 4) {
            chart_add(&chart, beat, (Footing){.energy_m = (float)beat, .advantage = 0.5F});
        }
    }

    PlotPoint plot[PLOT_POINTS];
    chart_plot(&chart, BEATS, plot);
    const float beats_per_point = (float)BEATS / PLOT_POINTS;
    for (int i = 0; i < PLOT_POINTS / 2; i++) {
        ASSERT_NEAR(plot[i].energy_m, ((float)i + 0.5F) * beats_per_point, beats_per_point / 2);
        ASSERT_NEAR(plot[i].advantage, 0.5F, 0.001F);
    }
    assert_false(plot[PLOT_POINTS * 5 / 8].was_flying);
    assert_true(plot[PLOT_POINTS - 1].was_flying);
}

TEST(a_newcomer_inherits_nothing_of_a_seat_and_one_who_returns_finds_the_old_dossier)
{
    Review *review = review_of(settings_for(MODE_FFA, 2, 0), 1);
    crash(review, 0);
    seats_leave(review->match, 0, test_catalog());
    assert_int_equal(seats_join(review->match, &(Name){"Ada"}, (Choice){0}, test_catalog()), 0);
    review_run(review, 2);

    const PilotDebrief ada = review_debrief(review, 0);
    assert_string_equal(ada.name.text, "Ada");
    assert_true(ada.deaths == 0 && ada.turning_point_count == 0 && ada.flying_s == 2);

    assert_int_equal(join_somebody(review->match), 1);
    review_run(review, 1);
    assert_int_equal(review_debrief(review, 1).turning_point_count, 1);
    assert_int_equal(coach_dossier_count(review->coach), 2);
    review_destroy(review);
}

TEST(endless_comings_and_goings_keep_the_dossier_of_whoever_stays)
{
    Review *review = review_of(settings_for(MODE_FFA, 2, 0), 1);
    for (int i = 0; i < DOSSIERS_MAX + 20; i++) {
        Name name;
        snprintf(name.text, sizeof name.text, "Guest %d", i);
        seats_join(review->match, &name, (Choice){0}, test_catalog());
        review_run(review, TICK_S);
        assert_string_equal(review_debrief(review, 1).name.text, name.text);
        seats_leave(review->match, 1, test_catalog());
    }
    assert_int_equal(coach_dossier_count(review->coach), DOSSIERS_MAX);
    ASSERT_NEAR(review_debrief(review, 0).flying_s, (DOSSIERS_MAX + 20) * TICK_S, BEAT_S);
    review_destroy(review);
}

TEST(a_rewind_takes_back_the_score_and_keeps_the_lesson_and_no_path_leaps_across_it)
{
    Review *review = review_of(settings_for(MODE_FFA, 2, 0), 1);
    review_run(review, 1);
    Moment *before = malloc(sizeof *before);
    assert_non_null(before);
    moment_copy(before, &review->moment);
    crash(review, 0);
    assert_int_equal(review_debrief(review, 0).deaths, 1);

    match_return_to(review->match, before, test_catalog());
    review_run(review, 8);
    assert_int_equal(review_debrief(review, 0).deaths, 0);
    assert_int_equal(review_debrief(review, 0).turning_point_count, 1);

    /* From high up, straight back to a dive that is past saving. */
    FlightState *doomed = &before->seats[0].jet.flight;
    doomed->position_m.z = 200;
    doomed->velocity_mps = vec3_of(0, 0, -230);
    match_return_to(review->match, before, test_catalog());
    review_run_to_death(review, 0, DEATH_CRASH);
    assert_int_equal(review_debrief(review, 0).turning_point_count, 1);
    free(before);
    review_destroy(review);
}

static void file(Dossier *dossier, Mishap mishap, float weight, Tick second)
{
    dossier_file(dossier, &(Finding){mishap, weight, .point.tick = second * TICKS_PER_S});
}

TEST(of_many_findings_three_are_kept_in_order_with_a_variety_and_no_moment_twice)
{
    Dossier *dossier = calloc(1, sizeof *dossier);
    assert_non_null(dossier);
    file(dossier, MISHAP_GUNS, 1.8F, 100);
    file(dossier, MISHAP_MISSED_CHANCE, 0.9F, 98);
    assert_int_equal(dossier->finding_count, 1);

    file(dossier, MISHAP_GUNS, 1.6F, 200);
    file(dossier, MISHAP_GUNS, 1.7F, 300);
    file(dossier, MISHAP_MISSILE, 1, 50);
    file(dossier, MISHAP_GUNS, 0.2F, 400);
    assert_int_equal(dossier->finding_count, 3);
    assert_int_equal(dossier->findings[0].point.tick, 50 * TICKS_PER_S);
    assert_int_equal(dossier->findings[1].point.tick, 100 * TICKS_PER_S);
    assert_int_equal(dossier->findings[2].point.tick, 300 * TICKS_PER_S);
    free(dossier);
}

TEST(a_debrief_comes_back_from_its_json)
{
    Review *review = review_of(settings_for(MODE_FFA, 2, 0), 1);
    crash(review, 0);
    PilotDebrief sent = review_debrief(review, 0);
    sent.name = (Name){"\"Zo\xC3\xAB\", \\"};

    cJSON *root = cJSON_CreateObject();
    cJSON_AddStringToObject(root, "flaw", "it is cut");
    cJSON_AddItemToArray(cJSON_AddArrayToObject(root, "pilots"), debrief_to_json(&sent));
    char *text = cJSON_PrintUnformatted(root);

    PilotDebrief read;
    ChatText flaw;
    Error error;
    assert_true(debrief_from_json((JsonSource){"lab", text, strlen(text)}, &read, &flaw, &error));
    assert_string_equal(flaw.text, "it is cut");
    assert_string_equal(read.name.text, sent.name.text);
    assert_true(read.deaths == 1 && read.flying_s == sent.flying_s);
    ASSERT_NEAR(read.plot[7].energy_m, sent.plot[7].energy_m, 0.5F);

    const TurningPoint *was = &sent.turning_points[0];
    const TurningPoint *is = &read.turning_points[0];
    assert_string_equal(is->what_was_better.text, was->what_was_better.text);
    ASSERT_NEAR(glms_vec3_distance(is->better_m[9], was->better_m[9]), 0, 0.1F);
    assert_false(debrief_from_json((JsonSource){"lab", text, 200}, &read, &flaw, &error));

    cJSON_free(text);
    cJSON_Delete(root);
    review_destroy(review);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_tail_chase_is_time_on_the_attack_for_one_and_on_the_defence_for_the_other),
        cmocka_unit_test(rounds_and_hits_are_counted_across_the_wrap_of_the_jets_counters),
        cmocka_unit_test(the_plot_of_four_hours_keeps_its_shape_and_its_gaps),
        cmocka_unit_test(
            a_newcomer_inherits_nothing_of_a_seat_and_one_who_returns_finds_the_old_dossier),
        cmocka_unit_test(endless_comings_and_goings_keep_the_dossier_of_whoever_stays),
        cmocka_unit_test(
            a_rewind_takes_back_the_score_and_keeps_the_lesson_and_no_path_leaps_across_it),
        cmocka_unit_test(
            of_many_findings_three_are_kept_in_order_with_a_variety_and_no_moment_twice),
        cmocka_unit_test(a_debrief_comes_back_from_its_json),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
