#include "client/menu/analyst.h"

#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/assets/debrief_json.h"
#include "proto/record/recording.h"

#define LAB "furball-lab"

void analyst_stop(Analyst *analyst)
{
    if (analyst->state == ANALYST_BUSY) {
        child_stop(&analyst->child);
        free(analyst->output);
        analyst->output = NULL;
        analyst->state = ANALYST_IDLE;
    }
}

static bool start_lab(Analyst *analyst, const char *who)
{
    Path folder;
    Path program;
    if (!folder_of_programs(&folder, &analyst->failure) ||
        !path_join(&program, folder.text, LAB, &analyst->failure)) {
        return false;
    }
    const char *const arguments[] = {
        program.text, "debrief", analyst->recording.text, "--json", who, NULL,
    };
    return child_start(&analyst->child, arguments, &analyst->failure);
}

static void study(Analyst *analyst, const char *who)
{
    analyst_stop(analyst);
    analyst->state = ANALYST_FAILED;
    if (!start_lab(analyst, who)) {
        return;
    }

    analyst->output = malloc(JSON_BYTES_MAX);
    analyst->output_size = 0;
    if (analyst->output == NULL) {
        child_stop(&analyst->child);
        error_set(&analyst->failure, "out of memory");
        return;
    }
    analyst->state = ANALYST_BUSY;
}

void analyst_open(Analyst *analyst, const char *path, SeatId seat)
{
    char who[sizeof "--seat=-32768"] = "--person";
    if (seat != NO_SEAT) {
        snprintf(who, sizeof who, "--seat=%d", seat);
    }
    snprintf(analyst->recording.text, sizeof analyst->recording.text, "%s", path);
    analyst->pilot_count = 0;
    study(analyst, who);
}

void analyst_turn_to(Analyst *analyst, int pilot)
{
    char who[sizeof "--pilot=" + NAME_BYTES_MAX];
    snprintf(who, sizeof who, "--pilot=%s", analyst->pilots[pilot].text);
    analyst->pilot = pilot;
    study(analyst, who);
}

static bool read_roster(Analyst *analyst, JsonSource source)
{
    JsonDocument document;
    Json root = json_open(&document, source, &analyst->failure);
    const Json roster = json_member(&root, "roster");
    const int count = json_count(roster, 1, INT_MAX);

    analyst->pilot = 0;
    for (int i = 0; i < count && analyst->pilot_count < ANALYST_PILOTS_MAX; i++) {
        Name *name = &analyst->pilots[analyst->pilot_count];
        if (!name_set(name, json_text(json_item(roster, i)))) {
            continue;
        }
        if (strcmp(name->text, analyst->debrief.name.text) == 0) {
            analyst->pilot = analyst->pilot_count;
        }
        analyst->pilot_count++;
    }
    return json_close(&document);
}

/* The lab gives its reason to the terminal, which a player may not have. */
static bool explain_failure(Analyst *analyst, int exit_status)
{
    RecordingLabel label;
    return recording_peek(analyst->recording.text, &label, &analyst->failure) &&
           error_set(&analyst->failure, LAB " could not study it, and ended with status %d",
                     exit_status);
}

static bool read_report(Analyst *analyst)
{
    const int exit_status = child_stop(&analyst->child);
    if (exit_status != 0) {
        return explain_failure(analyst, exit_status);
    }
    const JsonSource source = {LAB "'s report", analyst->output, analyst->output_size};
    return debrief_from_json(source, &analyst->debrief, &analyst->flaw, &analyst->failure) &&
           (analyst->pilot_count > 0 || read_roster(analyst, source));
}

void analyst_update(Analyst *analyst)
{
    if (analyst->state != ANALYST_BUSY ||
        child_gather(&analyst->child, analyst->output, JSON_BYTES_MAX, &analyst->output_size)) {
        return;
    }
    const bool has_report = read_report(analyst);
    analyst_stop(analyst);
    analyst->state = has_report ? ANALYST_DONE : ANALYST_FAILED;
}
