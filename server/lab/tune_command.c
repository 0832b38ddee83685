#include <stdlib.h>
#include <string.h>

#include "common/sys/flags.h"
#include "common/sys/log.h"
#include "server/files/academy_files.h"
#include "server/lab/commands.h"
#include "server/lab/hangar.h"
#include "server/lab/pilot_names.h"
#include "server/lab/tuner.h"

/* The spread shrinks to this share of itself over a run. */
#define LAST_SPREAD_SHARE 0.4F

typedef struct TuneOptions {
    const char *against;
    int generations;
    int fights;
    double spread;
    uint64_t seed;
} TuneOptions;

static bool parse_options(TuneOptions *options, int argc, char *const *argv, int *status)
{
    *options = (TuneOptions){"chaser,quadrant,evader,veteran", 40, 12, 0.5, 1000};
    Command command = {
        .name = "furball-lab tune",
        .summary = "Improves the bots' doctrine by having an ace fight a league of pilots.",
        .footer = "It starts from assets/bots/doctrine.json, and prints a file of the same form.",
    };
    const Flag flags[] = {
        flag_text("against", "A,B,...", &options->against,
                  "the league; default chaser,quadrant,evader,veteran"),
        flag_int("generations", &options->generations, 1, 10000, "default 40"),
        flag_int("fights", &options->fights, 2, 10000,
                 "of each variant against each pilot; default 12"),
        flag_number("spread", &options->spread, 0.01, 2, "how far variants stray; default 0.5"),
        flag_seed("seed", &options->seed, "default 1000"),
    };
    command_add(&command, flags, FLAG_COUNT(flags));
    return command_parse(&command, argc, argv, status);
}

static bool enter_league(const char *list, const Academy *academy, NamedPilot *named,
                         Tuning *tuning, Error *error)
{
    for (const char *next = list; next != NULL;) {
        if (tuning->league_size == LEAGUE_MAX) {
            return error_set(error, "--against may name at most %d pilots", LEAGUE_MAX);
        }
        Name name;
        snprintf(name.text, sizeof name.text, "%.*s", (int)strcspn(next, ","), next);
        NamedPilot *entrant = &named[tuning->league_size];
        if (!pilot_named(name.text, "a pilot of --against", academy, entrant, error) ||
            !pilot_may_spar(entrant, error)) {
            return false;
        }
        tuning->league[tuning->league_size++] = entrant->pilot;
        next = strchr(next, ',');
        next = next != NULL ? next + 1 : NULL;
    }
    return true;
}

static bool tune(const TuneOptions *options, Tuning *tuning, Doctrine *doctrine, Error *error)
{
    for (int generation = 0; generation < options->generations; generation++) {
        const float done = (float)generation / (float)options->generations;
        const float spread = (float)options->spread * mix(1, LAST_SPREAD_SHARE, done);
        float fitness = 0;
        if (!tuner_improve(tuning, spread, doctrine, &fitness, error)) {
            return false;
        }
        log_info("generation %d of %d: fitness %.3f", generation + 1, options->generations,
                 (double)fitness);
    }
    return true;
}

int tune_command(int argc, char *const *argv)
{
    TuneOptions options;
    int status = 0;
    if (!parse_options(&options, argc, argv, &status)) {
        return status;
    }

    Catalog catalog;
    Academy academy;
    Error error;
    if (!hangar_open(&catalog, &academy, &error)) {
        log_error("%s", error.text);
        return EXIT_FAILURE;
    }

    Tuning tuning = {.catalog = &catalog,
                     .skill = &academy.skills[SKILL_ACE],
                     .attacker = pilot_of_skill(&academy.skills[SKILL_REGULAR],
                                                (Wisdom){.doctrine = &academy.doctrine}),
                     .fights = options.fights,
                     .rng = {options.seed}};
    NamedPilot named[LEAGUE_MAX];
    if (!enter_league(options.against, &academy, named, &tuning, &error)) {
        log_error("%s", error.text);
        return EXIT_USAGE;
    }

    /* The league's bots share this doctrine only as it was at the start. */
    Doctrine doctrine = academy.doctrine;
    if (!tune(&options, &tuning, &doctrine, &error)) {
        log_error("%s", error.text);
        return EXIT_FAILURE;
    }
    doctrine_file_print(stdout, &doctrine);
    return EXIT_SUCCESS;
}
