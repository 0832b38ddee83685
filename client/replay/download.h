/* A recording that comes from a server, on its way into the player's folder. */
#ifndef CLIENT_REPLAY_DOWNLOAD_H
#define CLIENT_REPLAY_DOWNLOAD_H

#include <stdio.h>

#include "client/session/session.h"
#include "common/sys/files.h"

/* All zero is none. */
typedef struct Download {
    FILE *file; /* NULL once it is over, either way */
    Path path;
    uint32_t bytes_due;
    bool is_whole;
    Error fault; /* why it has failed, or empty */
} Download;

/* The file's name is made here, from the date and the words. A server has no say in it. */
bool download_begin(Download *download, const char *folder, int64_t date_s, const char *words,
                    uint32_t bytes, Error *error);

/* It points to the download. Unless exactly the promised bytes come, and are a recording, the
 * download fails and leaves no file. */
ReelSink download_sink(Download *download);

/* Removes the file of one that is not over. */
void download_abandon(Download *download, const char *reason);

#endif
