#include "server/files/homework.h"

#include <limits.h>
#include <string.h>

#include "proto/record/recording.h"
#include "proto/record/shelf.h"
#include "server/files/recorded_fights.h"
#include "server/learn/observer.h"

enum {
    GLIMPSES_PER_MINUTE = 60 * TICKS_PER_S / GLIMPSE_TICKS,
};

typedef enum Usage {
    USAGE_NEW,
    USAGE_TRIED,
    USAGE_SPENT,
} Usage;

/* Only the newest of a shelf count, so the lineage can remember them all. */
typedef struct ReadingList {
    const ShelfItem *items;
    int count;
    Usage usages[PERUSALS_MAX];
} ReadingList;

static int id_of(const ShelfItem *item)
{
    return (int)(asset_hash(item->name, strlen(item->name)) & INT_MAX);
}

/* A lesson's partner flies a script, and lets itself be shot. */
static Usage usage_of(const ShelfItem *item, const Lineage *lineage)
{
    const int id = id_of(item);
    for (int i = 0; i < lineage->perusal_count; i++) {
        if (lineage->perusals[i].id == id) {
            return lineage->perusals[i].is_spent ? USAGE_SPENT : USAGE_TRIED;
        }
    }
    return strstr(item->name, "-" SHELF_LESSON_WORD "-") != NULL ? USAGE_SPENT : USAGE_NEW;
}

static bool is_whole(const char *folder, const ShelfItem *item)
{
    Path path;
    Error ignored;
    Recording *recording =
        path_join(&path, folder, item->name, &ignored) ? recording_open(path.text, &ignored) : NULL;
    if (recording == NULL) {
        return false;
    }
    const bool has_flaw = recording_flaw(recording) != NULL;
    recording_close(recording);
    return !has_flaw;
}

static ReadingList list_of(const Homework *homework, const Shelf *shelf, const Lineage *lineage)
{
    ReadingList list = {.items = shelf->items, .count = shelf->count};

    /* The newest may still be growing. If a crash cut it short, its turn comes after the next. */
    if (list.count > 0 && usage_of(list.items, lineage) == USAGE_NEW &&
        !is_whole(homework->recordings, list.items)) {
        list.items++;
        list.count--;
    }

    list.count = list.count < PERUSALS_MAX ? list.count : PERUSALS_MAX;
    for (int i = 0; i < list.count; i++) {
        list.usages[i] = usage_of(&list.items[i], lineage);
    }
    return list;
}

/* Notes in `after` what has become of each. */
static void read_those(Homework *homework, const ReadingList *list, Usage wanted, Usage *after)
{
    for (int i = 0; i < list->count && !diary_is_full(&homework->diary); i++) {
        if (list->usages[i] != wanted) {
            continue;
        }

        Path path;
        Error why;
        const bool is_read =
            path_join(&path, homework->recordings, list->items[i].name, &why) &&
            recorded_fights_read(path.text, homework->doctrine, &homework->diary, &why);
        after[i] = is_read ? USAGE_TRIED : USAGE_SPENT;
        if (!is_read) {
            homework->on_skipped(&why);
        }
    }
    homework->minutes = (int)(homework->diary.count / GLIMPSES_PER_MINUTE);
}

static void note_perusals(const ReadingList *list, Lineage *lineage)
{
    lineage->perusal_count = 0;
    for (int i = 0; i < list->count; i++) {
        if (list->usages[i] != USAGE_NEW) {
            lineage->perusals[lineage->perusal_count++] =
                (Perusal){id_of(&list->items[i]), list->usages[i] == USAGE_SPENT};
        }
    }
}

bool homework_read(Homework *homework, Lineage *lineage, Error *error)
{
    Shelf shelf;
    if (!shelf_read(homework->recordings, &shelf, error)) {
        return false;
    }

    const ReadingList before = list_of(homework, &shelf, lineage);
    ReadingList after = before;
    homework->diary.limit = (size_t)HOMEWORK_MINUTES_MAX * GLIMPSES_PER_MINUTE;
    read_those(homework, &before, USAGE_NEW, after.usages);
    if (homework_is_enough(homework)) {
        read_those(homework, &before, USAGE_TRIED, after.usages);
        note_perusals(&after, lineage);
    }
    shelf_free(&shelf);
    return true;
}
