/* One recording from the list, and the question before it is deleted. */
#include "client/menu/screens.h"

enum {
    PATH_LINES_MAX = 4,
};

static void offer_viewing(Menu *menu, const LibraryEntry *entry, const char *path)
{
    Kit *kit = &menu->kit;
    if (kit_lead_button(kit, "Watch", "And take over any jet, at any moment")) {
        replay_open(menu, path, NO_SEAT, NULL);
    }
    if (entry->is_readable && kit_button(kit, "Debrief")) {
        debrief_open_recording(menu, path, NO_SEAT);
    }
}

static void offer_keeping(Menu *menu, ShelfItem *item, const char *folder)
{
    bool is_kept = item->is_kept;
    const bool is_changed = kit_toggle(&menu->kit, "Keep", &is_kept);

    Error error;
    if (is_changed && shelf_keep(folder, item->name, is_kept, &error)) {
        item->is_kept = is_kept;
        menu->stacks.is_stale = true;
    } else if (is_changed) {
        menu_report(menu, "NOT KEPT", &error);
    }
}

static Phrase title_of(const LibraryEntry *entry)
{
    return entry->is_readable ? replaying_match(&entry->label)
                              : phrase_of("It cannot be read. Watch tells why.");
}

void recording_show(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    LibraryEntry *entry = &menu->stacks.entry;
    Path path = {""};
    Error ignored; /* the list has opened it by this path */
    path_join(&path, around->recordings, entry->item.name, &ignored);

    kit_page(kit, "RECORDING", title_of(entry).text);
    offer_viewing(menu, entry, path.text);
    offer_keeping(menu, &entry->item, around->recordings);
    if (kit_button(kit, "Delete")) {
        menu_open(menu, SCREEN_DELETING);
    }

    kit_space(kit);
    if (entry->is_readable) {
        kit_fact(kit, "Date", replaying_date(entry->label.date_s).text);
        kit_fact(kit, "Server", entry->label.server.text);
        kit_fact(kit, "Length", replaying_length(&entry->label).text);
    }
    text_make_plain(path.text);
    kit_paragraph(kit, COLOUR_MUTED, PATH_LINES_MAX, path.text);

    kit_skip_to_foot(kit, 1);
    if (kit_button(kit, "Back")) {
        menu_back(menu);
    }
}

static bool is_the_saved_match(const Surroundings *around, const char *name)
{
    const char *file = around->saved == NULL ? NULL : strrchr(around->saved->spot.file.text, '/');
    return file != NULL && strcmp(file + 1, name) == 0;
}

void deleting_show(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    const char *name = menu->stacks.entry.item.name;
    kit_page(kit, "DELETE IT?",
             is_the_saved_match(around, name) ? "Your saved match goes with it."
                                              : "It cannot be brought back.");

    if (kit_button(kit, "Leave it")) {
        menu_back(menu);
    }
    if (kit_button(kit, "Delete the recording")) {
        Error error;
        menu->stacks.is_stale = true;
        menu_back(menu);
        menu_back(menu);
        if (!shelf_remove(around->recordings, name, &error)) {
            menu_report(menu, "NOT DELETED", &error);
        }
    }
}
