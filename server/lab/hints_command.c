#include <stdlib.h>

#include "common/assets/match_flags.h"
#include "common/sys/log.h"
#include "common/sys/report.h"
#include "server/coach/prompter.h"
#include "server/lab/commands.h"
#include "server/lab/hangar.h"
#include "server/match/match.h"

/* A warning is timely if it comes between these before the death that it warned of. */
#define LATEST_WARNING_S 1.0F
#define EARLIEST_WARNING_S 15.0F

static const HintTopic WARNINGS[DEATH_CAUSE_COUNT] = {
    [DEATH_GUNS] = TOPIC_GUNS,
    [DEATH_CRASH] = TOPIC_GROUND,
    [DEATH_BOUNDARY] = TOPIC_BOUNDARY,
    [DEATH_MISSILE] = TOPIC_MISSILE,
};

/* A rookie that is given hints, and heeds none. */
typedef struct Hearer {
    Prompter prompter;
    Tick last_heard[TOPIC_COUNT]; /* in this life; 0 for never */
} Hearer;

typedef struct Hearing {
    Catalog catalog;
    Academy academy;
    Match match;
    View view;
    Hearer hearers[SEATS_MAX];

    double flown_s;
    int hints[TOPIC_COUNT];
    int deaths[DEATH_CAUSE_COUNT];
    int warned[DEATH_CAUSE_COUNT];
} Hearing;

static bool is_a_rookie(const Match *match, SeatId seat)
{
    const Standing *standing = &match->seats[seat].standing;
    return standing->occupant == OCCUPANT_BOT &&
           level_nearest_skill(standing->level) == SKILL_ROOKIE;
}

static void prompt(Hearing *hearing, SeatId seat)
{
    Hearer *hearer = &hearing->hearers[seat];
    View *view = &hearing->view;
    match_view(&hearing->match, seat, &hearing->catalog, view);
    if (view->self.status == JET_FLYING) {
        hearing->flown_s += (double)PROMPTER_LOOK_TICKS / TICKS_PER_S;
    }

    Hint hint;
    const HintTopic topic =
        prompter_look(&hearer->prompter, view, &hearing->academy.doctrine, &hint);
    if (topic != TOPIC_NONE) {
        hearing->hints[topic]++;
        hearer->last_heard[topic] = view->tick;
    }
}

static void note_death(Hearing *hearing, const Kill *kill)
{
    Hearer *hearer = &hearing->hearers[kill->victim];
    const Tick heard = hearer->last_heard[WARNINGS[kill->cause]];
    const float ago_s = (float)ticks_between(heard, hearing->match.world.tick) * TICK_S;
    hearing->deaths[kill->cause]++;
    hearing->warned[kill->cause] +=
        heard != 0 && ago_s >= LATEST_WARNING_S && ago_s <= EARLIEST_WARNING_S;
    *hearer = (Hearer){.prompter = hearer->prompter};
}

static void play(Hearing *hearing, double seconds)
{
    Match *match = &hearing->match;
    Progress progress = {.doing = "playing"};
    while (match->world.tick < seconds * TICKS_PER_S) {
        Order orders[SEATS_MAX] = {0};
        match_tick(match, orders, &hearing->catalog);
        log_progress(&progress, match->world.tick / (seconds * TICKS_PER_S));

        for (int i = 0; i < match->world.kill_count; i++) {
            if (is_a_rookie(match, match->world.kills[i].victim)) {
                note_death(hearing, &match->world.kills[i]);
            }
        }
        for (SeatId seat = 0; seat < match->settings.slots; seat++) {
            if (match->world.tick % PROMPTER_LOOK_TICKS == 0 && is_a_rookie(match, seat)) {
                prompt(hearing, seat);
            }
        }
    }
    log_progress_end(&progress);
}

static void print_hearing(const Hearing *hearing, bool as_json)
{
    int hints = 0;
    for (HintTopic topic = 0; topic < TOPIC_COUNT; topic++) {
        hints += hearing->hints[topic];
    }

    enum {
        TOTAL_ROWS = 6
    };
    const double minutes = hearing->flown_s / 60;
    ReportRow rows[TOTAL_ROWS + TOPIC_COUNT] = {
        {"minutes_flown", minutes, 1},
        {"hints_per_minute", minutes > 0 ? hints / minutes : 0, 2},
        {"deaths_by_guns", hearing->deaths[DEATH_GUNS], 0},
        {"warned_of_guns", hearing->warned[DEATH_GUNS], 0},
        {"deaths_by_missile", hearing->deaths[DEATH_MISSILE], 0},
        {"warned_of_missile", hearing->warned[DEATH_MISSILE], 0},
    };
    int count = TOTAL_ROWS;
    for (HintTopic topic = TOPIC_NONE + 1; topic < TOPIC_COUNT; topic++) {
        rows[count++] = (ReportRow){TOPIC_KEYS[topic], hearing->hints[topic], 0};
    }
    report_print(rows, count, as_json);
}

static int run(Hearing *hearing, MatchSettings *settings, double seconds, bool as_json)
{
    Error error;
    if (!hangar_open(&hearing->catalog, &hearing->academy, &error)) {
        log_error("%s", error.text);
        return EXIT_FAILURE;
    }
    if (!match_flags_check(settings, &hearing->catalog, &error)) {
        log_error("%s", error.text);
        return EXIT_USAGE;
    }

    match_start(&hearing->match, settings, &hearing->academy, &hearing->catalog);
    play(hearing, seconds);
    print_hearing(hearing, as_json);
    return EXIT_SUCCESS;
}

int hints_command(int argc, char *const *argv)
{
    MatchSettings settings;
    double seconds = 600;
    bool json = false;

    Command command = {
        .name = "furball-lab hints",
        .summary = "Plays matches of bots, and counts the hints that the coach would give the "
                   "rookies.",
        .footer = "A death counts as warned of if the last such warning came 1 to 15 s before it.",
    };
    match_flags_add(&command, &settings);
    const Flag flags[] = {
        flag_seconds(&seconds, "of play, over as many matches as it takes; default 600"),
        flag_switch("json", &json, "print one JSON object"),
    };
    command_add(&command, flags, FLAG_COUNT(flags));
    int status = 0;
    if (!command_parse(&command, argc, argv, &status)) {
        return status;
    }

    Hearing *hearing = calloc(1, sizeof *hearing);
    if (hearing == NULL) {
        log_error("out of memory");
        return EXIT_FAILURE;
    }
    status = run(hearing, &settings, seconds, json);
    free(hearing);
    return status;
}
