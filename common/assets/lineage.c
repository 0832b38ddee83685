#include "common/assets/lineage.h"

#include <string.h>

#include "common/sys/clock.h"

int lineage_version(const Lineage *lineage)
{
    const int count = lineage->chapter_count;
    return count == 0 ? VERSION_SHIPPED : lineage->chapters[count - 1].version;
}

void lineage_add(Lineage *lineage, Chapter chapter)
{
    if (lineage->chapter_count == CHAPTERS_MAX) {
        lineage->chapter_count--;
        memmove(lineage->chapters, lineage->chapters + 1, (CHAPTERS_MAX - 1) * sizeof chapter);
    }
    lineage->chapters[lineage->chapter_count++] = chapter;
    lineage->written++;
}

bool lineage_version_path(const char *folder, int version, Path *path, Error *error)
{
    char name[sizeof "-2147483648.json"];
    snprintf(name, sizeof name, "%d.json", version);
    return path_join(path, folder, name, error);
}

bool lineage_keeps(const char *folder, int version)
{
    Path path;
    return lineage_version_path(folder, version, &path, &(Error){0}) && file_exists(path.text);
}

static bool start_afresh(const char *folder, Lineage *lineage, Error *error)
{
    *lineage = (Lineage){0};
    Path history;
    Path aside;
    return path_join(&history, folder, LINEAGE_FILE, error) &&
           path_join(&aside, folder, "history.refused", error) &&
           file_copy(history.text, aside.text, error);
}

static bool go_back_holding(const char *folder, int version, Error *error)
{
    if (version != VERSION_SHIPPED && !lineage_keeps(folder, version)) {
        return error_set(error, "there is no version %d in %s", version, folder);
    }
    Lineage lineage;
    if (!lineage_read(folder, &lineage, error) &&
        (version != VERSION_SHIPPED || !start_afresh(folder, &lineage, error))) {
        return false;
    }

    for (int i = 0; i < lineage.perusal_count; i++) {
        lineage.perusals[i].is_spent = true;
    }
    lineage_add(&lineage, (Chapter){clock_date_s(), CHAPTER_WENT_BACK, .version = version});
    return lineage_write(folder, &lineage, error);
}

bool lineage_go_back(const char *folder, int version, Error *error)
{
    FolderHold hold;
    if (!folder_hold(folder, &hold, error)) {
        return false;
    }
    const bool is_done = go_back_holding(folder, version, error);
    folder_release(hold);
    return is_done;
}

Error chapter_text(const Chapter *chapter)
{
    static const char *const OUTCOMES[CHAPTER_KIND_COUNT] = {
        [CHAPTER_NO_BETTER] = "Failed, no better",
        [CHAPTER_WORSE_OUTSIDE] = "Failed in the league",
        [CHAPTER_OVERTAKEN] = "Dropped, overtaken",
    };

    Error text;
    if (chapter->kind == CHAPTER_WENT_BACK) {
        error_set(&text, "Went back to version %d", chapter->version);
        return chapter->version == VERSION_SHIPPED ? (Error){"Reset to the shipped experience"}
                                                   : text;
    }

    if (chapter->kind == CHAPTER_PASSED) {
        error_set(&text, "Passed, as version %d", chapter->version);
    } else {
        error_set(&text, "%s", OUTCOMES[chapter->kind]);
    }
    error_append(&text, ": won %d, lost %d", chapter->wins, chapter->losses);
    if (chapter->kind == CHAPTER_PASSED || chapter->kind == CHAPTER_WORSE_OUTSIDE) {
        error_append(&text, "; league %d to %d", chapter->candidate_points,
                     chapter->incumbent_points);
    }
    error_append(&text, "; %d min studied", chapter->minutes);
    return text;
}
