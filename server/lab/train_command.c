#include <inttypes.h>
#include <stdlib.h>

#include "common/sys/clock.h"
#include "common/sys/files.h"
#include "common/sys/flags.h"
#include "common/sys/log.h"
#include "common/sys/parallel.h"
#include "common/sys/report.h"
#include "server/lab/commands.h"
#include "server/lab/curve.h"
#include "server/lab/hangar.h"
#include "server/learn/contest.h"
#include "server/learn/league.h"
#include "server/learn/study.h"

#define EXAM_LIMIT_S 90.0F

enum {
    GENERATIONS_DEFAULT = 9,
    GENERATIONS_MAX = 999,
    FIGHTS_DEFAULT = 3000,
    FIGHTS_MAX = 20000,

    /* A study of the newest fights alone follows their luck. */
    GENERATIONS_STUDIED = 3,
    SPARS_PER_EXAM_FIGHT = 2,
};

typedef struct TrainOptions {
    const char *out;
    int generations;
    int fights;
    uint64_t seed;
    int threads;
    double seconds;
    bool json;
} TrainOptions;

typedef struct Training {
    TrainOptions options;
    Catalog catalog;
    Academy academy;
    Path folder; /* of every generation so far, from which it resumes */
    int count;
    ExperienceFile newest;
    ExperienceFile best;
    Experience earlier[EARLIER_SELVES_MAX]; /* a ring */
    Upbringing curve[GENERATIONS_MAX];
    Diary diary;
    size_t glimpse_counts[GENERATIONS_STUDIED]; /* a ring: each generation's share of the diary */
} Training;

static bool parse(TrainOptions *options, int argc, char *const *argv, int *status)
{
    *options = (TrainOptions){.generations = GENERATIONS_DEFAULT,
                              .fights = FIGHTS_DEFAULT,
                              .seed = 1,
                              .seconds = HUGE_VAL};
    Command command = {
        .name = "furball-lab train",
        .summary = "Makes an experience file from nothing, by sparring against a league.",
        .footer =
            "After each generation it writes the best so far to FILE, and the curve to FILE.svg.\n"
            "The same command resumes, from the folder FILE.training, and gives the same file.",
    };
    const Flag flags[] = {
        flag_text("out", "FILE", &options->out, "the experience to write"),
        flag_int("generations", &options->generations, 1, GENERATIONS_MAX, "default 9"),
        flag_int("fights", &options->fights, 1, FIGHTS_MAX, "in each; default 3000"),
        flag_seed("seed", &options->seed, "default 1"),
        flag_int("threads", &options->threads, 1, PARALLEL_THREADS_MAX,
                 "default: one on each core"),
        flag_seconds(&options->seconds, "begin no generation that would end after N s"),
        flag_switch("json", &options->json, "print one JSON object"),
    };
    command_add(&command, flags, FLAG_COUNT(flags));
    if (!command_parse(&command, argc, argv, status)) {
        return false;
    }
    if (options->out == NULL) {
        log_error("furball-lab train needs --out FILE");
        *status = EXIT_USAGE;
    }
    return options->out != NULL;
}

static bool path_beside(const char *path, const char *suffix, Path *beside, Error *error)
{
    return snprintf(beside->text, sizeof beside->text, "%s%s", path, suffix) <= PATH_BYTES_MAX ||
           error_set(error, "--out is longer than %d bytes", PATH_BYTES_MAX);
}

/* Its name has all that the result depends on, so another training is never taken for this one. */
static bool path_of(const Training *training, int generation, Path *path, Error *error)
{
    char name[FILE_NAME_BYTES_MAX];
    snprintf(name, sizeof name, "seed-%" PRIu64 "-fights-%d-generation-%03d.json",
             training->options.seed, training->options.fights, generation);
    return path_join(path, training->folder.text, name, error);
}

static double share_won(Upbringing upbringing)
{
    return upbringing.wins / fmax(upbringing.wins + upbringing.losses, 1);
}

static void adopt_newest(Training *training)
{
    if (share_won(training->newest.upbringing) >= share_won(training->best.upbringing)) {
        training->best = training->newest;
    }
    if (training->count > 0) {
        training->earlier[(training->count - 1) % EARLIER_SELVES_MAX] =
            training->academy.experience;
    }
    training->academy.experience = training->newest.experience;
    training->curve[training->count++] = training->newest.upbringing;
}

static bool spar(Training *training, Error *error)
{
    const TrainOptions *options = &training->options;
    const int selves = training->count > 0 ? training->count - 1 : 0;
    Progress progress = {.doing = "sparring"};
    const Sparring sparring = {
        .catalog = &training->catalog,
        .academy = &training->academy,
        .earlier = training->earlier,
        .earlier_count = selves < EARLIER_SELVES_MAX ? selves : EARLIER_SELVES_MAX,
        .fights = options->fights,
        .seed = contest_fight_seed(options->seed, training->count),
        .threads = options->threads,
        .onlooker = log_onlooker(&progress),
    };

    Diary *diary = &training->diary;
    size_t *glimpse_count = &training->glimpse_counts[training->count % GENERATIONS_STUDIED];
    diary_turn_page(diary, *glimpse_count);
    const bool is_well = league_spar(&sparring, diary);
    *glimpse_count = diary->count - diary->studied_count;
    log_progress_end(&progress);
    return is_well || error_set(error, "out of memory");
}

static int count_generations_kept(const Training *training)
{
    Path path;
    int kept = 0;
    while (kept < training->options.generations &&
           path_of(training, kept + 1, &path, &(Error){0}) && file_exists(path.text)) {
        kept++;
    }
    return kept;
}

/* The fights that the next study needs are flown again, as they are too many to keep on disk. */
static bool resume(Training *training, Error *error)
{
    const int kept = count_generations_kept(training);
    if (kept > 0) {
        log_info("resuming after generation %d", kept);
    }
    while (training->count < kept) {
        const bool is_needed =
            kept < training->options.generations && kept - training->count < GENERATIONS_STUDIED;
        Path path;
        if ((is_needed && !spar(training, error)) ||
            !path_of(training, training->count + 1, &path, error) ||
            !experience_file_read(path.text, &training->newest, error)) {
            return false;
        }
        adopt_newest(training);
    }
    return true;
}

static bool spar_and_study(Training *training, Error *error)
{
    const Diary *diary = &training->diary;
    const size_t runs_before = diary->run_count;
    if (!spar(training, error)) {
        return false;
    }

    Upbringing *upbringing = &training->newest.upbringing;
    upbringing->studies++;
    upbringing->runs += (uint32_t)(diary->run_count - runs_before);

    const uint64_t seed = contest_fight_seed(training->options.seed, training->count);
    return diary->count == 0 ||
           study(&training->newest.experience, diary, seed, &upbringing->error) ||
           error_set(error, "out of memory");
}

/* Every generation has the same fights, which are not among those of the sparring. */
static bool examine_newest(Training *training, Error *error)
{
    const TrainOptions *options = &training->options;
    const Skill *ace = &training->academy.skills[SKILL_ACE];
    const Wisdom without = {.doctrine = &training->academy.doctrine};
    const Wisdom with = {without.doctrine, .experience = &training->newest.experience};
    const uint8_t aircraft = catalog_default_aircraft(&training->catalog);
    Progress progress = {.doing = "examining"};
    const Contest contest = {
        .rules = {.catalog = &training->catalog,
                  .fighters = {{pilot_of_skill(ace, with), aircraft},
                               {pilot_of_skill(ace, without), aircraft}},
                  .limit_s = EXAM_LIMIT_S},
        .fights = (options->fights + SPARS_PER_EXAM_FIGHT - 1) / SPARS_PER_EXAM_FIGHT,
        .seed = contest_fight_seed(options->seed, GENERATIONS_MAX),
        .threads = options->threads,
        .onlooker = log_onlooker(&progress),
    };

    Tally tally = {0};
    const bool is_well = contest_run(&contest, &tally, error);
    log_progress_end(&progress);
    training->newest.upbringing.wins = (uint32_t)tally.wins[0];
    training->newest.upbringing.losses = (uint32_t)tally.wins[1];
    return is_well;
}

static bool publish(const Training *training, Error *error)
{
    Path curve;
    return experience_file_write(training->options.out, &training->best, error) &&
           path_beside(training->options.out, ".svg", &curve, error) &&
           curve_write(curve.text, training->curve, training->count, error);
}

static bool add_generation(Training *training, Error *error)
{
    Path path;
    if (!spar_and_study(training, error) || !examine_newest(training, error) ||
        !path_of(training, training->count + 1, &path, error) ||
        !experience_file_write(path.text, &training->newest, error)) {
        return false;
    }
    adopt_newest(training);

    const Upbringing *upbringing = &training->newest.upbringing;
    log_info("generation %d of %d: %" PRIu32 " to %" PRIu32 " against ace@none; error %.3f",
             training->count, training->options.generations, upbringing->wins, upbringing->losses,
             (double)upbringing->error);
    return publish(training, error);
}

static bool train(Training *training, Error *error)
{
    const TrainOptions *options = &training->options;
    if (!hangar_open(&training->catalog, &training->academy, error) ||
        !path_beside(options->out, ".training", &training->folder, error) ||
        !folder_prepare(training->folder.text, error)) {
        return false;
    }
    training->academy.experience = (Experience){0};
    if (!resume(training, error)) {
        return false;
    }

    const double end_s = clock_now_s() + options->seconds;
    double last_took_s = 0;
    while (training->count < options->generations &&
           (training->count == 0 || clock_now_s() + last_took_s < end_s)) {
        const double began_s = clock_now_s();
        if (!add_generation(training, error)) {
            return false;
        }
        last_took_s = clock_now_s() - began_s;
    }
    return publish(training, error);
}

static void report(const Training *training)
{
    const ReportRow rows[] = {
        {"generations", training->count, 0},
        {"fights", (double)training->count * training->options.fights, 0},
        {"best_generation", training->best.upbringing.studies, 0},
        {"its_exam_share", share_won(training->best.upbringing), 3},
    };
    report_print(rows, sizeof rows / sizeof rows[0], training->options.json);
}

int train_command(int argc, char *const *argv)
{
    TrainOptions options;
    int status = EXIT_SUCCESS;
    if (!parse(&options, argc, argv, &status)) {
        return status;
    }

    Training *training = calloc(1, sizeof *training);
    if (training == NULL) {
        log_error("out of memory");
        return EXIT_FAILURE;
    }
    training->options = options;
    Error error;
    if (train(training, &error)) {
        report(training);
    } else {
        log_error("%s", error.text);
        status = EXIT_FAILURE;
    }
    diary_free(&training->diary);
    free(training);
    return status;
}
