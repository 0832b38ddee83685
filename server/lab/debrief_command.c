#include <cJSON.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/assets/debrief_json.h"
#include "common/sys/flags.h"
#include "common/sys/log.h"
#include "proto/record/recording.h"
#include "server/coach/coach.h"
#include "server/files/academy_files.h"
#include "server/lab/commands.h"
#include "server/lab/debrief_text.h"

/* Whom the command line asks for. With nothing, everybody. */
typedef struct Wanted {
    const char *name;
    int seat;
    bool person;
} Wanted;

typedef struct Sitting {
    Academy academy;
    Moment moment;
    int kills;
    int count;
    const Dossier *dossiers[DOSSIERS_MAX]; /* best first */
    PilotDebrief debriefs[DOSSIERS_MAX];
} Sitting;

static bool wants_one(const Wanted *wanted)
{
    return wanted->name != NULL || wanted->seat != NO_SEAT || wanted->person;
}

/* 0 for a pilot who is not meant. Of those who are, the highest is the likeliest. */
static int fitness(const Wanted *wanted, const Standing *standing, SeatId seat)
{
    const bool is_a_person = standing_is_a_persons(standing);
    if (wanted->name != NULL && strcmp(wanted->name, standing->name.text) == 0) {
        return 3 + is_a_person;
    }
    if (wanted->person) {
        return is_a_person ? 2 : seat == 0;
    }
    return seat == wanted->seat ? 1 + is_a_person : 0;
}

static bool may_be_wanted(const Standing *standing, SeatId seat, const void *wanted)
{
    return !wants_one(wanted) || fitness(wanted, standing, seat) > 0;
}

static int earned_kills(const Moment *moment)
{
    int count = 0;
    for (const Kill *kill = moment->kills; kill < moment->kills + moment->kill_count; kill++) {
        count +=
            kill->killer != NO_SEAT && teams_are_foes(moment->seats[kill->killer].standing.team,
                                                      moment->seats[kill->victim].standing.team);
    }
    return count;
}

static int compare_ranks(const void *a, const void *b)
{
    const Dossier *one = *(const Dossier *const *)a;
    const Dossier *other = *(const Dossier *const *)b;
    const int order = standing_compare(&one->standing, &other->standing);
    return order != 0 ? order : one->seat - other->seat;
}

static void sit_through(Sitting *sitting, Coach *coach, Recording *recording, const Wanted *wanted)
{
    const CoachKit kit = {recording_catalog(recording), recording_terrain(recording),
                          &sitting->academy};
    coach_begin(coach, kit, (PilotFilter){0});
    coach_advise_only(coach, (PilotFilter){may_be_wanted, wanted});

    const RecordingLabel *label = recording_label(recording);
    Progress progress = {.doing = "debriefing"};
    bool was_in_play = false;
    for (Tick tick = label->first_tick; recording_at(recording, tick, &sitting->moment); tick++) {
        const bool is_in_play = sitting->moment.status.phase == PHASE_PLAY;
        sitting->kills += was_in_play || is_in_play ? earned_kills(&sitting->moment) : 0;
        was_in_play = is_in_play;

        coach_follow(coach, &sitting->moment);
        while (coach_think(coach)) {
        }
        log_progress(&progress,
                     (tick - label->first_tick) / (label->last_tick - label->first_tick + 1.0));
    }
    log_progress_end(&progress);

    for (int i = 0; i < coach_dossier_count(coach); i++) {
        const Dossier *dossier = coach_dossier(coach, i);
        if (dossier->flying_beats > 0 || dossier == coach_dossier_of(coach, dossier->seat)) {
            sitting->dossiers[sitting->count++] = dossier;
        }
    }
    qsort(sitting->dossiers, (size_t)sitting->count, sizeof(const Dossier *), compare_ranks);
}

/* Of those who fit equally, whoever flew longest. NULL if nobody does. */
static const Dossier *choose(const Sitting *sitting, const Wanted *wanted)
{
    const Dossier *chosen = NULL;
    int best = 0;
    for (int i = 0; i < sitting->count; i++) {
        const Dossier *dossier = sitting->dossiers[i];
        const int fit = fitness(wanted, &dossier->standing, dossier->seat);
        if (fit > best ||
            (fit == best && fit > 0 && dossier->flying_beats > chosen->flying_beats)) {
            chosen = dossier;
            best = fit;
        }
    }
    return chosen;
}

static void refuse(const Sitting *sitting, const Wanted *wanted, Error *error)
{
    const char *names[DOSSIERS_MAX];
    for (int i = 0; i < sitting->count; i++) {
        names[i] = sitting->dossiers[i]->standing.name.text;
    }

    if (sitting->count == 0) {
        error_set(error, "the recording ends before the fight begins");
        return;
    }
    if (wanted->name != NULL) {
        error_set(error, "no pilot of this recording is '%.60s'; ask for ", wanted->name);
    } else {
        error_set(error, "nobody flew in that seat; ask for ");
    }
    error_append_choices(error, names, sitting->count);
}

static double seconds_of(const Recording *recording)
{
    const RecordingLabel *label = recording_label(recording);
    return round((label->last_tick - label->first_tick + 1) * 100.0 / TICKS_PER_S) / 100;
}

static bool print_json(const Sitting *sitting, int shown, const Recording *recording, Error *error)
{
    cJSON *result = cJSON_CreateObject();
    cJSON_AddNumberToObject(result, "seconds", seconds_of(recording));
    cJSON_AddNumberToObject(result, "kills", sitting->kills);
    if (recording_flaw(recording) != NULL) {
        cJSON_AddStringToObject(result, "flaw", recording_flaw(recording));
    }

    cJSON *roster = cJSON_AddArrayToObject(result, "roster");
    for (int i = 0; i < sitting->count; i++) {
        cJSON_AddItemToArray(roster, cJSON_CreateString(sitting->dossiers[i]->standing.name.text));
    }
    cJSON *pilots = cJSON_AddArrayToObject(result, "pilots");
    for (int i = 0; i < shown; i++) {
        cJSON_AddItemToArray(pilots, debrief_to_json(&sitting->debriefs[i]));
    }

    char *line = cJSON_PrintUnformatted(result);
    cJSON_Delete(result);
    if (line == NULL) {
        return error_set(error, "out of memory");
    }
    printf("%s\n", line);
    cJSON_free(line);
    return true;
}

static void print_text(const Sitting *sitting, int shown, const Recording *recording)
{
    const RecordingLabel *label = recording_label(recording);
    printf("%s on %s: %.0f s, %d %s\n", MODE_NAMES[label->mode], label->map.text,
           seconds_of(recording), sitting->kills, sitting->kills == 1 ? "kill" : "kills");
    if (recording_flaw(recording) != NULL) {
        printf("Only the sound part is debriefed: %s\n", recording_flaw(recording));
    }
    printf("\n");
    debrief_text_print(sitting->debriefs, shown, label->first_tick);
}

static bool report(Sitting *sitting, const Recording *recording, const Wanted *wanted, bool as_json,
                   Error *error)
{
    const Dossier *chosen = choose(sitting, wanted);
    if (wants_one(wanted) && chosen == NULL) {
        refuse(sitting, wanted, error);
        return false;
    }

    const int shown = chosen != NULL ? 1 : sitting->count;
    for (int i = 0; i < shown; i++) {
        dossier_debrief(chosen != NULL ? chosen : sitting->dossiers[i], &sitting->debriefs[i]);
    }
    if (as_json) {
        return print_json(sitting, shown, recording, error);
    }
    print_text(sitting, shown, recording);
    return true;
}

static bool run(const char *path, const Wanted *wanted, bool as_json, Error *error)
{
    Recording *recording = recording_open(path, error);
    if (recording == NULL) {
        return false;
    }

    Sitting *sitting = calloc(1, sizeof *sitting);
    Coach *coach = coach_create();
    bool is_well = false;
    if (sitting == NULL || coach == NULL || recording_terrain(recording) == NULL) {
        error_set(error, "out of memory");
    } else if (academy_load(&sitting->academy, error)) {
        sit_through(sitting, coach, recording, wanted);
        is_well = report(sitting, recording, wanted, as_json, error);
    }
    free(coach);
    free(sitting);
    recording_close(recording);
    return is_well;
}

/* NO_SEAT unless the text is the number of one. */
static int seat_spelled(const char *text)
{
    char *end = NULL;
    const long number = strtol(text, &end, 10);
    return end != text && *end == '\0' && number >= 0 && number < SEATS_MAX ? (int)number : NO_SEAT;
}

int debrief_command(int argc, char *const *argv)
{
    const char *path = NULL;
    Wanted wanted = {.seat = NO_SEAT};
    bool json = false;
    Command command = {
        .name = "furball-lab debrief",
        .summary = "Prints each pilot's figures, a plot of energy and advantage, and up to three\n"
                   "turning points, with what would have been better.",
        .footer = "A damaged recording is debriefed as far as it is sound.",
    };
    const Flag flags[] = {
        flag_operand("RECORDING", &path, "the recording"),
        flag_text("pilot", "NAME|SEAT", &wanted.name, "only this pilot; seats count from 0"),
        flag_int("seat", &wanted.seat, 0, SEATS_MAX - 1, "only the pilot of this seat"),
        flag_switch("person", &wanted.person, "only the person who flew longest, or else seat 0"),
        flag_switch("json", &json, "print one JSON object"),
    };
    command_add(&command, flags, FLAG_COUNT(flags));
    int status = 0;
    if (!command_parse(&command, argc, argv, &status)) {
        return status;
    }
    if ((wanted.name != NULL) + (wanted.seat != NO_SEAT) + wanted.person > 1) {
        log_error("give only one of --pilot, --seat and --person");
        return EXIT_USAGE;
    }
    if (wanted.name != NULL) {
        wanted.seat = seat_spelled(wanted.name);
    }

    Error error;
    if (!run(path, &wanted, json, &error)) {
        log_error("%s", error.text);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
