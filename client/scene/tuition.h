/* The part of a scene that is about a lesson. */
#ifndef CLIENT_SCENE_TUITION_H
#define CLIENT_SCENE_TUITION_H

#include "common/world/training.h"

/* All zero is no lesson. Times are the scene's. */
typedef struct Tuition {
    LessonReport report; /* the newest */
    double stage_began_s;
    double ring_passed_s; /* the last; 0 before the first */
} Tuition;

void tuition_hear(Tuition *tuition, const LessonReport *report, double now_s);

static inline bool tuition_is_on(const Tuition *tuition)
{
    return tuition->report.stage != LESSON_NONE;
}

/* Whether a drill is being flown, or is about to be. */
static inline bool tuition_is_flying(const Tuition *tuition)
{
    return tuition->report.stage == LESSON_BRIEFING || tuition->report.stage == LESSON_DRILL;
}

#endif
