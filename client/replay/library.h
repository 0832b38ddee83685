/* The player's recordings, a page at a time, so that a long list costs no more than a short one. */
#ifndef CLIENT_REPLAY_LIBRARY_H
#define CLIENT_REPLAY_LIBRARY_H

#include "proto/record/recording.h"
#include "proto/record/shelf.h"

enum {
    LIBRARY_PAGE_ROWS = 9,
};

typedef struct LibraryEntry {
    ShelfItem item;
    bool is_readable; /* or else it has no label */
    RecordingLabel label;
} LibraryEntry;

typedef struct Library {
    int total;
    uint64_t total_bytes;
    int page;
    int page_count; /* at least 1 */
    int count;
    LibraryEntry entries[LIBRARY_PAGE_ROWS]; /* newest first */
} Library;

/* Where solo and hosted matches are recorded. It may not exist yet. */
bool library_folder(Path *folder, Error *error);

/* Reads the page, or the last if there are fewer. A failure leaves it empty. */
bool library_read(Library *library, const char *folder, int page, Error *error);

#endif
