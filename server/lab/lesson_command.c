#include <cJSON.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/sys/flags.h"
#include "common/sys/log.h"
#include "server/files/lesson_file.h"
#include "server/lab/commands.h"
#include "server/lab/exam.h"
#include "server/lab/hangar.h"

enum {
    FLIGHTS_MAX = 1000,
};

typedef struct DrillTally {
    int medals[MEDAL_COUNT];
    int tries_lost;
    int passes;
    double figure_sum; /* of the passes */
} DrillTally;

typedef struct LessonTally {
    int flights;
    int medals[MEDAL_COUNT];
    double seconds_sum;
    DrillTally drills[DRILLS_MAX];
} LessonTally;

static void add_result(LessonTally *tally, const ExamResult *result)
{
    const LessonReport *report = &result->report;
    tally->flights++;
    tally->medals[report->medal]++;
    tally->seconds_sum += (double)result->seconds;

    for (int i = 0; i <= report->drill; i++) {
        DrillTally *drill = &tally->drills[i];
        const DrillMark *mark = &report->marks[i];
        drill->medals[mark->medal]++;
        drill->tries_lost += result->tries_lost[i];
        if (mark->medal != MEDAL_NONE) {
            drill->passes++;
            drill->figure_sum += (double)mark->figure;
        }
    }
}

static double mean_of(double sum, int count)
{
    return round(10 * sum / count) / 10;
}

static void add_medals(cJSON *object, const int *medals)
{
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        cJSON_AddNumberToObject(object, MEDAL_NAMES[medal], medals[medal]);
    }
}

static bool print_json(const Lesson *lesson, const LessonTally *tally)
{
    cJSON *root = cJSON_CreateObject();
    cJSON_AddNumberToObject(root, "flights", tally->flights);
    add_medals(root, tally->medals);
    cJSON_AddNumberToObject(root, "mean_s", mean_of(tally->seconds_sum, tally->flights));

    cJSON *drills = cJSON_AddArrayToObject(root, "drills");
    for (int i = 0; i < lesson->drill_count; i++) {
        const DrillTally *drill = &tally->drills[i];
        cJSON *object = cJSON_CreateObject();
        cJSON_AddStringToObject(object, "title", lesson->drills[i].title.text);
        add_medals(object, drill->medals);
        cJSON_AddNumberToObject(object, "tries_lost", drill->tries_lost);
        cJSON_AddStringToObject(object, "by", YARDSTICK_NAMES[lesson->drills[i].par.yardstick]);
        cJSON_AddItemToObject(object, "mean",
                              drill->passes == 0
                                  ? cJSON_CreateNull()
                                  : cJSON_CreateNumber(mean_of(drill->figure_sum, drill->passes)));
        cJSON_AddItemToArray(drills, object);
    }

    char *text = cJSON_PrintUnformatted(root);
    const bool is_printed = text != NULL && puts(text) >= 0;
    free(text);
    cJSON_Delete(root);
    return is_printed;
}

static void print_medals(const char *title, const int *medals)
{
    printf("%-28s", title);
    for (Medal medal = 0; medal < MEDAL_COUNT; medal++) {
        printf(" %6d", medals[medal]);
    }
}

static void print_table(const Lesson *lesson, const LessonTally *tally)
{
    printf("%-28s failed bronze silver   gold  tries lost  mean\n", "");
    for (int i = 0; i < lesson->drill_count; i++) {
        const DrillTally *drill = &tally->drills[i];
        print_medals(lesson->drills[i].title.text, drill->medals);
        printf("  %10d", drill->tries_lost);
        if (drill->passes > 0) {
            printf("  %.1f %s", mean_of(drill->figure_sum, drill->passes),
                   YARDSTICK_NAMES[lesson->drills[i].par.yardstick]);
        }
        printf("\n");
    }
    print_medals("The whole lesson", tally->medals);
    printf("  %10s  %.1f seconds\n", "", mean_of(tally->seconds_sum, tally->flights));
}

int lesson_command(int argc, char *const *argv)
{
    const char *name = NULL;
    int candidate = CANDIDATE_APT;
    int flights = 10;
    uint64_t seed = 1;
    bool json = false;

    Command command = {
        .name = "furball-lab lesson",
        .summary = "Checks a lesson's file, has a stand-in fly it, and counts the medals.",
        .footer = "An apt stand-in does what the lesson says. A clumsy one does so with a "
                  "beginner's\nflaws, and an idle one touches nothing.",
    };
    const Flag flags[] = {
        flag_operand("LESSON", &name, "the name of a lesson, or FILE.json"),
        flag_choice("pilot", &candidate, CANDIDATE_NAMES, CANDIDATE_COUNT, "default apt"),
        flag_int("flights", &flights, 1, FLIGHTS_MAX, "default 10"),
        flag_seed("seed", &seed, "of the first flight; default 1"),
        flag_switch("json", &json, "print one JSON object"),
    };
    command_add(&command, flags, FLAG_COUNT(flags));
    int status = 0;
    if (!command_parse(&command, argc, argv, &status)) {
        return status;
    }

    Error error;
    Catalog catalog;
    Academy academy;
    Lesson lesson;
    if (!hangar_open(&catalog, &academy, &error) || !lesson_load(name, &catalog, &lesson, &error)) {
        log_error("%s", error.text);
        return EXIT_FAILURE;
    }
    Exam *exam = exam_create(&lesson, &academy, &catalog);
    if (exam == NULL) {
        log_error("out of memory");
        return EXIT_FAILURE;
    }

    LessonTally tally = {0};
    for (int i = 0; i < flights; i++) {
        const ExamResult result = exam_fly(exam, (Candidate)candidate, seed + (uint64_t)i);
        add_result(&tally, &result);
    }
    free(exam);

    if (json) {
        return print_json(&lesson, &tally) ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    print_table(&lesson, &tally);
    return EXIT_SUCCESS;
}
