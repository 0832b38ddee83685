#include "proto/wire/schooling.h"

#define FIGURE_MAX 1e6F

static void wire_figure(Wire *wire, float *figure)
{
    wire_float(wire, figure, 0, FIGURE_MAX);
}

static void wire_mark(Wire *wire, DrillMark *mark)
{
    wire_name(wire, &mark->title);
    mark->par.yardstick = wire_choice(wire, mark->par.yardstick, YARDSTICK_COUNT);
    wire_figure(wire, &mark->par.silver);
    wire_figure(wire, &mark->par.gold);
    wire_figure(wire, &mark->figure);
    mark->medal = wire_choice(wire, mark->medal, MEDAL_COUNT);
}

static void wire_drill(Wire *wire, LessonReport *report)
{
    wire_int(wire, &report->drill, 0, DRILLS_MAX - 1);
    wire_require(wire, report->drill < report->drill_count);
    wire_int(wire, &report->tries_lost, 0, DRILL_TRIES);
    wire_figure(wire, &report->left_s);

    report->task = wire_choice(wire, report->task, TASK_COUNT);
    wire_figure(wire, &report->done);
    wire_float(wire, &report->wanted, 1, FIGURE_MAX);
    wire_text(wire, report->instruction.text, WORDING_BYTES_MAX);
    wire_figure(wire, &report->band.least_mps);
    wire_figure(wire, &report->band.most_mps);

    wire_figure(wire, &report->ring_radius_m);
    wire_int(wire, &report->ring_count, 0, RINGS_SHOWN);
    for (int i = 0; i < report->ring_count; i++) {
        wire_vec3(wire, &report->rings_m[i], WORLD_REACH_M);
    }
}

void wire_lesson_report(Wire *wire, LessonReport *report)
{
    report->stage = wire_choice(wire, report->stage, LESSON_STAGE_COUNT);
    wire_name(wire, &report->id);
    wire_name(wire, &report->title);
    report->medal = wire_choice(wire, report->medal, MEDAL_COUNT);
    wire_int(wire, &report->drill_count, 1, DRILLS_MAX);
    for (int i = 0; i < report->drill_count; i++) {
        wire_mark(wire, &report->marks[i]);
    }
    wire_drill(wire, report);

    bool has_feedback = report->feedback.text[0] != '\0';
    wire_bool(wire, &has_feedback);
    if (has_feedback) {
        report->occasion = wire_byte_choice(wire, report->occasion, OCCASION_COUNT);
        wire_text(wire, report->feedback.text, WORDING_BYTES_MAX);
    }
}
