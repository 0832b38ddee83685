/* The half of lineage.h that reads and writes its JSON. */
#include <cJSON.h>
#include <limits.h>

#include "common/assets/fields.h"
#include "common/assets/lineage.h"

enum {
    LINEAGE_FORMAT = 1,
    FIGURE_MAX = INT_MAX / 2,
    DATE_UNIT_S = 60, /* so that a date fits an int */
};

static const char *const KIND_NAMES[CHAPTER_KIND_COUNT] = {
    [CHAPTER_PASSED] = "passed",
    [CHAPTER_NO_BETTER] = "no_better",
    [CHAPTER_WORSE_OUTSIDE] = "worse_in_league",
    [CHAPTER_OVERTAKEN] = "overtaken",
    [CHAPTER_WENT_BACK] = "went_back",
};

static Chapter read_chapter(Json object)
{
    Chapter chapter;
    chapter.date_s =
        (int64_t)json_int(json_member(&object, "date_min"), 0, FIGURE_MAX) * DATE_UNIT_S;
    chapter.kind =
        (ChapterKind)json_choice(json_member(&object, "event"), KIND_NAMES, CHAPTER_KIND_COUNT);
    chapter.version = json_int(json_member(&object, "version"), VERSION_SHIPPED, VERSION_MAX);
    chapter.minutes = json_int(json_member(&object, "studied_min"), 0, FIGURE_MAX);
    chapter.wins = json_int(json_member(&object, "wins"), 0, FIGURE_MAX);
    chapter.losses = json_int(json_member(&object, "losses"), 0, FIGURE_MAX);
    chapter.candidate_points =
        json_int(json_member(&object, "candidate_points"), -FIGURE_MAX, FIGURE_MAX);
    chapter.incumbent_points =
        json_int(json_member(&object, "incumbent_points"), -FIGURE_MAX, FIGURE_MAX);
    json_end_object(&object);
    return chapter;
}

static void read_perusals(Json list, bool are_spent, Lineage *lineage)
{
    const int count = json_count(list, 0, PERUSALS_MAX - lineage->perusal_count);
    for (int i = 0; i < count; i++) {
        lineage->perusals[lineage->perusal_count++] =
            (Perusal){json_int(json_item(list, i), 0, INT_MAX), are_spent};
    }
}

static bool parse(const char *path, Lineage *lineage, Error *error)
{
    JsonDocument document;
    Json root = json_open_file(&document, path, error);
    fields_read_format(&root, LINEAGE_FORMAT);
    lineage->written = json_int(json_member(&root, "written"), 0, FIGURE_MAX);

    const Json chapters = json_member(&root, "history");
    lineage->chapter_count = json_count(chapters, 0, CHAPTERS_MAX);
    for (int i = 0; i < lineage->chapter_count; i++) {
        lineage->chapters[i] = read_chapter(json_item(chapters, i));
    }

    read_perusals(json_member(&root, "tried"), false, lineage);
    read_perusals(json_member(&root, "spent"), true, lineage);
    json_end_object(&root);
    return json_close(&document);
}

bool lineage_read(const char *folder, Lineage *lineage, Error *error)
{
    *lineage = (Lineage){0};
    Path path;
    if (!path_join(&path, folder, LINEAGE_FILE, error)) {
        return false;
    }
    return !file_exists(path.text) || parse(path.text, lineage, error);
}

static cJSON *chapter_json(const Chapter *chapter)
{
    const int64_t date_min = chapter->date_s / DATE_UNIT_S;
    cJSON *object = cJSON_CreateObject();
    cJSON_AddNumberToObject(object, "date_min", (double)date_min);
    cJSON_AddStringToObject(object, "event", KIND_NAMES[chapter->kind]);
    cJSON_AddNumberToObject(object, "version", chapter->version);
    cJSON_AddNumberToObject(object, "studied_min", chapter->minutes);
    cJSON_AddNumberToObject(object, "wins", chapter->wins);
    cJSON_AddNumberToObject(object, "losses", chapter->losses);
    cJSON_AddNumberToObject(object, "candidate_points", chapter->candidate_points);
    cJSON_AddNumberToObject(object, "incumbent_points", chapter->incumbent_points);
    return object;
}

static cJSON *lineage_json(const Lineage *lineage)
{
    cJSON *root = cJSON_CreateObject();
    cJSON_AddNumberToObject(root, "format", LINEAGE_FORMAT);
    cJSON_AddNumberToObject(root, "written", lineage->written);
    cJSON *chapters = cJSON_AddArrayToObject(root, "history");
    for (int i = 0; i < lineage->chapter_count; i++) {
        cJSON_AddItemToArray(chapters, chapter_json(&lineage->chapters[i]));
    }

    cJSON *tried = cJSON_AddArrayToObject(root, "tried");
    cJSON *spent = cJSON_AddArrayToObject(root, "spent");
    for (int i = 0; i < lineage->perusal_count; i++) {
        const Perusal *perusal = &lineage->perusals[i];
        cJSON_AddItemToArray(perusal->is_spent ? spent : tried, cJSON_CreateNumber(perusal->id));
    }
    return root;
}

bool lineage_write(const char *folder, const Lineage *lineage, Error *error)
{
    cJSON *root = lineage_json(lineage);
    char *text = cJSON_Print(root);
    cJSON_Delete(root);

    Path path;
    const bool is_written = (text != NULL || error_set(error, "out of memory")) &&
                            path_join(&path, folder, LINEAGE_FILE, error) &&
                            file_replace(path.text, text, error);
    cJSON_free(text);
    return is_written;
}
