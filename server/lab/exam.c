#include "server/lab/exam.h"

#include <stdlib.h>

#include "common/pilot/pupil.h"
#include "server/lab/beginner.h"
#include "server/match/seats.h"

const char *const CANDIDATE_NAMES[CANDIDATE_COUNT] = {"apt", "clumsy", "idle"};

struct Exam {
    const Catalog *catalog;
    Match match;
    Tutor tutor;
    SeatId seat;
    Order orders[SEATS_MAX];
    Pupil pupil;
    Beginner beginner;
    LessonReport heard[BEGINNER_LAG_TICKS]; /* by tick */
};

Exam *exam_create(const Lesson *lesson, const Academy *academy, const Catalog *catalog)
{
    Exam *exam = calloc(1, sizeof *exam);
    if (exam != NULL) {
        const MatchSettings settings = tutor_match_settings(MATCH_SETTINGS_DEFAULT);
        exam->catalog = catalog;
        match_start(&exam->match, &settings, academy, catalog);
        tutor_start(&exam->tutor, lesson, &exam->match, catalog);
        exam->seat = seats_join(&exam->match, &(Name){"Stand-in"}, (Choice){0}, catalog);
    }
    return exam;
}

static Controls answer(Exam *exam, Candidate candidate, const View *view,
                       const LessonReport *report)
{
    if (candidate == CANDIDATE_APT) {
        return pupil_fly(&exam->pupil, view, report);
    }

    Controls controls = controls_quantise(0, 0, 0, THROTTLE_FULL_DRY);
    if (candidate == CANDIDATE_CLUMSY) {
        LessonReport *oldest = &exam->heard[view->tick % BEGINNER_LAG_TICKS];
        View seen;
        if (beginner_see(&exam->beginner, view, &seen) && seen.self.life == view->self.life) {
            controls = pupil_fly(&exam->pupil, &seen, oldest);
        }
        *oldest = *report;
    }
    return controls;
}

/* So that a flight depends on its seed, and not on the flights before it. */
static void start_afresh(Exam *exam, Candidate candidate, uint64_t seed)
{
    Match *match = &exam->match;
    match->world.tick = 0;
    match_restart(match, exam->catalog);
    match->rng = (Rng){seed};
    match->world.rng = (Rng){rng_next(&match->rng)};

    beginner_start(&exam->beginner, seed);
    const Flaws flaws =
        candidate == CANDIDATE_CLUMSY ? exam->beginner.chaser.flaws : FLAWS_OF_A_PERSON;
    exam->pupil = pupil_create(flaws, rng_next(&match->rng));
}

ExamResult exam_fly(Exam *exam, Candidate candidate, uint64_t seed)
{
    start_afresh(exam, candidate, seed);

    Match *match = &exam->match;
    ExamResult result = {0};
    LessonReport *report = &result.report;
    while (report->stage != LESSON_OVER) {
        View view;
        match_view(match, exam->seat, exam->catalog, &view);
        exam->orders[exam->seat].controls = answer(exam, candidate, &view, report);
        tutor_tick(&exam->tutor, match, exam->orders, exam->catalog);

        if (tutor_has_news(&exam->tutor, match->world.tick)) {
            tutor_report(&exam->tutor, report);
            result.tries_lost[report->drill] = report->tries_lost;
        }
    }
    result.seconds = (float)match->world.tick * TICK_S;
    return result;
}
