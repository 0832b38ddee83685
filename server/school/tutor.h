/* Gives a lesson to the one person in a match, in place of the match's own rules. */
#ifndef SERVER_SCHOOL_TUTOR_H
#define SERVER_SCHOOL_TUTOR_H

#include "server/school/attempt.h"

/* Plain data, but for the lesson, which outlives it. */
typedef struct Tutor {
    const Lesson *lesson;
    SeatId pupil;    /* NO_SEAT until somebody has joined */
    uint32_t serial; /* of the match: a restart begins the lesson again */

    LessonStage stage;
    float stage_s;
    int drill;
    int tries_lost;
    Attempt attempt;
    DrillMark marks[DRILLS_MAX];
    const char *failure; /* of the last try that was lost */

    int remark; /* as occasion_find_remark counts */
    float remark_s;
} Tutor;

/* Those of a match that is to hold a lesson. */
MatchSettings tutor_match_settings(MatchSettings given);

/* Takes over a match that has started with those settings. */
void tutor_start(Tutor *tutor, const Lesson *lesson, Match *match, const Catalog *catalog);

/* Call in place of match_tick. */
void tutor_tick(Tutor *tutor, Match *match, Order *orders, const Catalog *catalog);

/* False while there is no pupil. */
bool tutor_report(const Tutor *tutor, LessonReport *report);

/* Whether this tick's report should be sent. */
bool tutor_has_news(const Tutor *tutor, Tick tick);

#endif
