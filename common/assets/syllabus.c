#include "common/assets/syllabus.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "common/assets/fields.h"

#define ENDING ".json"

enum {
    LESSON_FORMAT = 1,
    ORDER_MAX = 1000,
};

void syllabus_read_wording(Json value, Wording *wording)
{
    const char *text = json_text(value);
    if (!text_is_plain(text, WORDING_BYTES_MAX)) {
        json_refuse(value, "one line of 1 to %d bytes", WORDING_BYTES_MAX);
        return;
    }

    const char *fault = wording_find_fault(text);
    if (fault != NULL) {
        Error blanks = {0};
        error_append_choices(&blanks, BLANK_NAMES, BLANK_COUNT);
        json_refuse(value, "free of \"%.*s}\": braces hold %s, the last two as in {range 600}",
                    (int)strcspn(fault, "}"), fault, blanks.text);
    }
    snprintf(wording->text, sizeof wording->text, "%s", text);
}

void syllabus_read_cover(Json *root, LessonCover *cover)
{
    fields_read_format(root, LESSON_FORMAT);
    fields_read_name(json_member(root, "title"), &cover->title);
    syllabus_read_wording(json_member(root, "summary"), &cover->summary);
    cover->order = json_int(json_member(root, "order"), 1, ORDER_MAX);
}

static bool is_path(const char *name)
{
    const size_t length = strlen(name);
    return length > strlen(ENDING) && strcasecmp(name + length - strlen(ENDING), ENDING) == 0;
}

static bool read_id(const char *path, Name *id, Error *error)
{
    const char *slash = strrchr(path, '/');
    const char *file = slash == NULL ? path : slash + 1;
    char stem[FILE_NAME_BYTES_MAX + 1];
    snprintf(stem, sizeof stem, "%.*s", (int)(strlen(file) - strlen(ENDING)), file);
    return name_set(id, stem) || error_set(error, "%s: a lesson's name must be " NAME_RULE, path);
}

static bool find_folder(Path *folder, Error *error)
{
    Path assets;
    return folder_of_assets(&assets, error) && path_join(folder, assets.text, "lessons", error);
}

static bool read_cover(const char *path, LessonCover *cover)
{
    Error error;
    JsonDocument document;
    Json root = json_open_file(&document, path, &error);
    syllabus_read_cover(&root, cover);
    return json_close(&document);
}

static int compare_covers(const void *a, const void *b)
{
    const LessonCover *one = a;
    const LessonCover *other = b;
    return one->order != other->order ? one->order - other->order
                                      : strcmp(one->id.text, other->id.text);
}

bool syllabus_load(Syllabus *syllabus, Error *error)
{
    Path folder;
    FileList files;
    syllabus->count = 0;
    if (!find_folder(&folder, error) || !folder_list(folder.text, ENDING, &files, error)) {
        return false;
    }

    for (int i = 0; i < files.count && syllabus->count < LESSONS_MAX; i++) {
        LessonCover *cover = &syllabus->covers[syllabus->count];
        Path path;
        if (!path_join(&path, folder.text, files.names[i], error) ||
            !read_id(path.text, &cover->id, error)) {
            return false;
        }
        if (!read_cover(path.text, cover)) {
            *cover = (LessonCover){cover->id, cover->id, {"Its file has a fault"}, ORDER_MAX + 1};
        }
        syllabus->count++;
    }
    qsort(syllabus->covers, (size_t)syllabus->count, sizeof(LessonCover), compare_covers);
    return true;
}

int syllabus_find(const Syllabus *syllabus, const char *id)
{
    for (int i = 0; i < syllabus->count; i++) {
        if (strcmp(syllabus->covers[i].id.text, id) == 0) {
            return i;
        }
    }
    return -1;
}

static bool refuse_name(const Syllabus *syllabus, const char *name, Error *error)
{
    const char *choices[LESSONS_MAX + 1];
    for (int i = 0; i < syllabus->count; i++) {
        choices[i] = syllabus->covers[i].id.text;
    }
    choices[syllabus->count] = "FILE" ENDING;
    error_set(error, "there is no lesson '%.100s'; it must be ", name);
    error_append_choices(error, choices, syllabus->count + 1);
    return false;
}

bool syllabus_locate(const char *name, Path *path, Name *id, Error *error)
{
    if (is_path(name)) {
        snprintf(path->text, sizeof path->text, "%s", name);
        return read_id(name, id, error);
    }

    Syllabus syllabus;
    if (!syllabus_load(&syllabus, error)) {
        return false;
    }
    if (syllabus_find(&syllabus, name) < 0) {
        return refuse_name(&syllabus, name, error);
    }

    Path folder;
    char file[NAME_BYTES_MAX + sizeof ENDING];
    snprintf(file, sizeof file, "%s" ENDING, name);
    return find_folder(&folder, error) && path_join(path, folder.text, file, error) &&
           read_id(file, id, error);
}
