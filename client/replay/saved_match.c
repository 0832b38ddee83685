#include "client/replay/saved_match.h"

#include <cJSON.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "common/sys/json.h"
#include "proto/record/shelf.h"

/* The scene runs ahead of the server by a few frames, which may be slow ones. */
#define SAME_MOMENT_S 2.0F

enum {
    VERSION = 1,
};

static bool parse_note(const char *path, const char *folder, ReplaySpot *spot, Error *error)
{
    JsonDocument document;
    Json root = json_open_file(&document, path, error);
    json_version(json_member(&root, "version"), VERSION);

    const Json name = json_member(&root, "recording");
    Error too_long;
    if (strchr(json_text(name), '/') != NULL ||
        !path_join(&spot->file, folder, json_text(name), &too_long)) {
        json_refuse(name, "the name of a file in the same folder");
    }
    spot->tick = (Tick)json_int(json_member(&root, "tick"), 0, INT_MAX);
    spot->seat = (SeatId)json_int(json_member(&root, "seat"), 0, SEATS_MAX - 1);
    json_end_object(&root);
    return json_close(&document);
}

bool saved_match_read(SavedMatch *saved, const char *folder, Error *error)
{
    *saved = (SavedMatch){0};
    Path note;
    if (!path_join(&note, folder, SAVED_MATCH_NOTE, error)) {
        return false;
    }
    if (!file_exists(note.text)) {
        return true;
    }

    SavedMatch read = {0};
    const bool is_parsed = parse_note(note.text, folder, &read.spot, error);
    if (!is_parsed || !saved_match_exists(&read)) {
        return is_parsed;
    }

    if (!recording_peek(read.spot.file.text, &read.label, error)) {
        return false;
    }
    *saved = read;
    return true;
}

static bool is_shown_by(const Moment *moment, const Scene *scene)
{
    const float left_s = (float)ticks_between(moment->tick, moment->status.phase_end) * TICK_S;
    return moment->status.phase == scene->match.phase &&
           fabsf(left_s - scene->phase_left_s) <= SAME_MOMENT_S;
}

static bool read_end(SavedMatch *saved, const Scene *scene, Error *error)
{
    Recording *recording = recording_open(saved->spot.file.text, error);
    if (recording == NULL) {
        return false;
    }
    saved->label = *recording_label(recording);
    saved->spot.tick = saved->label.last_tick;

    Moment *last = calloc(1, sizeof *last);
    const bool reaches =
        last != NULL && recording_at(recording, saved->spot.tick, last) && is_shown_by(last, scene);
    free(last);
    recording_close(recording);
    return reaches ||
           error_set(error, "its recording stops short of this moment. Is the disk full?");
}

static bool write_note(const char *folder, const char *name, const ReplaySpot *spot, Error *error)
{
    cJSON *root = cJSON_CreateObject();
    const bool is_built = cJSON_AddNumberToObject(root, "version", VERSION) &&
                          cJSON_AddStringToObject(root, "recording", name) &&
                          cJSON_AddNumberToObject(root, "tick", spot->tick) &&
                          cJSON_AddNumberToObject(root, "seat", spot->seat);
    char *text = is_built ? cJSON_Print(root) : NULL;
    cJSON_Delete(root);
    if (text == NULL) {
        return error_set(error, "out of memory");
    }

    Path note;
    const bool is_written =
        path_join(&note, folder, SAVED_MATCH_NOTE, error) && file_replace(note.text, text, error);
    free(text);
    return is_written;
}

bool saved_match_write(SavedMatch *saved, const char *folder, const Scene *scene, Error *error)
{
    const char *name = scene->society.reels.current.text;
    if (name[0] == '\0') {
        return error_set(error, "it is not being recorded. Is the disk full?");
    }

    SavedMatch written = {.spot.seat = scene->view.seat};
    if (!path_join(&written.spot.file, folder, name, error) || !read_end(&written, scene, error) ||
        !shelf_keep(folder, name, true, error) || !write_note(folder, name, &written.spot, error)) {
        return false;
    }
    *saved = written;
    return true;
}

bool saved_match_exists(const SavedMatch *saved)
{
    return saved->spot.file.text[0] != '\0' && file_exists(saved->spot.file.text);
}
