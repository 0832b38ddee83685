/* furball-lab: experiments that need no network and no window. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/sys/flags.h"
#include "common/sys/log.h"
#include "server/lab/commands.h"

typedef struct Experiment {
    const char *name;
    const char *summary;
    int (*run)(int argc, char *const *argv);
} Experiment;

static const Experiment EXPERIMENTS[] = {
    {"adaptive", "how close a fight adaptive bots give a stand-in", adaptive_command},
    {"advice", "whether a rookie that follows the coach's advice lives longer", advice_command},
    {"beginner", "how a beginner's stand-in fares in its first two minutes", beginner_command},
    {"compare", "the main figures of every aircraft, side by side", compare_command},
    {"debrief", "each pilot's figures and turning points, from a recording", debrief_command},
    {"duel", "two pilots against each other, many times", duel_command},
    {"envelope", "what an aircraft can do at one altitude", envelope_command},
    {"experience", "what an experience file has learned", experience_command},
    {"export", "a recording as a file for Tacview", export_command},
    {"hints", "how many hints the coach gives a rookie, and how timely", hints_command},
    {"inspect", "whether a recording is whole, and how fast it seeks", inspect_command},
    {"lesson", "how a stand-in fares in a lesson", lesson_command},
    {"habits", "how much sooner a bot kills a stand-in whose habit it knows", habits_command},
    {"learn", "a better experience file, from recordings", learn_command},
    {"map", "the figures of one generated terrain", map_command},
    {"match", "one match of bots, as fast as it goes", match_command},
    {"train", "an experience file from nothing, by sparring", train_command},
    {"tune", "better weights for the bots' evaluators", tune_command},
};

enum {
    EXPERIMENT_COUNT = sizeof EXPERIMENTS / sizeof EXPERIMENTS[0],
};

static void print_help(void)
{
    printf("Usage: furball-lab COMMAND [flags]\n\n"
           "Runs experiments that need no network and no window.\n\n");
    for (int i = 0; i < EXPERIMENT_COUNT; i++) {
        printf("  %-12s %s\n", EXPERIMENTS[i].name, EXPERIMENTS[i].summary);
    }
    printf("\nfurball-lab COMMAND --help lists the flags of a command.\n");
}

int main(int argc, char **argv)
{
    const char *word = argc > 1 ? argv[1] : "";
    const char *names[EXPERIMENT_COUNT];
    for (int i = 0; i < EXPERIMENT_COUNT; i++) {
        names[i] = EXPERIMENTS[i].name;
        if (strcmp(word, names[i]) == 0) {
            return EXPERIMENTS[i].run(argc - 1, argv + 1);
        }
    }

    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
        print_help();
        return EXIT_SUCCESS;
    }
    if (strcmp(word, "--version") == 0) {
        printf("furball-lab %s\n", FURBALL_VERSION);
        return EXIT_SUCCESS;
    }

    Error error;
    error_set(&error, "furball-lab needs a command first; it must be ");
    error_append_choices(&error, names, EXPERIMENT_COUNT);
    log_error("%s", error.text);
    return EXIT_USAGE;
}
