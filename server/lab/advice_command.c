#include <stdatomic.h>
#include <stdlib.h>

#include "common/sys/flags.h"
#include "common/sys/log.h"
#include "common/sys/parallel.h"
#include "common/sys/report.h"
#include "common/world/rng.h"
#include "server/lab/commands.h"
#include "server/lab/hangar.h"
#include "server/lab/retrial.h"

enum {
    LOSSES_MAX = 10000,
    FLIGHTS_MAX = 100,

    /* It gives up on a rookie that loses less often than once in this many duels. */
    DUELS_PER_LOSS_MAX = 20,
};

#define NORMAL_95 1.96

/* What the threads share. Each result is written by the one thread that took its number. */
typedef struct Docket {
    RetrialRules rules;
    uint64_t seed;
    int losses_wanted;
    RetrialResult *results;
    atomic_int next_duel;
    atomic_int losses;
    Progress progress;
} Docket;

static void try_duels(void *context, int thread)
{
    Docket *docket = context;
    Retrial *retrial = retrial_create(&docket->rules);
    while (retrial != NULL && docket->losses < docket->losses_wanted) {
        const int duel = docket->next_duel++;
        if (duel >= DUELS_PER_LOSS_MAX * docket->losses_wanted) {
            break;
        }

        /* Scrambled twice, so that neighbouring seeds share no duels. */
        Rng rng = {docket->seed};
        rng.state = rng_next(&rng) + (uint64_t)duel;
        docket->results[duel] = retrial_run(retrial, rng_next(&rng));
        docket->losses += docket->results[duel].was_lost;
        if (thread == 0) {
            log_progress(&docket->progress,
                         fmin((double)docket->losses / docket->losses_wanted, 1));
        }
    }
    retrial_destroy(retrial);
}

static Survivals sum_of(Survivals a, Survivals b)
{
    return (Survivals){a.points + b.points, a.advised + b.advised, a.unadvised + b.unadvised};
}

static double percent(int survived, Survivals of, int flights)
{
    return of.points == 0 ? 0 : 100.0 * survived / (of.points * flights);
}

static double gain_of(Survivals survivals, int flights)
{
    return percent(survivals.advised - survivals.unadvised, survivals, flights);
}

/* Half the 95% interval of the gain. The flights of one duel are alike, so it is duels that count
 * as independent. */
static double margin_of(const RetrialResult *results, int duels, Survivals all, int flights)
{
    const double mean = gain_of(all, flights) / 100;
    double squares = 0;
    for (int i = 0; i < duels; i++) {
        const Survivals own = sum_of(results[i].after_deaths, results[i].after_chances);
        const double residue = (double)(own.advised - own.unadvised) / flights - mean * own.points;
        squares += residue * residue;
    }
    return all.points == 0 ? 0 : 100 * NORMAL_95 * sqrt(squares) / all.points;
}

/* Takes the first losses in the order of the duels, so the threads have no say in the result. */
static void print_docket(const Docket *docket, bool as_json)
{
    int duels = 0;
    int losses = 0;
    Survivals deaths = {0};
    Survivals chances = {0};
    for (; losses < docket->losses_wanted; duels++) {
        const RetrialResult *result = &docket->results[duels];
        losses += result->was_lost;
        deaths = sum_of(deaths, result->after_deaths);
        chances = sum_of(chances, result->after_chances);
    }

    const int flights = docket->rules.flights;
    const Survivals all = sum_of(deaths, chances);
    const ReportRow rows[] = {
        {"duels", duels, 0},
        {"lost", losses, 0},
        {"turning_points", all.points, 0},
        {"survived_advised", percent(all.advised, all, flights), 1},
        {"survived_unadvised", percent(all.unadvised, all, flights), 1},
        {"gain", gain_of(all, flights), 1},
        {"gain_margin", margin_of(docket->results, duels, all, flights), 1},
        {"deaths", deaths.points, 0},
        {"deaths_gain", gain_of(deaths, flights), 1},
        {"chances", chances.points, 0},
        {"chances_gain", gain_of(chances, flights), 1},
    };
    report_print(rows, sizeof rows / sizeof rows[0], as_json);
}

static bool run(Docket *docket, int threads, bool as_json, Error *error)
{
    const int duels_max = DUELS_PER_LOSS_MAX * docket->losses_wanted;
    docket->results = calloc((size_t)duels_max, sizeof(RetrialResult));
    if (docket->results == NULL) {
        return error_set(error, "out of memory");
    }
    parallel_run(try_duels, docket, threads);
    log_progress_end(&docket->progress);

    const bool is_done = docket->losses >= docket->losses_wanted;
    if (is_done) {
        print_docket(docket, as_json);
    } else if (docket->next_duel == 0) {
        error_set(error, "out of memory");
    } else {
        error_set(error, "the rookie lost only %d of %d duels", docket->losses, duels_max);
    }
    free(docket->results);
    return is_done;
}

int advice_command(int argc, char *const *argv)
{
    Catalog catalog;
    Academy academy;
    Docket docket = {.rules = {&catalog, &academy, SKILL_REGULAR, 1},
                     .seed = 1,
                     .losses_wanted = 200,
                     .progress.doing = "flying"};
    int threads = parallel_cores();
    bool json = false;

    Command command = {
        .name = "furball-lab advice",
        .summary = "Has a rookie lose duels, and then fly again from the coach's turning points, "
                   "with\nthe advice and without. Prints the percentages that survive 20 s.",
        .footer = "The gain is in percentage points, and its margin is half of its 95% interval.",
    };
    const Flag flags[] = {
        flag_int("lost", &docket.losses_wanted, 1, LOSSES_MAX, "duels to lose; default 200"),
        flag_choice("against", (int *)&docket.rules.opponent, SKILL_NAMES, SKILL_LEVELS,
                    "the opponent; default regular"),
        flag_int("flights", &docket.rules.flights, 1, FLIGHTS_MAX,
                 "from each turning point, each way; default 1"),
        flag_seed("seed", &docket.seed, "the same seed gives the same duels; default 1"),
        flag_int("threads", &threads, 1, PARALLEL_THREADS_MAX, "default: one on each core"),
        flag_switch("json", &json, "print one JSON object"),
    };
    command_add(&command, flags, FLAG_COUNT(flags));
    int status = 0;
    if (!command_parse(&command, argc, argv, &status)) {
        return status;
    }

    Error error;
    if (!hangar_open(&catalog, &academy, &error) || !run(&docket, threads, json, &error)) {
        log_error("%s", error.text);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
