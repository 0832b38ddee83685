#include "server/files/learned.h"

#include <stdlib.h>
#include <string.h>

#include "common/sys/clock.h"

#define EXTENSION ".json"

enum {
    DECIMAL = 10,
};

typedef struct Sweep {
    const char *folder;
    int newest;
} Sweep;

bool learned_read(const char *folder, int version, ExperienceFile *file, Error *error)
{
    if (version == VERSION_SHIPPED) {
        return true;
    }

    Path path;
    ExperienceFile read;
    if (!lineage_version_path(folder, version, &path, error) ||
        !experience_file_read(path.text, &read, error)) {
        return false;
    }
    *file = read;
    return true;
}

/* VERSION_SHIPPED for a name that is no version's. `rest` is what follows the extension. */
static int version_named(const char *name, const char **rest)
{
    char *end = NULL;
    const long version = strtol(name, &end, DECIMAL);
    if (version <= 0 || version >= VERSION_MAX || strncmp(end, EXTENSION, strlen(EXTENSION)) != 0) {
        return VERSION_SHIPPED;
    }
    *rest = end + strlen(EXTENSION);
    return (int)version;
}

static bool note_newest(void *context, const char *name, FileFacts facts)
{
    (void)facts;
    int *newest = context;
    const char *rest = "";
    const int version = version_named(name, &rest);
    *newest = version > *newest ? version : *newest;
    return true;
}

/* Drafts are left by a writer that was killed. A version that cannot be read is never removed, as
 * a newer game may have written it. */
static bool sweep_file(void *context, const char *name, FileFacts facts)
{
    (void)facts;
    const Sweep *sweep = context;
    const char *rest = "";
    const int version = version_named(name, &rest);
    if (strncmp(name, LINEAGE_FILE, strlen(LINEAGE_FILE)) == 0) {
        rest = name + strlen(LINEAGE_FILE);
    }

    Path path;
    Error ignored;
    ExperienceFile file;
    const bool is_draft = rest[0] == '.' && strlen(rest) == strlen(DRAFT_PATTERN);
    const bool is_old =
        version != VERSION_SHIPPED && rest[0] == '\0' && version <= sweep->newest - VERSIONS_KEPT;
    if (path_join(&path, sweep->folder, name, &ignored) &&
        (is_draft || (is_old && experience_file_read(path.text, &file, &ignored)))) {
        file_remove(path.text, &ignored);
    }
    return true;
}

/* Under a number that no file has, whatever the history remembers. */
static bool write_version(const char *folder, Thesis *thesis, Error *error)
{
    int newest = lineage_version(thesis->begun);
    if (!folder_visit(folder, EXTENSION, note_newest, &newest, error)) {
        return false;
    }

    Path path;
    thesis->chapter.version = newest + 1;
    return lineage_version_path(folder, thesis->chapter.version, &path, error) &&
           experience_file_write(path.text, thesis->candidate, error);
}

static bool record_holding(const char *folder, Thesis *thesis, Error *error)
{
    Lineage lineage;
    if (!lineage_read(folder, &lineage, error)) {
        return false;
    }

    Chapter *chapter = &thesis->chapter;
    chapter->date_s = clock_date_s();
    chapter->version = lineage_version(&lineage);
    if (lineage.written != thesis->begun->written) {
        chapter->kind = CHAPTER_OVERTAKEN;
    }
    const bool has_passed = chapter->kind == CHAPTER_PASSED;
    if (has_passed && !write_version(folder, thesis, error)) {
        return false;
    }

    lineage.perusal_count = thesis->begun->perusal_count;
    for (int i = 0; i < lineage.perusal_count; i++) {
        lineage.perusals[i] = thesis->begun->perusals[i];
        lineage.perusals[i].is_spent |= has_passed || chapter->kind == CHAPTER_OVERTAKEN;
    }
    lineage_add(&lineage, *chapter);

    /* Old versions go only once a newer one is in use. */
    Sweep sweep = {folder, has_passed ? chapter->version : VERSION_SHIPPED};
    return lineage_write(folder, &lineage, error) &&
           folder_visit(folder, "", sweep_file, &sweep, error);
}

bool learned_record(const char *folder, Thesis *thesis, Error *error)
{
    FolderHold hold;
    if (!folder_hold(folder, &hold, error)) {
        return false;
    }
    const bool is_recorded = record_holding(folder, thesis, error);
    folder_release(hold);
    return is_recorded;
}
