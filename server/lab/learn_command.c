#include <stdlib.h>

#include "common/sys/files.h"
#include "common/sys/flags.h"
#include "common/sys/log.h"
#include "common/sys/report.h"
#include "server/files/experience_file.h"
#include "server/files/recorded_fights.h"
#include "server/lab/commands.h"
#include "server/lab/hangar.h"
#include "server/learn/probation.h"

typedef struct LearnOptions {
    Operands recordings;
    const char *out;
    const char *from;
    uint64_t seed;
    bool holds_trial;
    int fights;
    bool shuffles;
    bool json;
} LearnOptions;

typedef struct Learning {
    LearnOptions options;
    Catalog catalog;
    Academy academy; /* with the experience that it starts from */
    ExperienceFile file;
    Diary diary;
    int read_count;
} Learning;

static bool parse(LearnOptions *options, int argc, char *const *argv, int *status)
{
    *options = (LearnOptions){.seed = 1, .fights = PROBATION_FIGHTS};
    Command command = {
        .name = "furball-lab learn",
        .summary = "Improves an experience file from recordings, of bots or of people.",
    };
    const Flag flags[] = {
        flag_operands("RECORDING...", &options->recordings, "one that cannot be read is skipped"),
        flag_text("out", "FILE", &options->out, "the experience to write"),
        flag_text("from", "FILE", &options->from,
                  "the one to start from; default that at --out, or else nothing"),
        flag_seed("seed", &options->seed, "default 1"),
        flag_switch("trial", &options->holds_trial,
                    "write it only if it beats the one that it started from, or else exit 1"),
        flag_int("fights", &options->fights, 1, 100000, "of the trial; default 400"),
        flag_switch("shuffle", &options->shuffles, "mix up the outcomes, as a control"),
        flag_switch("json", &options->json, "print one JSON object"),
    };
    command_add(&command, flags, FLAG_COUNT(flags));
    if (!command_parse(&command, argc, argv, status)) {
        return false;
    }
    if (options->out == NULL) {
        log_error("furball-lab learn needs --out FILE");
        *status = EXIT_USAGE;
    }
    return options->out != NULL;
}

static bool prepare(Learning *learning, Error *error)
{
    const LearnOptions *options = &learning->options;
    const char *from =
        options->from == NULL && file_exists(options->out) ? options->out : options->from;
    if (!hangar_open(&learning->catalog, &learning->academy, error) ||
        (from != NULL && !experience_file_read(from, &learning->file, error))) {
        return false;
    }
    learning->academy.experience = learning->file.experience;
    return true;
}

static bool read_recordings(Learning *learning, Error *error)
{
    const Operands *recordings = &learning->options.recordings;
    Progress progress = {.doing = "reading"};
    for (int i = 0; i < recordings->count; i++) {
        Error cause;
        log_progress(&progress, (double)i / recordings->count);
        if (recorded_fights_read(recordings->words[i], &learning->academy.doctrine,
                                 &learning->diary, &cause)) {
            learning->read_count++;
        } else {
            log_info("skipped: %s", cause.text);
        }
    }
    log_progress_end(&progress);

    if (learning->read_count == 0) {
        return error_set(error, "no recording could be read");
    }
    return learning->diary.count > 0 || error_set(error, "the recordings have no fight in them");
}

static bool passes_trial(const Learning *learning, Error *error)
{
    const Probation probation = {&learning->catalog, &learning->academy, &learning->file.experience,
                                 learning->options.fights, .seed = learning->options.seed};
    Judgement judgement;
    if (!probation_hold(&probation, &judgement, error)) {
        return false;
    }
    *error = judgement_text(&judgement);
    if (judgement.ruling == RULING_PASSED) {
        log_info("%s", error->text);
    }
    return judgement.ruling == RULING_PASSED;
}

static bool learn(Learning *learning, Error *error)
{
    const LearnOptions *options = &learning->options;
    if (!prepare(learning, error) || !read_recordings(learning, error)) {
        return false;
    }
    if (options->shuffles) {
        diary_shuffle_outcomes(&learning->diary, options->seed);
    }

    return recorded_fights_study(&learning->file, &learning->diary, options->seed, error) &&
           (!options->holds_trial || passes_trial(learning, error)) &&
           experience_file_write(options->out, &learning->file, error);
}

int learn_command(int argc, char *const *argv)
{
    Learning *learning = calloc(1, sizeof *learning);
    if (learning == NULL) {
        log_error("out of memory");
        return EXIT_FAILURE;
    }

    int status = EXIT_SUCCESS;
    Error error;
    const bool is_asked = parse(&learning->options, argc, argv, &status);
    if (is_asked && learn(learning, &error)) {
        const ReportRow rows[] = {
            {"recordings", learning->read_count, 0},
            {"skipped", learning->options.recordings.count - learning->read_count, 0},
            {"runs", (double)learning->diary.run_count, 0},
            {"error", (double)learning->file.upbringing.error, 3},
        };
        report_print(rows, sizeof rows / sizeof rows[0], learning->options.json);
    } else if (is_asked) {
        log_error("%s", error.text);
        status = EXIT_FAILURE;
    }
    diary_free(&learning->diary);
    free(learning);
    return status;
}
