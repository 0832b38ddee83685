#include <cJSON.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/assets/assets.h"
#include "common/assets/match_flags.h"
#include "common/sys/clock.h"
#include "common/sys/log.h"
#include "proto/record/scribe.h"
#include "server/files/academy_files.h"
#include "server/lab/census.h"
#include "server/lab/commands.h"
#include "server/match/moments.h"
#include "server/match/seats.h"

enum {
    LONGEST_S = WARM_UP_S + TIME_LIMIT_MAX_S,
    KEY_WIDTH = 20,
};

static const char *const CAUSE_NAMES[DEATH_CAUSE_COUNT] = {
    [DEATH_GUNS] = "guns",           [DEATH_MISSILE] = "missile",   [DEATH_CRASH] = "ground",
    [DEATH_COLLISION] = "collision", [DEATH_BOUNDARY] = "boundary",
};

typedef struct Options {
    MatchSettings settings;
    const char *experience; /* or NULL for the shipped one */
    double seconds;
    bool every_skill;
    Team only_fights;
    bool conduct;
    const char *record; /* or NULL */
    bool json;
} Options;

typedef struct Trial {
    Match match;
    Census census;
    Conduct conduct;
    Scribe *scribe; /* or NULL */
    Moment moment;
} Trial;

static void brief_bots(Match *match, const Options *options)
{
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        const Standing *standing = &match->seats[seat].standing;
        if (standing->occupant != OCCUPANT_BOT) {
            continue;
        }

        /* The seed turns the order, so that no skill keeps the same temperaments. */
        if (options->every_skill) {
            seats_train_bot(match, seat, (match->settings.seed + (uint64_t)seat) % SKILL_LEVELS);
        }
        match->seats[seat].bot.only_fights =
            standing->team != TEAM_NONE && standing->team == options->only_fights;
    }
}

static bool note_moment(Trial *trial, Error *error)
{
    if (trial->scribe == NULL) {
        return true;
    }
    match_moment(&trial->match, &trial->moment);
    return scribe_add(trial->scribe, &trial->moment, error);
}

static bool play(Trial *trial, double seconds, const Catalog *catalog, Error *error)
{
    const World *world = &trial->match.world;
    const Tick end = (Tick)lround(fmin(seconds, LONGEST_S) * TICKS_PER_S);

    Progress progress = {.doing = "playing"};
    bool is_over = false;
    bool is_well = note_moment(trial, error);
    while (!is_over && is_well && world->tick < end) {
        is_over = census_play(&trial->census, &trial->match, world->tick + 1, catalog);
        is_well = note_moment(trial, error);
        log_progress(&progress, world->tick / fmin(end, trial->match.status.phase_end));
    }
    log_progress_end(&progress);
    return is_well;
}

static bool play_and_record(Trial *trial, const Options *options, const Provenance *provenance,
                            Error *error)
{
    match_moment(&trial->match, &trial->moment);
    trial->scribe = scribe_open(options->record, provenance, &trial->moment, error);
    if (trial->scribe == NULL) {
        return false;
    }
    const bool is_played = play(trial, options->seconds, provenance->catalog, error);
    return scribe_close(trial->scribe, error) && is_played;
}

static cJSON *winner_of(const Match *match)
{
    if (match->status.winning_team != TEAM_NONE) {
        return cJSON_CreateString(TEAM_NAMES[match->status.winning_team]);
    }
    if (match->status.winner != NO_SEAT) {
        return cJSON_CreateString(match->seats[match->status.winner].standing.name.text);
    }
    return cJSON_CreateNull();
}

/* cJSON prints NAN as null. */
static void add_rounded(cJSON *result, const char *key, double value)
{
    cJSON_AddNumberToObject(result, key, round(value * 100) / 100);
}

static void add_by_cause(cJSON *result, const char *key, const int counts[DEATH_CAUSE_COUNT])
{
    cJSON *object = cJSON_AddObjectToObject(result, key);
    for (DeathCause cause = 0; cause < DEATH_CAUSE_COUNT; cause++) {
        cJSON_AddNumberToObject(object, CAUSE_NAMES[cause], counts[cause]);
    }
}

static void add_mean_kills(cJSON *result, const Match *match)
{
    cJSON *object = cJSON_AddObjectToObject(result, "mean_kills_by_skill");
    for (SkillId skill = 0; skill < SKILL_LEVELS; skill++) {
        int bots = 0;
        int kills = 0;
        for (SeatId seat = 0; seat < match->settings.slots; seat++) {
            const Standing *standing = &match->seats[seat].standing;
            if (standing->occupant == OCCUPANT_BOT &&
                level_nearest_skill(standing->level) == skill) {
                bots++;
                kills += standing->kills;
            }
        }
        if (bots > 0) {
            add_rounded(object, SKILL_NAMES[skill], (double)kills / bots);
        }
    }
}

static void add_conduct(cJSON *result, const Conduct *conduct)
{
    add_rounded(result, "longest_straight_s", (double)conduct->longest_straight_s);
    add_rounded(result, "longest_circling_s", (double)conduct->longest_circling_s);
    add_rounded(result, "quickest_rookie_s", conduct_quickest_shot_s(conduct, SKILL_ROOKIE));
}

static cJSON *result_of(const Match *match, const Census *census)
{
    cJSON *result = cJSON_CreateObject();
    cJSON_AddBoolToObject(result, "finished", match->status.phase == PHASE_RESULTS);
    cJSON_AddItemToObject(result, "winner", winner_of(match));
    add_rounded(result, "seconds", (double)match->world.tick / TICKS_PER_S);
    cJSON_AddNumberToObject(result, "kills", census_kills(census));
    cJSON_AddNumberToObject(result, "crashes", census_crashes(census));
    cJSON_AddNumberToObject(result, "captures", census->captures);

    cJSON_AddNumberToObject(result, "deaths", census_deaths(census));
    add_by_cause(result, "deaths_by_cause", census->deaths);
    add_by_cause(result, "kills_by_cause", census->kills);
    add_rounded(result, "median_first_shot_s", census_first_shot_s(census));
    add_mean_kills(result, match);
    if (census->conduct != NULL) {
        add_conduct(result, census->conduct);
    }
    return result;
}

static void print_row(const cJSON *item)
{
    printf("%-*s ", KEY_WIDTH, item->string);
    if (cJSON_IsObject(item)) {
        for (const cJSON *part = item->child; part != NULL; part = part->next) {
            printf("%s %.10g%s", part->string, part->valuedouble, part->next != NULL ? ", " : "");
        }
        printf("\n");
    } else if (cJSON_IsBool(item)) {
        printf("%s\n", cJSON_IsTrue(item) ? "yes" : "no");
    } else if (cJSON_IsNumber(item) && !isnan(item->valuedouble)) {
        printf("%.10g\n", item->valuedouble);
    } else {
        printf("%s\n", cJSON_IsString(item) ? item->valuestring : "none");
    }
}

static bool print_result(const cJSON *result, bool as_json)
{
    char *line = cJSON_PrintUnformatted(result);
    if (line == NULL) {
        return false;
    }

    if (as_json) {
        printf("%s\n", line);
    } else {
        for (const cJSON *item = result->child; item != NULL; item = item->next) {
            print_row(item);
        }
    }
    cJSON_free(line);
    return true;
}

static bool run(const Options *options, const Academy *academy, const Provenance *provenance,
                Error *error)
{
    Trial *trial = calloc(1, sizeof *trial);
    if (trial == NULL) {
        return error_set(error, "out of memory");
    }
    match_start(&trial->match, &options->settings, academy, provenance->catalog);
    brief_bots(&trial->match, options);
    trial->census.conduct = options->conduct ? &trial->conduct : NULL;
    bool is_well = options->record == NULL
                       ? play(trial, options->seconds, provenance->catalog, error)
                       : play_and_record(trial, options, provenance, error);

    cJSON *result = result_of(&trial->match, &trial->census);
    is_well = is_well && (print_result(result, options->json) || error_set(error, "out of memory"));
    cJSON_Delete(result);
    free(trial);
    return is_well;
}

static bool parse_skill(const char *text, void *target)
{
    Options *options = target;
    const char *at = strchr(text, '@');
    if (at != NULL) {
        options->experience = at + 1;
    }

    Name level;
    snprintf(level.text, sizeof level.text, "%.*s", (int)strcspn(text, "@"), text);
    return (at == NULL || at[1] != '\0') &&
           match_flags_set(&options->settings, "skill", level.text, &(Error){0});
}

/* Lets --skill name an experience too, as a duel's pilots do. `rule` outlives the command. */
static void widen_skill_flag(Command *command, Options *options, Error *rule)
{
    for (Flag *flag = command->flags; flag < command->flags + command->flag_count; flag++) {
        if (flag->target == &options->settings.skill) {
            error_append_choices(rule, flag->choices, flag->choice_count);
            error_append(rule, ", which @FILE or @none may follow");
            *flag = flag_custom("skill", "NAME[@FILE|@none]", parse_skill, options, rule->text,
                                flag->help);
        }
    }
}

int match_command(int argc, char *const *argv)
{
    Options options = {.seconds = LONGEST_S};

    Command command = {
        .name = "furball-lab match",
        .summary = "Plays one match of bots as fast as it can, and prints what happened.",
        .footer = "Of several modes or maps, it plays the first.",
    };
    match_flags_add(&command, &options.settings);
    Error skill_rule = {0};
    widen_skill_flag(&command, &options, &skill_rule);
    const Flag flags[] = {
        flag_text("experience", "FILE|none", &options.experience,
                  "what the bots have learned; default the shipped one"),
        flag_seconds(&options.seconds,
                     "stop after N s of the match, warm-up included, if unfinished"),
        flag_switch("every-skill", &options.every_skill, "the seats take the four skills in turn"),
        flag_choice("only-fights", (int *)&options.only_fights, TEAM_NAMES, TEAM_COUNT,
                    "the side whose bots ignore the flags; default none"),
        flag_switch("conduct", &options.conduct, "also watch for dull or inhuman flying"),
        flag_text("record", "FILE", &options.record, "record the match into this file"),
        flag_switch("json", &options.json, "print one JSON object"),
    };
    command_add(&command, flags, FLAG_COUNT(flags));
    int status = 0;
    if (!command_parse(&command, argc, argv, &status)) {
        return status;
    }

    Catalog catalog;
    Bundle bundle;
    Academy academy;
    Error error;
    if (!academy_load(&academy, &error) ||
        (options.experience != NULL &&
         !experience_load(options.experience, &academy.experience, &error)) ||
        !assets_load_with_bundle(&catalog, &bundle, &error)) {
        log_error("%s", error.text);
        return EXIT_FAILURE;
    }

    const Provenance provenance = {clock_date_s(), {"Lab"}, &bundle, &catalog};
    if (!match_flags_check(&options.settings, &catalog, &error)) {
        status = EXIT_USAGE;
    } else if (!run(&options, &academy, &provenance, &error)) {
        status = EXIT_FAILURE;
    }
    if (status != EXIT_SUCCESS) {
        log_error("%s", error.text);
    }
    bundle_free(&bundle);
    return status;
}
