#include "server/lab/exam.h"

#include <stdlib.h>

#include "common/pilot/pupil.h"
#include "server/lab/beginner.h"
#include "server/match/seats.h"

const char *const CANDIDATE_NAMES[CANDIDATE_COUNT] = {"apt", "clumsy", "idle"};

typedef struct Classroom {
    Match match;
    Tutor tutor;
    Order orders[SEATS_MAX];
    Pupil pupil;
    Beginner beginner;
    LessonReport heard[BEGINNER_LAG_TICKS]; /* by tick */
} Classroom;

static Controls answer(Classroom *room, Candidate candidate, const View *view,
                       const LessonReport *report)
{
    if (candidate == CANDIDATE_APT) {
        return pupil_fly(&room->pupil, view, report);
    }

    Controls controls = controls_quantise(0, 0, 0, THROTTLE_FULL_DRY);
    if (candidate == CANDIDATE_CLUMSY) {
        LessonReport *oldest = &room->heard[view->tick % BEGINNER_LAG_TICKS];
        View seen;
        if (beginner_see(&room->beginner, view, &seen) && seen.self.life == view->self.life) {
            controls = pupil_fly(&room->pupil, &seen, oldest);
        }
        *oldest = *report;
    }
    return controls;
}

static SeatId open_classroom(Classroom *room, const Exam *exam)
{
    MatchSettings settings = MATCH_SETTINGS_DEFAULT;
    settings.seed = exam->seed;
    settings = tutor_match_settings(settings);
    match_start(&room->match, &settings, exam->academy, exam->catalog);
    tutor_start(&room->tutor, exam->lesson, &room->match, exam->catalog);

    beginner_start(&room->beginner, exam->seed);
    const bool is_clumsy = exam->candidate == CANDIDATE_CLUMSY;
    room->pupil = pupil_create(is_clumsy ? room->beginner.chaser.flaws : FLAWS_NONE, exam->seed);
    return seats_join(&room->match, &(Name){"Stand-in"}, (Choice){0}, exam->catalog);
}

bool exam_fly(Exam exam, ExamResult *result)
{
    Classroom *room = calloc(1, sizeof *room);
    if (room == NULL) {
        return false;
    }
    const SeatId seat = open_classroom(room, &exam);

    *result = (ExamResult){0};
    LessonReport *report = &result->report;
    while (report->stage != LESSON_OVER) {
        View view;
        match_view(&room->match, seat, exam.catalog, &view);
        room->orders[seat].controls = answer(room, exam.candidate, &view, report);
        tutor_tick(&room->tutor, &room->match, room->orders, exam.catalog);

        if (tutor_has_news(&room->tutor, room->match.world.tick)) {
            tutor_report(&room->tutor, report);
            result->tries_lost[report->drill] = report->tries_lost;
        }
    }
    result->seconds = (float)room->match.world.tick * TICK_S;
    free(room);
    return true;
}
