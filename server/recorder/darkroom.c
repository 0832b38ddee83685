#include "server/recorder/darkroom.h"

#include <string.h>

#include "common/sys/clock.h"
#include "proto/record/shelf.h"

enum {
    /* The folder is trimmed to leave this share of its size free, and again once that is used. */
    HEADROOM_SHARE = 16,
};

static uint64_t headroom(const Darkroom *room)
{
    return room->setup.bytes_max / HEADROOM_SHARE;
}

static void trim(Darkroom *room)
{
    shelf_trim(room->setup.folder.text, room->setup.bytes_max - 2 * headroom(room));
    room->trimmed_at = room->scribe == NULL ? 0 : scribe_size(room->scribe);
}

static bool stop(Darkroom *room, Error *error)
{
    const bool is_whole = room->scribe == NULL || scribe_close(room->scribe, error);
    room->scribe = NULL;
    return is_whole;
}

static bool abandon(Darkroom *room)
{
    stop(room, &(Error){0});
    room->news.current = (ChatText){0};
    return false;
}

static ChatText name_of(const Path *path)
{
    return chat_text_of(strrchr(path->text, '/') + 1);
}

bool darkroom_begin(Darkroom *room, const Moment *first, Error *error)
{
    Provenance provenance = room->setup.provenance;
    provenance.date_s = clock_date_s();
    char words[2 * sizeof(Name)];
    snprintf(words, sizeof words, "%s-%s",
             room->setup.is_of_lessons ? SHELF_LESSON_WORD : MODE_NAMES[first->status.mode],
             provenance.catalog->maps[first->status.terrain.map].id.text);

    Path path;
    if (!shelf_reserve(room->setup.folder.text, provenance.date_s, words, &path, error)) {
        return false;
    }
    trim(room);
    room->scribe = scribe_open(path.text, &provenance, first, error);
    if (room->scribe == NULL) {
        file_remove(path.text, &(Error){0});
        return false;
    }

    room->path = path;
    room->news.current = name_of(&path);
    return true;
}

bool darkroom_add(Darkroom *room, Moment *moment, Error *error)
{
    if (room->scribe == NULL) {
        return true;
    }
    if (!scribe_add(room->scribe, moment, error)) {
        return abandon(room);
    }

    const uint64_t size = scribe_size(room->scribe);
    if (size > room->setup.bytes_max - headroom(room)) {
        error_set(error, "%s has reached the size limit of its whole folder", room->path.text);
        return abandon(room);
    }
    if (size - room->trimmed_at > headroom(room)) {
        trim(room);
    }
    return true;
}

bool darkroom_flush(Darkroom *room, Error *error)
{
    return room->scribe == NULL || scribe_flush(room->scribe, error) || abandon(room);
}

void darkroom_close(Darkroom *room)
{
    if (room->finished != NULL) {
        fclose(room->finished);
        room->finished = NULL;
    }
}

bool darkroom_end(Darkroom *room, Error *error)
{
    if (room->path.text[0] == '\0') {
        return true;
    }

    const bool is_whole = stop(room, error);
    uint64_t size = 0;
    darkroom_close(room);
    room->finished = file_open(room->path.text, &size, &(Error){0});
    room->news = (ReelNews){.finished_number = (uint16_t)(room->news.finished_number + 1)};
    if (room->finished != NULL) {
        room->news.finished = name_of(&room->path);
        room->news.finished_bytes = size <= REEL_BYTES_MAX ? (uint32_t)size : 0;
    }
    room->path = (Path){0};
    return is_whole;
}

size_t darkroom_read(Darkroom *room, ReelOrder order, uint8_t *bytes)
{
    if (room->finished == NULL || order.number != room->news.finished_number ||
        fseek(room->finished, order.offset, SEEK_SET) != 0) {
        return 0;
    }
    return fread(bytes, 1, REEL_BLOCK_BYTES, room->finished);
}
