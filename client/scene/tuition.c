#include "client/scene/tuition.h"

void tuition_hear(Tuition *tuition, const LessonReport *report, double now_s)
{
    const LessonReport *before = &tuition->report;
    if (report->stage != before->stage) {
        tuition->stage_began_s = now_s;
    } else if (report->task == TASK_RINGS && report->done > before->done &&
               report->occasion != OCCASION_RING_MISSED) {
        tuition->ring_passed_s = now_s;
    }
    tuition->report = *report;
}
