/* The half of files.h that changes the disk. */
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/sys/clock.h"
#include "common/sys/files.h"

#define HOLD_PATIENCE_S 5.0
#define HOLD_POLL_S 0.01

static bool fail_to_write(Error *error, const char *path)
{
    return error_set(error, "cannot write %s: %s", path, strerror(errno));
}

bool file_draft(const char *path, Path *draft, Error *error)
{
    /* A name that is cut short loses its pattern, which mkstemp refuses. */
    snprintf(draft->text, sizeof draft->text, "%s" DRAFT_PATTERN, path);
    const int file = mkstemp(draft->text);
    return (file >= 0 && close(file) == 0) || fail_to_write(error, path);
}

bool file_claim(const char *path, Error *error)
{
    FILE *file = fopen(path, "wx");
    return (file != NULL && fclose(file) == 0) || fail_to_write(error, path);
}

bool file_remove(const char *path, Error *error)
{
    return unlink(path) == 0 || errno == ENOENT ||
           error_set(error, "cannot remove %s: %s", path, strerror(errno));
}

static bool sync_to_disk(const Path *draft)
{
    const int file = open(draft->text, O_RDONLY | O_CLOEXEC);
    if (file < 0) {
        return false;
    }
    const bool is_synced = fsync(file) == 0;
    return close(file) == 0 && is_synced;
}

static bool move_into_place(const Path *draft, const char *path, bool replaces, Error *error)
{
    const bool is_placed =
        sync_to_disk(draft) && (replaces ? rename : link)(draft->text, path) == 0;
    if (!is_placed) {
        fail_to_write(error, path);
    }
    unlink(draft->text);
    return is_placed;
}

bool file_publish(const Path *draft, const char *path, Error *error)
{
    return move_into_place(draft, path, false, error);
}

static bool write_text(const char *path, const char *text, bool replaces, Error *error)
{
    Path draft;
    if (!file_draft(path, &draft, error)) {
        return false;
    }

    FILE *file = fopen(draft.text, "w");
    const bool is_written = file != NULL && fputs(text, file) >= 0;
    if (file == NULL || fclose(file) != 0 || !is_written) {
        fail_to_write(error, path);
        unlink(draft.text);
        return false;
    }
    return move_into_place(&draft, path, replaces, error);
}

bool file_replace(const char *path, const char *text, Error *error)
{
    return write_text(path, text, true, error);
}

bool file_create(const char *path, const char *text, Error *error)
{
    return write_text(path, text, false, error);
}

static bool pour(FILE *source, const char *path)
{
    FILE *sink = fopen(path, "wb");
    if (sink == NULL) {
        return false;
    }

    char bytes[BUFSIZ];
    while (!feof(source) && !ferror(source) && !ferror(sink)) {
        fwrite(bytes, 1, fread(bytes, 1, sizeof bytes, source), sink);
    }
    const bool is_whole = !ferror(source) && !ferror(sink);
    return fclose(sink) == 0 && is_whole;
}

bool file_copy(const char *source, const char *path, Error *error)
{
    FILE *file = strcmp(source, "-") == 0 ? stdin : fopen(source, "rb");
    const bool is_copied = file != NULL && pour(file, path);
    if (!is_copied) {
        error_set(error, "cannot copy %s to %s: %s", source, path, strerror(errno));
    }
    if (file != NULL && file != stdin) {
        fclose(file);
    }
    return is_copied;
}

bool folder_prepare(const char *folder, Error *error)
{
    Path inside;
    if (!path_join(&inside, folder, ".", error)) {
        return false;
    }

    char *slash = strchr(inside.text + 1, '/');
    for (; slash != NULL; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(inside.text, S_IRWXU | S_IRWXG | S_IRWXO) != 0 && errno != EEXIST) {
            return error_set(error, "cannot make the folder %s: %s", folder, strerror(errno));
        }
        *slash = '/';
    }
    return access(inside.text, W_OK) == 0 ||
           error_set(error, "cannot write in the folder %s: %s", folder, strerror(errno));
}

/* The descriptor that holds the lock, or -1. */
static int take_lock(const char *folder, bool *is_taken, Error *error)
{
    const int held = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (held >= 0 && flock(held, LOCK_EX | LOCK_NB) == 0) {
        return held;
    }

    *is_taken = errno == EWOULDBLOCK;
    error_set(error, "cannot lock the folder %s: %s", folder, strerror(errno));
    if (held >= 0) {
        close(held);
    }
    return -1;
}

bool folder_lock(const char *folder, bool *is_taken, Error *error)
{
    /* It stays open, as the lock lasts only that long. */
    return take_lock(folder, is_taken, error) >= 0;
}

bool folder_hold(const char *folder, FolderHold *hold, Error *error)
{
    if (!folder_prepare(folder, error)) {
        return false;
    }

    const double deadline_s = clock_now_s() + HOLD_PATIENCE_S;
    bool is_taken = false;
    hold->descriptor = take_lock(folder, &is_taken, error);
    while (hold->descriptor < 0 && is_taken && clock_now_s() < deadline_s) {
        clock_sleep_until(clock_now_s() + HOLD_POLL_S);
        hold->descriptor = take_lock(folder, &is_taken, error);
    }
    return hold->descriptor >= 0;
}

void folder_release(FolderHold hold)
{
    close(hold.descriptor);
}
