/* The list of the player's recordings. */
#include "client/menu/screens.h"

#define TABLE_WIDTH 900.0F
#define HEADINGS_HEIGHT 20.0F

/* From a row's left edge. The figures end there. */
#define COLUMN_MATCH 200.0F
#define COLUMN_LENGTH 620.0F
#define COLUMN_SIZE 720.0F
#define COLUMN_KEPT 800.0F
#define MATCH_WIDTH 340.0F

void recordings_open(Menu *menu)
{
    menu->stacks = (Stacks){.is_stale = true};
    menu_open(menu, SCREEN_RECORDINGS);
}

static void draw_headings(Kit *kit)
{
    const Area row = kit_row_of_height(kit, HEADINGS_HEIGHT);
    const TextStyle left = style_label(TYPE_TINY, COLOUR_MUTED, ALIGN_LEFT);
    const TextStyle right = style_label(TYPE_TINY, COLOUR_MUTED, ALIGN_RIGHT);
    canvas_text(kit->canvas, area_left(row, KIT_PADDING), left, "DATE");
    canvas_text(kit->canvas, area_left(row, COLUMN_MATCH), left, "MODE AND MAP");
    canvas_text(kit->canvas, area_left(row, COLUMN_LENGTH), right, "LENGTH");
    canvas_text(kit->canvas, area_left(row, COLUMN_SIZE), right, "SIZE");
}

static bool show_entry(Kit *kit, const LibraryEntry *entry)
{
    Canvas *canvas = kit->canvas;
    const Area row = kit_row(kit);
    const Touch touch = kit_touch(kit, row);
    const Colour ink = touch.is_focused ? COLOUR_OWN : COLOUR_INK;
    const TextStyle figure = style_label(TYPE_BODY, COLOUR_MUTED, ALIGN_RIGHT);
    const RecordingLabel *label = &entry->label;

    canvas_text(canvas, area_left(row, KIT_PADDING),
                style_words(TYPE_BODY, ink, ALIGN_LEFT, COLUMN_MATCH - 2 * KIT_PADDING),
                replaying_date(entry->is_readable ? label->date_s : entry->item.written_s).text);
    canvas_text(
        canvas, area_left(row, COLUMN_MATCH),
        style_name(TYPE_BODY, entry->is_readable ? ink : COLOUR_CAUTION, ALIGN_LEFT, MATCH_WIDTH),
        entry->is_readable ? replaying_match(label).text : "Cannot be read");
    if (entry->is_readable) {
        canvas_text(canvas, area_left(row, COLUMN_LENGTH), figure, replaying_length(label).text);
    }
    canvas_text(canvas, area_left(row, COLUMN_SIZE), figure, replaying_size(entry->item.size).text);
    if (entry->item.is_kept) {
        canvas_text(canvas, area_left(row, COLUMN_KEPT),
                    style_label(TYPE_SMALL, COLOUR_CAUTION, ALIGN_RIGHT), "KEPT");
    }
    return touch.is_pressed;
}

static Phrase subtitle_of(const Library *library, const Preferences *preferences)
{
    if (library->total == 0) {
        return phrase_of("%s", preferences->records
                                   ? "None yet. Every match that you start or host is recorded."
                                   : "None yet. Turn recording on in Settings.");
    }
    return phrase_of(
        "%d in all, and %s. Beyond %d MB the oldest are deleted, but never a kept one.",
        library->total, replaying_size(library->total_bytes).text, preferences->recordings_mb);
}

static void turn_pages(Kit *kit, Stacks *stacks)
{
    Library *library = &stacks->library;
    const int page = library->page;
    kit_choice(kit, "Page", phrase_of("%d of %d", page + 1, library->page_count).text,
               &library->page, library->page_count);
    if (kit->gesture.kind == GESTURE_LEAF) {
        library->page = stepped_round(page, kit->gesture.step, library->page_count);
    }

    /* A shorter page has fewer rows above this one, which must keep the focus. */
    if (library->page != page) {
        const int rows =
            SDL_min(library->total - library->page * LIBRARY_PAGE_ROWS, LIBRARY_PAGE_ROWS);
        kit->focus = kit->focus >= library->count ? kit->focus - library->count + rows : 0;
        kit->widget_count += SDL_max(rows - library->count, 0);
        stacks->is_stale = true;
    }
}

void recordings_show(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    Stacks *stacks = &menu->stacks;
    Library *library = &stacks->library;
    Error error;
    if (stacks->is_stale && !library_read(library, around->recordings, library->page, &error)) {
        menu_back(menu);
        menu_report(menu, "NO REPLAYS", &error);
        return;
    }
    stacks->is_stale = false;

    kit_page_of_width(kit, TABLE_WIDTH, "REPLAYS", subtitle_of(library, around->preferences).text);
    if (library->count > 0) {
        draw_headings(kit);
    }
    for (int i = 0; i < library->count; i++) {
        if (show_entry(kit, &library->entries[i])) {
            stacks->entry = library->entries[i];
            menu_open(menu, SCREEN_RECORDING);
        }
    }

    kit_skip_to_foot(kit, library->page_count > 1 ? 2 : 1);
    if (library->page_count > 1) {
        turn_pages(kit, stacks);
    }
    if (kit_button(kit, "Back")) {
        menu_back(menu);
    }
}
