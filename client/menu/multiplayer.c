#include <SDL_clipboard.h>
#include <ctype.h>

#include "client/menu/screens.h"

#define BLANKS " \t\r\n"

enum {
    COMPLAINT_LINES_MAX = 3,
};

/* An invite replaces what the field held. All of its lines are taken, as the first alone might
 * pass for a whole one. */
static bool paste(Menu *menu)
{
    char *clipboard = SDL_GetClipboardText();
    char *text = clipboard + strspn(clipboard, BLANKS);
    size_t length = strlen(text);
    while (length > 0 && strchr(BLANKS, text[length - 1]) != NULL) {
        text[--length] = '\0';
    }
    for (char *blank = strpbrk(text, "\t\r\n"); blank != NULL; blank = strpbrk(blank, "\t\r\n")) {
        *blank = ' ';
    }

    const bool fits = length < sizeof menu->address.text;
    menu->kit.editing = (Editing){.overflowed = !fits};
    if (fits) {
        SDL_strlcpy(menu->address.text, text, sizeof menu->address.text);
        text_make_plain(menu->address.text);
        menu->is_refused = true; /* until it is found sound */
    }
    SDL_free(clipboard);
    return fits;
}

static void draw_complaint(Kit *kit, const char *typed, Error fault)
{
    if (typed[0] == '\0') {
        error_set(&fault, "copy the invite that your friend has sent, then paste it here");
    }
    fault.text[0] = (char)toupper((unsigned char)fault.text[0]);
    error_append(&fault, ".");
    kit_paragraph(kit, COLOUR_CAUTION, COMPLAINT_LINES_MAX, fault.text);
}

static void show_invite_field(Menu *menu)
{
    Kit *kit = &menu->kit;
    char *typed = menu->address.text;
    if (kit->gesture.kind == GESTURE_PASTE) {
        paste(menu);
        kit->gesture.kind = GESTURE_NONE;
        kit->focus = kit->widget_count;
    }

    bool joins = field_edit(kit, typed, sizeof menu->address.text,
                            "Paste an invite, or type an address", NULL);
    const bool is_empty = typed[0] == '\0';
    if (kit_button(kit, is_empty ? "Paste an invite and join" : "Join")) {
        joins = !is_empty || paste(menu);
    }

    Bookmark server;
    Error fault;
    if (bookmark_parse(typed, &server, &fault)) {
        menu->is_refused = false;
        menu->server = server;
        menu->order = joins ? ORDER_JOIN : menu->order;
    } else if (joins || menu->is_refused) {
        menu->is_refused = true;
        draw_complaint(kit, typed, fault);
    }
}

void multiplayer_show(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    kit_page(kit, "MULTIPLAYER", "Fly with friends. Bots fill the empty seats.");

    if (kit_lead_button(kit, "Host a match", "Opens a lobby, with an invite to share")) {
        menu->order = ORDER_HOST;
    }
    host_password_link(menu);
    kit_toggle(kit, "List it", &around->preferences->lists_matches);
    kit_explain(kit, "A listed match shows under Find a match. An invite works either way.");

    kit_heading(kit, "JOIN A MATCH");
    if (kit_lead_button(kit, "Find a match", "On your network, or in a directory")) {
        menu_open(menu, SCREEN_SERVERS);
    }
    show_invite_field(menu);
    if (!menu->is_refused) {
        kit_show_explanation(kit);
    }

    kit_skip_to_foot(kit, 2);
    directory_link(menu, around->preferences);
    if (kit_button(kit, "Back")) {
        menu_back(menu);
    }
}
