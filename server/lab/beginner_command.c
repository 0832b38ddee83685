#include <stdatomic.h>
#include <stdlib.h>

#include "common/assets/match_flags.h"
#include "common/sys/log.h"
#include "common/sys/parallel.h"
#include "common/sys/report.h"
#include "server/lab/beginner.h"
#include "server/lab/commands.h"
#include "server/lab/hangar.h"
#include "server/match/seats.h"

enum {
    SURVIVAL_TICKS = 30 * TICKS_PER_S,
    FIRST_KILL_TICKS = 120 * TICKS_PER_S,
    MATCHES_MAX = 10000,
};

typedef struct Debut {
    bool was_flown;
    bool survived;
    Tick first_kill; /* FIRST_KILL_TICKS where there was none */
} Debut;

typedef struct Study {
    MatchSettings settings;
    Catalog catalog;
    Academy academy;
    int matches;
    atomic_int next_match;
    Debut debuts[MATCHES_MAX];
} Study;

typedef struct Seating {
    Match match;
    Beginner beginner;
    Order orders[SEATS_MAX];
    View view;
} Seating;

static Debut fly_debut(Seating *seating, const MatchSettings *settings, const Study *study)
{
    Match *match = &seating->match;
    const Catalog *catalog = &study->catalog;
    match_start(match, settings, &study->academy, catalog);
    beginner_start(&seating->beginner, settings->seed);
    const Choice choice = {.aircraft = catalog_default_aircraft(catalog)};
    const SeatId seat = seats_join(match, &(Name){"Beginner"}, choice, catalog);
    const Standing *standing = &match->seats[seat].standing;

    Debut debut = {.was_flown = true, .survived = true, .first_kill = FIRST_KILL_TICKS};
    for (Tick tick = 0; tick < SURVIVAL_TICKS || tick < debut.first_kill; tick++) {
        match_view(match, seat, catalog, &seating->view);
        seating->orders[seat].controls = beginner_fly(&seating->beginner, &seating->view);
        match_tick(match, seating->orders, catalog);

        if (tick < SURVIVAL_TICKS && match->world.jets[seat].own.status == JET_WRECKED) {
            debut.survived = false;
        }
        if (standing->kills > 0 && tick < debut.first_kill) {
            debut.first_kill = tick;
        }
    }
    return debut;
}

static void fly_debuts(void *context, int thread __attribute__((unused)))
{
    Study *study = context;
    for (int i = study->next_match++; i < study->matches; i = study->next_match++) {
        MatchSettings settings = study->settings;
        settings.seed += (uint64_t)i;

        Seating *seating = calloc(1, sizeof *seating);
        if (seating != NULL) {
            study->debuts[i] = fly_debut(seating, &settings, study);
        }
        free(seating);
    }
}

static int compare_first_kills(const void *a, const void *b)
{
    return ticks_between(((const Debut *)b)->first_kill, ((const Debut *)a)->first_kill);
}

static bool print_study(Study *study, bool as_json)
{
    int survived = 0;
    int killed = 0;
    int both = 0;
    for (int i = 0; i < study->matches; i++) {
        const Debut *debut = &study->debuts[i];
        if (!debut->was_flown) {
            return false;
        }
        survived += debut->survived;
        killed += debut->first_kill < FIRST_KILL_TICKS;
        both += debut->survived && debut->first_kill < FIRST_KILL_TICKS;
    }

    qsort(study->debuts, (size_t)study->matches, sizeof(Debut), compare_first_kills);
    const Debut *median = &study->debuts[study->matches / 2];
    const ReportRow rows[] = {
        {"matches", study->matches, 0},
        {"survived", survived, 0},
        {"killed", killed, 0},
        {"both", both, 0},
        {"median_first_kill_s", (double)median->first_kill / TICKS_PER_S, 1},
    };
    report_print(rows, sizeof rows / sizeof rows[0], as_json);
    return true;
}

int beginner_command(int argc, char *const *argv)
{
    Study study = {.matches = 100};
    bool json = false;

    Command command = {
        .name = "furball-lab beginner",
        .summary = "Seats a beginner's stand-in in fresh matches, and counts those in which it "
                   "survives\nits first 30 s, and in which it gets a kill within 120 s.",
        .footer = "The matches take the seeds from --seed on. No kill counts as one at 120 s.",
    };
    match_flags_add(&command, &study.settings);
    const Flag flags[] = {
        flag_int("matches", &study.matches, 1, MATCHES_MAX, "default 100"),
        flag_switch("json", &json, "print one JSON object"),
    };
    command_add(&command, flags, FLAG_COUNT(flags));
    int status = 0;
    if (!command_parse(&command, argc, argv, &status)) {
        return status;
    }

    Error error;
    if (!hangar_open(&study.catalog, &study.academy, &error)) {
        log_error("%s", error.text);
        return EXIT_FAILURE;
    }
    if (!match_flags_check(&study.settings, &study.catalog, &error)) {
        log_error("%s", error.text);
        return EXIT_USAGE;
    }

    parallel_run(fly_debuts, &study, parallel_cores());
    if (!print_study(&study, json)) {
        log_error("out of memory");
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
