/* What the bots of the player's own matches have learned, and the ways to take it back. */
#include "client/menu/screens.h"

#define TABLE_WIDTH 900.0F

/* From a row's left edge. The last ends there. */
#define COLUMN_EVENT 190.0F
#define COLUMN_OFFER 806.0F
#define EVENT_WIDTH 530.0F

enum {
    PAGE_ROWS = 7,
    TROUBLE_LINES_MAX = 6,
};

static void read_annals(Annals *annals, const char *folder)
{
    *annals = (Annals){0};
    if (folder != NULL && !lineage_read(folder, &annals->lineage, &annals->trouble)) {
        annals->lineage = (Lineage){0};
        text_make_plain(annals->trouble.text);
    }
    for (int i = 0; i < annals->lineage.chapter_count; i++) {
        annals->is_kept[i] = lineage_keeps(folder, annals->lineage.chapters[i].version);
    }
}

static const char *state_of(const Preferences *preferences)
{
    if (!preferences->learns) {
        return "Off";
    }
    return preferences->records ? "On" : "Needs recordings";
}

void learning_link(Menu *menu, const Surroundings *around)
{
    if (kit_link(&menu->kit, "Their learning", state_of(around->preferences))) {
        read_annals(&menu->annals, around->learned);
        menu_open(menu, SCREEN_LEARNING);
    }
}

static void go_back(Menu *menu, const char *folder, int version)
{
    Error error;
    if (lineage_go_back(folder, version, &error)) {
        read_annals(&menu->annals, folder);
        menu->kit.focus = 0;
    } else {
        menu_report(menu, "NOT CHANGED", &error);
    }
}

/* Returns whether the player has asked for its version. */
static bool show_chapter(Kit *kit, const Annals *annals, int index)
{
    const Chapter *chapter = &annals->lineage.chapters[index];
    const bool has_passed = chapter->kind == CHAPTER_PASSED;
    const bool is_in_use = has_passed && chapter->version == lineage_version(&annals->lineage);
    const bool is_offered = has_passed && annals->is_kept[index] && !is_in_use;

    const Area row = kit_row(kit);
    const Touch touch = is_offered ? kit_touch(kit, row) : (Touch){0};
    const Colour ink = touch.is_focused ? COLOUR_OWN : has_passed ? COLOUR_INK : COLOUR_MUTED;
    canvas_text(kit->canvas, area_left(row, KIT_PADDING),
                style_words(TYPE_SMALL, ink, ALIGN_LEFT, COLUMN_EVENT - 2 * KIT_PADDING),
                replaying_date(chapter->date_s).text);
    canvas_text(kit->canvas, area_left(row, COLUMN_EVENT),
                style_words(TYPE_SMALL, ink, ALIGN_LEFT, EVENT_WIDTH), chapter_text(chapter).text);
    if (is_offered || is_in_use) {
        canvas_text(kit->canvas, area_left(row, COLUMN_OFFER),
                    style_label(TYPE_SMALL, is_in_use ? COLOUR_CAUTION : ink, ALIGN_RIGHT),
                    is_in_use ? "IN USE" : "USE THIS");
    }
    return touch.is_pressed;
}

/* Newest first. The pages turn above the rows, whose number of widgets varies. */
static void show_history(Menu *menu, const char *folder)
{
    Kit *kit = &menu->kit;
    Annals *annals = &menu->annals;
    const int count = annals->lineage.chapter_count;
    const int page_count = (count + PAGE_ROWS - 1) / PAGE_ROWS;
    if (page_count > 1) {
        kit_choice(kit, "Page", phrase_of("%d of %d", annals->page + 1, page_count).text,
                   &annals->page, page_count);
    }

    const int first = count - 1 - annals->page * PAGE_ROWS;
    for (int i = first; i >= 0 && i > first - PAGE_ROWS; i--) {
        if (show_chapter(kit, annals, i)) {
            go_back(menu, folder, annals->lineage.chapters[i].version);
            return;
        }
    }
}

static const char *subtitle_of(const Preferences *preferences)
{
    return preferences->learns && !preferences->records
               ? "They learn from recordings, so turn on Record matches in Settings."
               : "While you fly they study your earlier matches, but never on battery.";
}

void learning_show(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    const Annals *annals = &menu->annals;
    const int version = lineage_version(&annals->lineage);
    const bool is_refused = annals->trouble.text[0] != '\0';

    kit_page_of_width(kit, TABLE_WIDTH, "THE BOTS' LEARNING", subtitle_of(around->preferences));
    kit_toggle(kit, "Learn from my matches", &around->preferences->learns);
    kit_heading(kit, version == VERSION_SHIPPED
                         ? "THEY FLY WITH THE SHIPPED EXPERIENCE"
                         : phrase_of("THEY FLY WITH VERSION %d", version).text);
    if (is_refused) {
        kit_paragraph(kit, COLOUR_CAUTION, TROUBLE_LINES_MAX, annals->trouble.text);
    } else if (annals->lineage.chapter_count == 0) {
        kit_paragraph(kit, COLOUR_MUTED, TROUBLE_LINES_MAX,
                      "No trial yet. What they learn is used only if it beats what they knew.");
    }
    show_history(menu, around->learned);

    const bool can_reset = version != VERSION_SHIPPED || is_refused;
    kit_skip_to_foot(kit, can_reset ? 2 : 1);
    if (can_reset && kit_button(kit, "Reset to the shipped experience")) {
        go_back(menu, around->learned, VERSION_SHIPPED);
    }
    if (kit_button(kit, "Back")) {
        menu_back(menu);
    }
}
