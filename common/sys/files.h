/* Reading files and folders, and finding the program's own. Every error names the path. */
#ifndef COMMON_SYS_FILES_H
#define COMMON_SYS_FILES_H

#include <stdint.h>
#include <stdio.h>

#include "common/sys/error.h"

/* Follows the name of a file in that of its draft. */
#define DRAFT_PATTERN ".XXXXXX"

enum {
    PATH_BYTES_MAX = 4095,
    FILE_NAME_BYTES_MAX = 255,
    LISTING_NAMES_MAX = 64,
};

typedef struct Path {
    char text[PATH_BYTES_MAX + 1];
} Path;

typedef struct FileText {
    char *bytes; /* followed by a NUL */
    size_t size;
} FileText;

typedef struct FileList {
    char names[LISTING_NAMES_MAX][FILE_NAME_BYTES_MAX + 1]; /* sorted */
    int count;
} FileList;

typedef struct FileFacts {
    uint64_t size;
    int64_t written_s; /* since 1970 */
} FileFacts;

/* `folder` must not point into `path`. */
bool path_join(Path *path, const char *folder, const char *name, Error *error);

/* Reads a whole regular file. After success, release it with file_text_free. */
bool file_read(const char *path, size_t size_max, FileText *text, Error *error);
void file_text_free(FileText *text);

/* A regular file, for reading; or NULL. */
FILE *file_open(const char *path, uint64_t *size, Error *error);

bool file_exists(const char *path);

/* Makes an empty file, and fails where one exists. */
bool file_claim(const char *path, Error *error);

/* One that is not there counts as removed. */
bool file_remove(const char *path, Error *error);

/* Whatever happens meanwhile, the file holds either all of its old text or all of the new. */
bool file_replace(const char *path, const char *text, Error *error);

/* The same, but it fails where the file exists. Both leave a file that only its owner may read. */
bool file_create(const char *path, const char *text, Error *error);

/* A name beside `path` for an empty file, in which to prepare what file_publish then moves there.
 */
bool file_draft(const char *path, Path *draft, Error *error);

/* Fails where `path` exists. The draft is gone either way. */
bool file_publish(const Path *draft, const char *path, Error *error);

/* Copies a file, or standard input for "-". */
bool file_copy(const char *source, const char *path, Error *error);

/* The names that end in `suffix`, hidden ones aside. */
bool folder_list(const char *folder, const char *suffix, FileList *listing, Error *error);

/* The same regular files, however many and in any order. The visitor fails only for memory. */
typedef bool (*FileVisitor)(void *context, const char *name, FileFacts facts);
bool folder_visit(const char *folder, const char *suffix, FileVisitor visit, void *context,
                  Error *error);

/* Makes the folder and those above it where they are missing, and checks that it is writable. */
bool folder_prepare(const char *folder, Error *error);

/* Keeps every other process from doing the same, until this one ends however it does. Sets
 * `is_taken` to say whether that is why it failed. */
bool folder_lock(const char *folder, bool *is_taken, Error *error);

typedef struct FolderHold {
    int descriptor;
} FolderHold;

/* For a folder that programs change in turn, and briefly: prepares it, and waits a few seconds at
 * most for any other holder. A hold ends with its process at the latest. */
bool folder_hold(const char *folder, FolderHold *hold, Error *error);
void folder_release(FolderHold hold);

/* The game's own under $XDG_DATA_HOME, or else ~/.local/share. It may not exist yet. */
bool folder_of_user(Path *folder, Error *error);

/* Where the running program lies, and the other programs with it. */
bool folder_of_programs(Path *folder, Error *error);

/* $FURBALL_ASSETS, or else ../share/furball from the programs, both built and installed. */
bool folder_of_assets(Path *folder, Error *error);

#endif
