/* A folder of recordings, which stays within a size by losing its oldest. Several programs may use
 * one at once. */
#ifndef PROTO_RECORD_SHELF_H
#define PROTO_RECORD_SHELF_H

#include <stdint.h>

#include "common/sys/files.h"

#define RECORDING_SUFFIX ".furball"

/* In the name of a lesson's recording, where that of a match has its mode. */
#define SHELF_LESSON_WORD "lesson"

enum {
    SHELF_MB_DEFAULT = 500,
    SHELF_MB_MAX = 1000 * 1000,
    BYTES_PER_MB = 1000 * 1000,
};

typedef struct ShelfItem {
    char name[FILE_NAME_BYTES_MAX + 1]; /* in the folder */
    uint64_t size;
    int64_t written_s; /* since 1970 */
    bool is_kept;
} ShelfItem;

/* Newest first. */
typedef struct Shelf {
    int count;
    ShelfItem *items;
} Shelf;

/* A folder that does not exist is an empty shelf. After success, call shelf_free. */
bool shelf_read(const char *folder, Shelf *shelf, Error *error);
void shelf_free(Shelf *shelf);

/* A kept recording is never trimmed away, and does not count against the size. */
bool shelf_keep(const char *folder, const char *name, bool is_kept, Error *error);

bool shelf_remove(const char *folder, const char *name, Error *error);

/* Removes the oldest until the rest fit. The newest always stays. */
void shelf_trim(const char *folder, uint64_t bytes_max);

/* Makes the folder, and in it an empty file named for the date and the words, such as
 * "2027-01-08-200107-ffa-islands.furball". Any words are safe. */
bool shelf_reserve(const char *folder, int64_t date_s, const char *words, Path *path, Error *error);

#endif
