#include "client/replay/download.h"

#include <errno.h>
#include <string.h>

#include "proto/record/recording.h"
#include "proto/record/shelf.h"

bool download_begin(Download *download, const char *folder, int64_t date_s, const char *words,
                    uint32_t bytes, Error *error)
{
    *download = (Download){.bytes_due = bytes};
    if (bytes > REEL_BYTES_MAX) {
        return error_set(error, "it is larger than the %d MiB that a recording may have",
                         REEL_BYTES_MAX / (1024 * 1024));
    }
    if (!shelf_reserve(folder, date_s, words, &download->path, error)) {
        return false;
    }

    download->file = fopen(download->path.text, "wb");
    if (download->file == NULL) {
        error_set(error, "%s: %s", download->path.text, strerror(errno));
        remove(download->path.text);
    }
    return download->file != NULL;
}

void download_abandon(Download *download, const char *reason)
{
    if (download->file != NULL) {
        error_set(&download->fault, "%s", reason);
        fclose(download->file);
        download->file = NULL;
        remove(download->path.text);
    }
}

static void finish(Download *download)
{
    RecordingLabel label;
    Error fault;
    if (download->bytes_due > 0) {
        download_abandon(download, "the server sent less than it had promised");
    } else if (fflush(download->file) != 0) {
        download_abandon(download, strerror(errno));
    } else if (!recording_peek(download->path.text, &label, &fault)) {
        download_abandon(download, fault.text);
    } else {
        fclose(download->file);
        download->file = NULL;
        download->is_whole = true;
    }
}

static void take(void *context, const uint8_t *bytes, size_t size)
{
    Download *download = context;
    if (download->file == NULL) {
        return;
    }

    if (size == 0) {
        finish(download);
    } else if (size > download->bytes_due) {
        download_abandon(download, "the server sent more than it had promised");
    } else if (fwrite(bytes, 1, size, download->file) != size) {
        download_abandon(download, strerror(errno));
    } else {
        download->bytes_due -= (uint32_t)size;
    }
}

ReelSink download_sink(Download *download)
{
    return (ReelSink){download, take};
}
