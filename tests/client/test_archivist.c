/* Which recording a debrief's turning points may be looked for in. */
#include "client/app/archivist.h"
#include "tests/support/testing.h"

typedef struct Sojourn {
    Studio studio;
    Scene scene;
    Archivist archivist;
} Sojourn;

/* One in which a debrief has just come. */
static Sojourn *debriefed_at(Venue venue)
{
    Sojourn *sojourn = test_calloc(1, sizeof *sojourn);
    sojourn->studio.recordings = (Path){"recordings"};
    sojourn->scene.counsel.debrief_count = 1;
    sojourn->archivist = archivist_create(&sojourn->studio, venue);
    return sojourn;
}

static bool fits_debrief(Sojourn *sojourn, Phase phase, const char *current, const char *finished)
{
    Scene *scene = &sojourn->scene;
    scene->match.phase = phase;
    scene->society.reels.current = chat_text_of(current);
    scene->society.reels.finished = chat_text_of(finished);
    archivist_update(&sojourn->archivist, NULL, scene);
    return sojourn->archivist.take.is_debriefed;
}

static void online_a_debrief_fits_its_own_match_and_neither_the_last_nor_the_next(void **state)
{
    (void)state;
    Sojourn *sojourn = debriefed_at(VENUE_JOINED);
    assert_false(fits_debrief(sojourn, PHASE_RESULTS, "second", "first"));
    assert_true(fits_debrief(sojourn, PHASE_RESULTS, "", "second"));
    assert_true(fits_debrief(sojourn, PHASE_PLAY, "third", "second"));
    assert_false(fits_debrief(sojourn, PHASE_PLAY, "fourth", "third"));
    test_free(sojourn);
}

static void a_debrief_that_comes_after_the_results_fits_the_finished_match(void **state)
{
    (void)state;
    Sojourn *sojourn = debriefed_at(VENUE_JOINED);
    assert_true(fits_debrief(sojourn, PHASE_WARM_UP, "second", "first"));
    test_free(sojourn);
}

static void a_solo_debrief_fits_the_match_in_play(void **state)
{
    (void)state;
    Sojourn *sojourn = debriefed_at(VENUE_SOLO);
    assert_true(fits_debrief(sojourn, PHASE_PLAY, "second", "first"));
    assert_true(fits_debrief(sojourn, PHASE_RESULTS, "", "second"));
    test_free(sojourn);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(online_a_debrief_fits_its_own_match_and_neither_the_last_nor_the_next),
        cmocka_unit_test(a_debrief_that_comes_after_the_results_fits_the_finished_match),
        cmocka_unit_test(a_solo_debrief_fits_the_match_in_play),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
