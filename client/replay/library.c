#include "client/replay/library.h"

bool library_folder(Path *folder, Error *error)
{
    Path user;
    return folder_of_user(&user, error) && path_join(folder, user.text, "recordings", error);
}

static LibraryEntry entry_of(const char *folder, const ShelfItem *item)
{
    LibraryEntry entry = {.item = *item};
    Path path;
    Error ignored; /* watching it tells why */
    entry.is_readable = path_join(&path, folder, item->name, &ignored) &&
                        recording_peek(path.text, &entry.label, &ignored);
    return entry;
}

bool library_read(Library *library, const char *folder, int page, Error *error)
{
    *library = (Library){.page_count = 1};
    Shelf shelf;
    if (!shelf_read(folder, &shelf, error)) {
        return false;
    }

    library->total = shelf.count;
    library->page_count = shelf.count > 0 ? 1 + (shelf.count - 1) / LIBRARY_PAGE_ROWS : 1;
    library->page = page < library->page_count ? page : library->page_count - 1;
    for (int i = 0; i < shelf.count; i++) {
        library->total_bytes += shelf.items[i].size;
        if (i / LIBRARY_PAGE_ROWS == library->page) {
            library->entries[library->count++] = entry_of(folder, &shelf.items[i]);
        }
    }
    shelf_free(&shelf);
    return true;
}
