#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/sys/flags.h"
#include "common/sys/log.h"
#include "common/sys/parallel.h"
#include "server/lab/commands.h"
#include "server/lab/hangar.h"
#include "server/lab/pilot_names.h"
#include "server/learn/confidence.h"
#include "server/learn/contest.h"

enum {
    DEFAULT_FIGHTS = 100,
    DEFAULT_SEED = 1,
    FIGHTS_MAX = 1000000,
    LIMIT_MAX_S = 3600,
    PILOT_COLUMN_WIDTH = 16,
};

typedef struct DuelOptions {
    const char *pilots[FIGHTERS];
    Name aircraft[FIGHTERS]; /* empty for the default */
    int fights;
    uint64_t seed;
    int start;
    double limit_s;
    int threads;
    bool json;
} DuelOptions;

typedef struct Entrants {
    const Academy *academy;
    NamedPilot named[FIGHTERS];
} Entrants;

/* Blanks round the text are dropped. */
static bool set_id(Name *id, const char *text, size_t length)
{
    const size_t leading = strspn(text, " ");
    while (length > leading && text[length - 1] == ' ') {
        length--;
    }
    snprintf(id->text, sizeof id->text, "%.*s", (int)(length - leading), text + leading);
    return length > leading && length - leading <= NAME_BYTES_MAX;
}

static bool parse_aircraft(const char *text, void *target)
{
    Name *ids = target;
    const char *comma = strchr(text, ',');
    const char *second = comma != NULL ? comma + 1 : text;
    return strchr(second, ',') == NULL && set_id(&ids[0], text, strcspn(text, ",")) &&
           set_id(&ids[1], second, strlen(second));
}

static bool parse_options(DuelOptions *options, int argc, char *const *argv, int *status)
{
    *options =
        (DuelOptions){.fights = DEFAULT_FIGHTS, .seed = DEFAULT_SEED, .limit_s = FIGHT_DEFAULT_S};
    Command command = {
        .name = "furball-lab duel",
        .summary = "Pits two pilots against each other, with guns only, over the open sea.",
        .footer = "Starts are random, and sides swap in turn. A double kill or a time-out is a "
                  "draw.",
    };
    const Flag flags[] = {
        flag_operand("A", &options->pilots[0],
                     "a skill such as ace, ace@none, ace@FILE or adaptive; beginner, chaser, "
                     "evader, quadrant, "
                     "holdout; or exec:COMMAND"),
        flag_operand("B", &options->pilots[1], "its opponent"),
        flag_int("fights", &options->fights, 1, FIGHTS_MAX, "how many; default 100"),
        flag_seed("seed", &options->seed, "the same seed gives the same fights; default 1"),
        flag_custom("aircraft", "X,Y", parse_aircraft, options->aircraft,
                    "one aircraft, or two with a comma between, such as f16,mig29",
                    "A's and B's, or one for both; default f16"),
        flag_choice("start", &options->start, START_NAMES, START_COUNT,
                    "as A sees it; default neutral, which is head-on or abeam"),
        flag_number("seconds", &options->limit_s, 1, LIMIT_MAX_S,
                    "the limit on each fight; default 180"),
        flag_int("threads", &options->threads, 1, PARALLEL_THREADS_MAX,
                 "default: one on each core"),
        flag_switch("json", &options->json, "print one JSON object instead of a table"),
    };
    command_add(&command, flags, FLAG_COUNT(flags));
    return command_parse(&command, argc, argv, status);
}

static bool enter_fighters(const DuelOptions *options, const Academy *academy, NamedPilot *named,
                           FightRules *rules, Error *error)
{
    static const char *const PILOT_ORIGINS[FIGHTERS] = {"pilot A", "pilot B"};
    static const char *const AIRCRAFT_ORIGINS[FIGHTERS] = {"--aircraft for A", "--aircraft for B"};

    for (int i = 0; i < FIGHTERS; i++) {
        Fighter *fighter = &rules->fighters[i];
        if (!pilot_named(options->pilots[i], PILOT_ORIGINS[i], academy, &named[i], error)) {
            return false;
        }
        fighter->pilot = named[i].pilot;

        const char *id = options->aircraft[i].text;
        fighter->aircraft = catalog_default_aircraft(rules->catalog);
        if (id[0] != '\0' &&
            !hangar_find(rules->catalog, id, AIRCRAFT_ORIGINS[i], &fighter->aircraft, error)) {
            return false;
        }
    }
    return true;
}

static void adapt(void *reviewer, const FightResult *result)
{
    Entrants *entrants = reviewer;
    for (int i = 0; i < FIGHTERS && result->winner != NO_WINNER; i++) {
        pilot_note_fight(&entrants->named[i], result->winner == i, entrants->academy);
    }
}

static void print_levels(const NamedPilot *named)
{
    for (int i = 0; i < FIGHTERS; i++) {
        if (named[i].adapts) {
            printf("%c ended at the level %s\n", 'A' + i, level_text(named[i].opponent.level).text);
        }
    }
}

static void print_share_json(const char *key, int wins, int fights)
{
    if (fights == 0) {
        printf("\"%s\":null,\"%s_ci95\":null,", key, key);
        return;
    }
    const Share share = confidence_share(wins, fights);
    printf("\"%s\":%.4f,\"%s_ci95\":[%.4f,%.4f],", key, share.counted, key, share.low, share.high);
}

static void print_share_line(const char *which, int wins, int fights)
{
    if (fights > 0) {
        const Share share = confidence_share(wins, fights);
        printf("A won %.1f%% of %s fights (95%% interval: %.1f to %.1f%%)\n", 100 * share.counted,
               which, 100 * share.low, 100 * share.high);
    }
}

static void print_json(const Contest *contest, const Tally *tally)
{
    printf("{\"fights\":%d,\"wins\":[%d,%d],\"draws\":%d,\"crashes\":[%d,%d],", contest->fights,
           tally->wins[0], tally->wins[1], tally->draws, tally->crashes[0], tally->crashes[1]);
    if (isnan(tally->median_kill_s)) {
        printf("\"median_kill_s\":null,");
    } else {
        printf("\"median_kill_s\":%.2f,", (double)tally->median_kill_s);
    }
    print_share_json("win_share", tally->wins[0], contest->fights);
    print_share_json("decided_share", tally->wins[0], contest->fights - tally->draws);
    printf("\"seconds\":%.1f,", (double)tally->seconds);
    printf("\"time_outs\":%d,\"collisions\":%d}\n", tally->time_outs, tally->collisions);
}

static void print_table(const DuelOptions *options, const Contest *contest, const Tally *tally)
{
    const FightRules *rules = &contest->rules;
    printf("%d fights from %s starts, seed %" PRIu64 "\n\n", contest->fights,
           START_NAMES[rules->start], contest->seed);

    int width = PILOT_COLUMN_WIDTH;
    for (int i = 0; i < FIGHTERS; i++) {
        const int length = (int)strlen(options->pilots[i]);
        width = length > width ? length : width;
    }
    printf("   %-*s %-14s %7s %8s\n", width, "pilot", "aircraft", "wins", "crashes");
    for (int i = 0; i < FIGHTERS; i++) {
        const Aircraft *aircraft = &rules->catalog->aircraft[rules->fighters[i].aircraft];
        printf("%c  %-*s %-14s %7d %8d\n", 'A' + i, width, options->pilots[i], aircraft->name.text,
               tally->wins[i], tally->crashes[i]);
    }

    printf("\ndraws: %d (time-outs %d, collisions %d)\n", tally->draws, tally->time_outs,
           tally->collisions);
    print_share_line("all", tally->wins[0], contest->fights);
    print_share_line("decided", tally->wins[0], contest->fights - tally->draws);
    if (!isnan(tally->median_kill_s)) {
        printf("median time to a kill: %.1f s\n", (double)tally->median_kill_s);
    }
}

int duel_command(int argc, char *const *argv)
{
    DuelOptions options;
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

    Progress progress = {.doing = "fighting"};
    Contest contest = {
        .rules = {.catalog = &catalog,
                  .start = (Start)options.start,
                  .limit_s = (float)options.limit_s},
        .fights = options.fights,
        .seed = options.seed,
        .threads = options.threads,
        .onlooker = log_onlooker(&progress),
    };
    Entrants entrants = {.academy = &academy};
    if (!enter_fighters(&options, &academy, entrants.named, &contest.rules, &error)) {
        log_error("%s", error.text);
        return EXIT_USAGE;
    }

    if (entrants.named[0].adapts || entrants.named[1].adapts) {
        contest.review = adapt;
        contest.reviewer = &entrants;
    }

    Tally tally;
    const bool finished = contest_run(&contest, &tally, &error);
    log_progress_end(&progress);
    if (!finished) {
        log_error("%s", error.text);
        return EXIT_FAILURE;
    }

    if (options.json) {
        print_json(&contest, &tally);
    } else {
        print_table(&options, &contest, &tally);
        print_levels(entrants.named);
    }
    return EXIT_SUCCESS;
}
