#include <stdlib.h>

#include "common/sys/flags.h"
#include "common/sys/log.h"
#include "common/sys/report.h"
#include "server/lab/commands.h"
#include "server/lab/creature.h"
#include "server/lab/hangar.h"
#include "server/learn/contest.h"

#define FIGHT_LIMIT_S 90.0F

enum {
    MEETINGS = 20,
    TRIALS_A_RUN = 10,
    RUNS_DEFAULT = 40,
    RUNS_MAX = 10000,
};

typedef struct HabitOptions {
    int skill;
    int start;
    int quirks[2]; /* the habit, and what it changes to */
    int runs;
    uint64_t seed;
    bool json;
} HabitOptions;

typedef struct Experiment {
    HabitOptions options;
    Catalog catalog;
    Academy academy;
    Venue venue;
    int fights_drawn;
} Experiment;

/* Seconds to the kill, summed over the same trials. */
typedef struct Times {
    double stranger_s;
    double acquainted_s;
} Times;

static bool parse(HabitOptions *options, int argc, char *const *argv, int *status)
{
    *options = (HabitOptions){.skill = SKILL_VETERAN,
                              .quirks = {QUIRK_LEFT, QUIRK_RIGHT},
                              .runs = RUNS_DEFAULT,
                              .seed = 1};
    Command command = {
        .name = "furball-lab habits",
        .summary = "Times a bot's kills of a stand-in that has one fixed habit.",
        .footer = "In each run the bot meets it 20 times, and is timed in 10 fights beside a bot\n"
                  "that has never met it. Then the habit changes: they are timed at once, and\n"
                  "again after 20 more meetings. A fight with no kill counts as 90 s.",
    };
    const Flag flags[] = {
        flag_choice("skill", &options->skill, SKILL_NAMES, SKILL_LEVELS, "default veteran"),
        flag_choice("start", &options->start, START_NAMES, START_COUNT,
                    "as the bot sees it; default neutral"),
        flag_choice("habit", &options->quirks[0], QUIRK_NAMES, QUIRK_COUNT, "default left"),
        flag_choice("then", &options->quirks[1], QUIRK_NAMES, QUIRK_COUNT, "default right"),
        flag_int("runs", &options->runs, 1, RUNS_MAX, "default 40"),
        flag_seed("seed", &options->seed, "default 1"),
        flag_switch("json", &options->json, "print one JSON object"),
    };
    command_add(&command, flags, FLAG_COUNT(flags));
    return command_parse(&command, argc, argv, status);
}

/* The time to the bot's kill. Neither pilot can fail but for want of memory, which is no kill. */
static double meet(Experiment *experiment, Quirk habit, Habits *known, uint64_t seed)
{
    const Academy *academy = &experiment->academy;
    const uint8_t aircraft = catalog_default_aircraft(&experiment->catalog);
    Habits by_seat[FIGHTERS] = {[1] = *known};
    Wisdom wisdom = academy_wisdom(academy);
    wisdom.habits = by_seat;

    const FightRules rules = {
        .catalog = &experiment->catalog,
        .fighters = {{pilot_of_skill(&academy->skills[experiment->options.skill], wisdom),
                      aircraft},
                     {creature_of(&habit), aircraft}},
        .has_missiles = quirk_is_about_flares(habit),
        .is_b_a_person = true,
        .start = (Start)experiment->options.start,
        .limit_s = FIGHT_LIMIT_S,
    };
    FightResult result;
    const bool has_won = fight_run(&experiment->venue, &rules, seed, false, &result, &(Error){0}) &&
                         result.winner == 0;
    *known = by_seat[1];
    return (double)(has_won ? result.seconds : FIGHT_LIMIT_S);
}

static uint64_t draw_seed(Experiment *experiment)
{
    return contest_fight_seed(experiment->options.seed, experiment->fights_drawn++);
}

static void get_acquainted(Experiment *experiment, Quirk habit, Habits *known)
{
    for (int i = 0; i < MEETINGS; i++) {
        meet(experiment, habit, known, draw_seed(experiment));
    }
}

/* What is noticed in one trial is not taken into the next. */
static void time_trials(Experiment *experiment, Quirk habit, const Habits *known, Times *times)
{
    for (int i = 0; i < TRIALS_A_RUN; i++) {
        const uint64_t seed = draw_seed(experiment);
        Habits copy = *known;
        times->stranger_s += meet(experiment, habit, &(Habits){0}, seed);
        times->acquainted_s += meet(experiment, habit, &copy, seed);
    }
}

static double sooner_percent(Times times)
{
    return 100 * (1 - times.acquainted_s / times.stranger_s);
}

static void run(Experiment *experiment)
{
    const HabitOptions *options = &experiment->options;
    const Quirk first = (Quirk)options->quirks[0];
    const Quirk second = (Quirk)options->quirks[1];
    Times learned = {0};
    Times fooled = {0};
    Times recovered = {0};

    Progress progress = {.doing = "fighting"};
    for (int i = 0; i < options->runs; i++) {
        log_progress(&progress, (double)i / options->runs);
        Habits known = {0};
        get_acquainted(experiment, first, &known);
        time_trials(experiment, first, &known, &learned);
        time_trials(experiment, second, &known, &fooled);
        get_acquainted(experiment, second, &known);
        time_trials(experiment, second, &known, &recovered);
    }
    log_progress_end(&progress);

    const int trials = options->runs * TRIALS_A_RUN;
    const ReportRow rows[] = {
        {"trials", trials, 0},
        {"stranger_kill_s", learned.stranger_s / trials, 2},
        {"acquainted_kill_s", learned.acquainted_s / trials, 2},
        {"sooner_percent", sooner_percent(learned), 1},
        {"sooner_at_the_change_percent", sooner_percent(fooled), 1},
        {"sooner_once_recovered_percent", sooner_percent(recovered), 1},
    };
    report_print(rows, sizeof rows / sizeof rows[0], options->json);
}

int habits_command(int argc, char *const *argv)
{
    HabitOptions options;
    int status = EXIT_SUCCESS;
    if (!parse(&options, argc, argv, &status)) {
        return status;
    }

    Error error = {"out of memory"};
    Experiment *experiment = calloc(1, sizeof *experiment);
    if (experiment != NULL && hangar_open(&experiment->catalog, &experiment->academy, &error)) {
        experiment->options = options;
        run(experiment);
    } else {
        log_error("%s", error.text);
        status = EXIT_FAILURE;
    }
    free(experiment);
    return status;
}
