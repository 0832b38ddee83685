/* When the kill camera plays, what it holds, and what it makes of a death. */
#include <stdlib.h>

#include "tests/support/downfalls.h"
#include "tests/support/flying.h"
#include "tests/support/scenes.h"

static const vec3s ASTERN_M = {{-300, 0, 0}};

static Downfall *chased_for(float seconds)
{
    Downfall *downfall = downfall_create();
    downfall_add_killer(downfall, ASTERN_M);
    downfall_run(downfall, seconds);
    return downfall;
}

static bool is_playing(const Downfall *downfall)
{
    return flashback_scene(&downfall->flashback) != NULL;
}

/* Returns for how long the victim was shown flying, and then wrecked. */
static vec2s watch_to_the_end(Downfall *downfall)
{
    vec2s shown_s = {0};
    while (is_playing(downfall)) {
        const Contact *victim = view_contact(&flashback_scene(&downfall->flashback)->view, 0);
        shown_s.raw[victim->status == JET_WRECKED] += TICK_S;
        downfall_run(downfall, TICK_S);
    }
    return shown_s;
}

TEST(it_fills_the_wait_and_shows_the_end_before_the_respawn_is_due)
{
    Downfall *downfall = chased_for(30);
    downfall_relive(downfall, DEATH_GUNS);
    const double due_s = downfall->live.time_s + (double)downfall->live.respawn_in_s;

    const vec2s shown_s = watch_to_the_end(downfall);
    ASSERT_NEAR(shown_s.x, 2.2F, 0.1F);
    ASSERT_NEAR(shown_s.y, 0.4F, 0.1F);
    assert_true(downfall->live.time_s < due_s + 2 * (double)TICK_S);
    free(downfall);
}

TEST(a_pilot_who_is_out_of_the_match_sees_more_of_it_and_only_once)
{
    Downfall *downfall = chased_for(30);
    downfall->live.standings[0].eliminated = true;
    downfall_relive(downfall, DEATH_GUNS);
    const vec2s shown_s = watch_to_the_end(downfall);
    ASSERT_NEAR(shown_s.x, 6.8F, 0.1F);
    ASSERT_NEAR(shown_s.y, 1.2F, 0.1F);

    downfall_run(downfall, 5);
    assert_false(is_playing(downfall) || downfall->flashback.has_autopsy);
    free(downfall);
}

TEST(a_new_jet_ends_it_at_once_and_its_words_stay_a_little_longer)
{
    Downfall *downfall = chased_for(5);
    downfall_relive(downfall, DEATH_GUNS);
    downfall_respawn(downfall);
    assert_false(is_playing(downfall));
    assert_true(downfall->flashback.has_autopsy);
    downfall_run(downfall, 7);
    assert_false(downfall->flashback.has_autopsy);
    free(downfall);
}

TEST(one_that_is_skipped_is_gone_with_its_words_and_the_next_death_has_its_own)
{
    Downfall *downfall = chased_for(5);
    assert_false(flashback_skip(&downfall->flashback));
    downfall_relive(downfall, DEATH_GUNS);
    assert_true(flashback_skip(&downfall->flashback));
    downfall_run(downfall, 1);
    assert_false(is_playing(downfall) || downfall->flashback.has_autopsy);

    downfall_respawn(downfall);
    const double respawn_s = downfall->live.time_s;
    downfall_run(downfall, 1.5F);
    downfall_relive(downfall, DEATH_CRASH);
    assert_true(flashback_scene(&downfall->flashback)->time_s >= respawn_s);
    free(downfall);
}

TEST(there_is_none_of_too_short_a_flight_in_the_results_or_after_a_rewind)
{
    Downfall *downfalls[] = {chased_for(0.5F), chased_for(5), chased_for(5), downfall_create()};
    downfalls[1]->live.match.phase = PHASE_RESULTS;
    downfalls[2]->live.view.self.life++;
    for (int i = 0; i < 4; i++) {
        downfall_kill(downfalls[i], DEATH_GUNS);
        downfall_run(downfalls[i], 1);
        assert_false(is_playing(downfalls[i]));
        free(downfalls[i]);
    }
}

TEST(nothing_that_happens_once_it_has_begun_changes_it)
{
    Downfall *plain = chased_for(5);
    Downfall *eventful = chased_for(5);
    downfall_relive(plain, DEATH_GUNS);
    downfall_relive(eventful, DEATH_GUNS);
    eventful->live.view.contacts[0].velocity_mps = vec3_of(0, 200, 50);
    scene_add_foe(&eventful->live, 2, vec3_of(900, 0, 0));
    downfall_launch(eventful, 800, 3);

    while (is_playing(plain)) {
        const View *expected = &flashback_scene(&plain->flashback)->view;
        const View *view = &flashback_scene(&eventful->flashback)->view;
        assert_int_equal(view->contact_count, 2);
        assert_int_equal(view->missile_count, 0);
        assert_true(glms_vec3_eqv(view->contacts[1].position_m, expected->contacts[1].position_m));
        downfall_run(plain, TICK_S);
        downfall_run(eventful, TICK_S);
    }
    free(plain);
    free(eventful);
}

static Autopsy autopsy_on(Downfall *downfall, DeathCause cause)
{
    downfall_run(downfall, 3);
    downfall_relive(downfall, cause);
    const Autopsy autopsy = downfall->flashback.autopsy;
    free(downfall);
    return autopsy;
}

static Downfall *flying_at(float speed_mps, float alpha_deg)
{
    Downfall *downfall = downfall_create();
    FlightState *jet = &downfall->live.view.self.flight;
    jet->velocity_mps = vec3_of(speed_mps, 0, 0);
    jet->attitude = glms_quatv(-alpha_deg * RADIANS_PER_DEGREE, vec3_of(0, 1, 0));
    return downfall;
}

TEST(a_death_by_guns_is_put_down_to_where_the_foe_was_and_how_the_pilot_flew)
{
    static const struct {
        vec3s foe_m;
        float speed_mps;
        float alpha_deg;
        int clock;
        Mistake mistake;
    } CASES[] = {
        {{{-300, 0, 0}}, 230, 2, 6, MISTAKE_NO_TURN},
        {{{0, -300, 0}}, 230, 2, 3, MISTAKE_NO_TURN},
        {{{-150, 260, 0}}, 230, 15, 8, MISTAKE_STEADY_TURN},
        {{{-300, 0, 0}}, 340, 8, 6, MISTAKE_TOO_FAST},
        {{{-300, 0, 0}}, 100, 15, 6, MISTAKE_TOO_SLOW},
        {{{300, 0, 0}}, 230, 2, 12, MISTAKE_HEAD_ON},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof CASES[0]; i++) {
        Downfall *downfall = flying_at(CASES[i].speed_mps, CASES[i].alpha_deg);
        downfall_add_killer(downfall, CASES[i].foe_m);
        const Autopsy autopsy = autopsy_on(downfall, DEATH_GUNS);
        assert_int_equal(autopsy.clock, CASES[i].clock);
        assert_int_equal(autopsy.mistake, CASES[i].mistake);
        ASSERT_NEAR(autopsy.range_m, 300, 2);
    }

    const Autopsy unseen = autopsy_on(downfall_create(), DEATH_GUNS);
    assert_int_equal(unseen.mistake, MISTAKE_UNSEEN_FOE);
    assert_int_equal(unseen.clock, 0);
}

TEST(a_death_by_a_missile_is_put_down_to_the_first_defence_that_was_left_out)
{
    static const struct {
        uint8_t flares_left;
        uint8_t flares_dropped;
        float power;
        float alpha_deg;
        Mistake mistake;
    } CASES[] = {
        {8, 0, 1, 2, MISTAKE_NO_FLARES_DROPPED}, {0, 0, 1, 2, MISTAKE_NO_FLARES_LEFT},
        {6, 2, 1, 15, MISTAKE_AFTERBURNER},      {6, 2, 0.5F, 2, MISTAKE_NO_BREAK},
        {6, 2, 0.5F, 15, MISTAKE_FLARES_FAILED},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof CASES[0]; i++) {
        Downfall *downfall = flying_at(230, CASES[i].alpha_deg);
        OwnJet *self = &downfall->live.view.self;
        downfall_launch(downfall, 1500, 3.5F);
        downfall_run(downfall, 0.5F);
        self->flares.count = CASES[i].flares_left;
        self->flares_dropped = CASES[i].flares_dropped;
        self->flight.power = CASES[i].power;

        const Autopsy autopsy = autopsy_on(downfall, DEATH_MISSILE);
        assert_int_equal(autopsy.mistake, CASES[i].mistake);
        assert_int_equal(autopsy.clock, 6);
    }
}

TEST(a_crash_in_a_stall_is_told_from_one_at_speed)
{
    assert_int_equal(autopsy_on(flying_at(50, 20), DEATH_CRASH).mistake, MISTAKE_STALL);
    const Autopsy fast = autopsy_on(flying_at(250, 2), DEATH_CRASH);
    assert_int_equal(fast.mistake, MISTAKE_LATE_PULL);
    assert_true(fast.is_over_sea);
    ASSERT_NEAR(fast.speed_mps, 250, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_fills_the_wait_and_shows_the_end_before_the_respawn_is_due),
        cmocka_unit_test(a_pilot_who_is_out_of_the_match_sees_more_of_it_and_only_once),
        cmocka_unit_test(a_new_jet_ends_it_at_once_and_its_words_stay_a_little_longer),
        cmocka_unit_test(one_that_is_skipped_is_gone_with_its_words_and_the_next_death_has_its_own),
        cmocka_unit_test(there_is_none_of_too_short_a_flight_in_the_results_or_after_a_rewind),
        cmocka_unit_test(nothing_that_happens_once_it_has_begun_changes_it),
        cmocka_unit_test(a_death_by_guns_is_put_down_to_where_the_foe_was_and_how_the_pilot_flew),
        cmocka_unit_test(a_death_by_a_missile_is_put_down_to_the_first_defence_that_was_left_out),
        cmocka_unit_test(a_crash_in_a_stall_is_told_from_one_at_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
