#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/assets/match_flags.h"
#include "common/sys/log.h"
#include "common/sys/parallel.h"
#include "server/lab/commands.h"
#include "server/lab/hangar.h"
#include "server/lab/pilot_names.h"
#include "server/lab/stint.h"
#include "server/learn/contest.h"

enum {
    RUNS_MAX = 1000,
    LIVES_MAX = 10000,
};

/* What the threads share. Each run's tallies are written by the thread that took its number. */
typedef struct Fitting {
    StintRules rules;
    MatchSettings settings;
    int runs;
    Progress progress;
    atomic_int next_run;
    atomic_bool has_failed;
    Error error; /* belongs to the first thread that fails */
    StintTally tallies[RUNS_MAX][STAND_INS_MAX];
} Fitting;

static void run_stints(void *context, int thread)
{
    Fitting *fitting = context;
    for (int run = fitting->next_run++; run < fitting->runs && !fitting->has_failed;
         run = fitting->next_run++) {
        if (thread == 0) {
            log_progress(&fitting->progress, (double)run / fitting->runs);
        }

        MatchSettings settings = fitting->settings;
        settings.seed = contest_fight_seed(settings.seed, run);
        Error error;
        if (!stint_run(&fitting->rules, &settings, fitting->tallies[run], &error) &&
            !atomic_exchange(&fitting->has_failed, true)) {
            fitting->error = error;
        }
    }
}

static StintTally pooled(const Fitting *fitting, int stand_in)
{
    StintTally total = {0};
    for (int run = 0; run < fitting->runs; run++) {
        stint_add_up(&total, &fitting->tallies[run][stand_in]);
    }
    return total;
}

static void print_json(const Fitting *fitting)
{
    printf("{\"runs\":%d,\"stand_ins\":[", fitting->runs);
    for (int i = 0; i < fitting->rules.stand_in_count; i++) {
        const StintTally total = pooled(fitting, i);
        printf("%s{\"wins\":%d,\"losses\":%d,\"other_deaths\":%d,", i > 0 ? "," : "", total.wins,
               total.losses, total.other_deaths);
        printf("\"share_lost\":%.4f,\"mean_level\":%.3f,\"level_deviation\":%.3f}",
               stint_share_lost(&total), stint_mean_level(&total), stint_level_deviation(&total));
    }
    printf("]}\n");
}

static void print_table(const Fitting *fitting, const Operands *names)
{
    printf("%d runs, lives %d to %d\n\n", fitting->runs, fitting->rules.settling_lives + 1,
           fitting->rules.lives);
    printf("%-16s %7s %7s %7s %13s   %-12s %s\n", "stand-in", "wins", "losses", "lost",
           "other deaths", "bots' level", "deviation");
    for (int i = 0; i < names->count; i++) {
        const StintTally total = pooled(fitting, i);
        printf("%-16s %7d %7d %6.1f%% %13d   %-12s %.2f\n", names->words[i], total.wins,
               total.losses, 100 * stint_share_lost(&total), total.other_deaths,
               level_text((Level)stint_mean_level(&total)).text, stint_level_deviation(&total));
    }
}

static bool enter_stand_ins(Fitting *fitting, const Operands *names, NamedPilot *named,
                            Error *error)
{
    StintRules *rules = &fitting->rules;
    const MatchSettings *settings = &fitting->settings;
    if (names->count > STAND_INS_MAX) {
        return error_set(error, "at most %d stand-ins can share a match", STAND_INS_MAX);
    }
    if (names->count >= settings->slots || names->count >= settings->fill) {
        return error_set(error, "--slots and --fill must leave a seat for a bot");
    }
    if (rules->settling_lives >= rules->lives) {
        return error_set(error, "--settle must be less than --lives");
    }

    for (int i = 0; i < names->count; i++) {
        if (!pilot_named(names->words[i], "a stand-in", rules->academy, &named[i], error)) {
            return false;
        }
        if (named[i].adapts) {
            return error_set(error, "a stand-in must keep its skill, so it cannot be adaptive");
        }
        rules->stand_ins[rules->stand_in_count++] = named[i].pilot;
    }
    return true;
}

int adaptive_command(int argc, char *const *argv)
{
    Catalog catalog;
    Academy academy;
    Fitting fitting = {
        .rules = {&catalog, &academy, .lives = 60, .settling_lives = 10},
        .runs = 20,
        .progress.doing = "flying",
    };
    Operands names = {0};
    bool json = false;

    Command command = {
        .name = "furball-lab adaptive",
        .summary = "Seats stand-ins as new pilots for many lives, and counts the fights that they "
                   "win and\nlose against the bots.",
        .footer = "A fight is decided by a kill. The deviation is the standard one of the level at "
                  "which\nthe bots fought, in skill steps, over all those fights of all runs.",
    };
    match_flags_add(&command, &fitting.settings);
    const Flag flags[] = {
        flag_operands("PILOT", &names, "as for duel, such as beginner; several share the match"),
        flag_int("runs", &fitting.runs, 1, RUNS_MAX, "default 20"),
        flag_int("lives", &fitting.rules.lives, 1, LIVES_MAX, "in each run; default 60"),
        flag_int("settle", &fitting.rules.settling_lives, 0, LIVES_MAX,
                 "the first lives, which do not count; default 10"),
        flag_switch("json", &json, "print one JSON object"),
    };
    command_add(&command, flags, FLAG_COUNT(flags));
    int status = 0;
    if (!command_parse(&command, argc, argv, &status)) {
        return status;
    }

    Error error;
    if (!hangar_open(&catalog, &academy, &error)) {
        log_error("%s", error.text);
        return EXIT_FAILURE;
    }
    NamedPilot named[STAND_INS_MAX];
    if (!match_flags_check(&fitting.settings, &catalog, &error) ||
        !enter_stand_ins(&fitting, &names, named, &error)) {
        log_error("%s", error.text);
        return EXIT_USAGE;
    }

    parallel_run(run_stints, &fitting, parallel_cores());
    log_progress_end(&fitting.progress);
    if (fitting.has_failed) {
        log_error("%s", fitting.error.text);
        return EXIT_FAILURE;
    }

    if (json) {
        print_json(&fitting);
    } else {
        print_table(&fitting, &names);
    }
    return EXIT_SUCCESS;
}
