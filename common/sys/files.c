#include "common/sys/files.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>
#include <sys/stat.h>
#include <unistd.h>

static bool fail_with_errno(Error *error, const char *path)
{
    return error_set(error, "cannot read %s: %s", path, strerror(errno));
}

bool path_join(Path *path, const char *folder, const char *name, Error *error)
{
    if (snprintf(path->text, sizeof path->text, "%s/%s", folder, name) > PATH_BYTES_MAX) {
        return error_set(error, "the path to %s is longer than %d bytes", name, PATH_BYTES_MAX);
    }
    return true;
}

FILE *file_open(const char *path, uint64_t *size, Error *error)
{
    /* Opening a pipe would wait for its writer. */
    struct stat status;
    const bool is_there = stat(path, &status) == 0;
    if (is_there && !S_ISREG(status.st_mode)) {
        error_set(error, "%s is not a regular file", path);
        return NULL;
    }

    FILE *file = is_there ? fopen(path, "rbe") : NULL;
    if (file == NULL) {
        fail_with_errno(error, path);
        return NULL;
    }
    *size = (uint64_t)status.st_size;
    return file;
}

bool file_read(const char *path, size_t size_max, FileText *text, Error *error)
{
    uint64_t size = 0;
    FILE *file = file_open(path, &size, error);
    if (file == NULL) {
        return false;
    }
    if (size > size_max) {
        fclose(file);
        return error_set(error, "%s is larger than the limit of %zu bytes", path, size_max);
    }

    char *bytes = calloc(size + 1, 1);
    const bool complete = bytes != NULL && fread(bytes, 1, size, file) == size;
    fclose(file);
    if (!complete) {
        free(bytes);
        return error_set(error, "cannot read all of %s", path);
    }

    *text = (FileText){.bytes = bytes, .size = size};
    return true;
}

void file_text_free(FileText *text)
{
    free(text->bytes);
    *text = (FileText){0};
}

static bool is_listed(const char *name, const char *suffix)
{
    const size_t length = strlen(name);
    const size_t suffix_length = strlen(suffix);
    return name[0] != '.' && length > suffix_length &&
           strcmp(name + length - suffix_length, suffix) == 0;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(a, b);
}

bool folder_list(const char *folder, const char *suffix, FileList *listing, Error *error)
{
    DIR *entries = opendir(folder);
    if (entries == NULL) {
        return fail_with_errno(error, folder);
    }

    listing->count = 0;
    for (const struct dirent *entry = readdir(entries); entry != NULL; entry = readdir(entries)) {
        if (!is_listed(entry->d_name, suffix)) {
            continue;
        }
        if (listing->count == LISTING_NAMES_MAX) {
            closedir(entries);
            return error_set(error, "%s holds more than %d files", folder, LISTING_NAMES_MAX);
        }
        snprintf(listing->names[listing->count++], sizeof listing->names[0], "%s", entry->d_name);
    }
    closedir(entries);

    qsort(listing->names, (size_t)listing->count, sizeof listing->names[0], compare_names);
    return true;
}

bool folder_visit(const char *folder, const char *suffix, FileVisitor visit, void *context,
                  Error *error)
{
    DIR *entries = opendir(folder);
    if (entries == NULL) {
        return fail_with_errno(error, folder);
    }

    bool is_well = true;
    for (const struct dirent *entry = readdir(entries); entry != NULL && is_well;
         entry = readdir(entries)) {
        struct stat status;
        if (is_listed(entry->d_name, suffix) &&
            fstatat(dirfd(entries), entry->d_name, &status, 0) == 0 && S_ISREG(status.st_mode)) {
            is_well = visit(context, entry->d_name,
                            (FileFacts){(uint64_t)status.st_size, status.st_mtime});
        }
    }
    closedir(entries);
    return is_well || error_set(error, "out of memory");
}

bool file_exists(const char *path)
{
    return access(path, F_OK) == 0;
}

static void cut_last_name(Path *path)
{
    char *slash = strrchr(path->text, '/');
    if (slash != NULL) {
        *slash = '\0';
    }
}

bool folder_of_user(Path *folder, Error *error)
{
    const char *data = getenv("XDG_DATA_HOME");
    const char *home = getenv("HOME");
    if (data != NULL && data[0] != '\0') {
        return path_join(folder, data, "furball", error);
    }
    if (home != NULL && home[0] != '\0') {
        return path_join(folder, home, ".local/share/furball", error);
    }
    return error_set(error, "there is no folder for the game's files, as HOME is not set");
}

bool folder_of_programs(Path *folder, Error *error)
{
    /* Unlike /proc/self/exe, the path that the kernel ran is there in a bare chroot too. */
    const char *started = (const char *)getauxval(AT_EXECFN); // NOLINT(performance-no-int-to-ptr)
    if (realpath(started, folder->text) == NULL) {
        return fail_with_errno(error, started);
    }
    cut_last_name(folder);
    return true;
}

bool folder_of_assets(Path *folder, Error *error)
{
    const char *chosen = getenv("FURBALL_ASSETS");
    if (chosen != NULL && chosen[0] != '\0') {
        return realpath(chosen, folder->text) != NULL ||
               error_set(error, "FURBALL_ASSETS is %s: %s", chosen, strerror(errno));
    }

    Path prefix;
    if (!folder_of_programs(&prefix, error)) {
        return false;
    }
    cut_last_name(&prefix);
    return path_join(folder, prefix.text, "share/furball", error);
}
