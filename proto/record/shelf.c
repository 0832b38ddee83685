#include "proto/record/shelf.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/sys/clock.h"

/* An empty file of the recording's name and this marks it as kept. */
#define KEEP_SUFFIX ".keep"

#define PLAIN_LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-"

enum {
    WORDS_BYTES_MAX = 63,
    NAMESAKES_MAX = 999,
};

typedef struct Survey {
    const char *folder;
    Shelf *shelf;
    int capacity;
} Survey;

static bool mark_path(const char *folder, const char *name, Path *mark, Error *error)
{
    char mark_name[FILE_NAME_BYTES_MAX + sizeof KEEP_SUFFIX];
    snprintf(mark_name, sizeof mark_name, "%s" KEEP_SUFFIX, name);
    return path_join(mark, folder, mark_name, error);
}

static bool note_file(void *context, const char *name, FileFacts facts)
{
    Survey *survey = context;
    Shelf *shelf = survey->shelf;
    if (shelf->count == survey->capacity) {
        survey->capacity = 2 * survey->capacity + 1;
        ShelfItem *items = realloc(shelf->items, (size_t)survey->capacity * sizeof *items);
        if (items == NULL) {
            return false;
        }
        shelf->items = items;
    }

    Path mark;
    ShelfItem *item = &shelf->items[shelf->count++];
    snprintf(item->name, sizeof item->name, "%s", name);
    item->size = facts.size;
    item->written_s = facts.written_s;
    item->is_kept = mark_path(survey->folder, name, &mark, &(Error){0}) && file_exists(mark.text);
    return true;
}

static int newest_first(const void *first, const void *second)
{
    const ShelfItem *a = first;
    const ShelfItem *b = second;
    if (a->written_s != b->written_s) {
        return a->written_s > b->written_s ? -1 : 1;
    }
    return strcmp(b->name, a->name);
}

bool shelf_read(const char *folder, Shelf *shelf, Error *error)
{
    *shelf = (Shelf){0};
    Survey survey = {folder, shelf, 0};
    if (file_exists(folder) && !folder_visit(folder, RECORDING_SUFFIX, note_file, &survey, error)) {
        shelf_free(shelf);
        return false;
    }
    if (shelf->count > 1) {
        qsort(shelf->items, (size_t)shelf->count, sizeof(ShelfItem), newest_first);
    }
    return true;
}

void shelf_free(Shelf *shelf)
{
    free(shelf->items);
    *shelf = (Shelf){0};
}

bool shelf_keep(const char *folder, const char *name, bool is_kept, Error *error)
{
    Path mark;
    if (!mark_path(folder, name, &mark, error)) {
        return false;
    }
    return is_kept ? file_replace(mark.text, "", error) : file_remove(mark.text, error);
}

bool shelf_remove(const char *folder, const char *name, Error *error)
{
    Path path;
    return path_join(&path, folder, name, error) && file_remove(path.text, error) &&
           shelf_keep(folder, name, false, error);
}

void shelf_trim(const char *folder, uint64_t bytes_max)
{
    Shelf shelf;
    if (!shelf_read(folder, &shelf, &(Error){0})) {
        return;
    }

    uint64_t total = 0;
    for (int i = 0; i < shelf.count; i++) {
        const ShelfItem *item = &shelf.items[i];
        total += item->is_kept ? 0 : item->size;
        if (i > 0 && !item->is_kept && total > bytes_max) {
            shelf_remove(folder, item->name, &(Error){0});
        }
    }
    shelf_free(&shelf);
}

bool shelf_reserve(const char *folder, int64_t date_s, const char *words, Path *path, Error *error)
{
    char plain[WORDS_BYTES_MAX + 1];
    snprintf(plain, sizeof plain, "%s", words);
    for (char *letter = plain; *letter != '\0'; letter++) {
        if (strchr(PLAIN_LETTERS, *letter) == NULL) {
            *letter = '-';
        }
    }
    if (!folder_prepare(folder, error)) {
        return false;
    }

    const DateText date = date_text(date_s);
    const char *time = strchr(date.text, 'T') + 1;
    for (int number = 1; number <= NAMESAKES_MAX; number++) {
        char ending[sizeof "_-2147483648"] = "";
        if (number > 1) {
            snprintf(ending, sizeof ending, "_%03d", number);
        }
        char name[FILE_NAME_BYTES_MAX + 1];
        snprintf(name, sizeof name, "%.10s-%.2s%.2s%.2s-%s%s" RECORDING_SUFFIX, date.text, time,
                 time + 3, time + 6, plain, ending);
        if (!path_join(path, folder, name, error)) {
            return false;
        }
        if (file_claim(path->text, error)) {
            return true;
        }
        if (!file_exists(path->text)) {
            break;
        }
    }
    return false;
}
