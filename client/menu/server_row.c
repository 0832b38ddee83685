#include "client/menu/server_row.h"

#include "client/ui/phrase.h"

#define STAR_RADIUS 8.0F
#define STAR_WAIST 0.45F
#define UNLIT_STAR_OPACITY 0.4F
#define ARROW_SIZE 4.0F
#define ORIGIN_START 900.0F

enum {
    STAR_CORNERS = 10,
    LONG_PING_MS = 150,
};

typedef struct Column {
    const char *title;
    SortKey key;
    float start; /* from the row's left edge */
    float width;
} Column;

static const Column COLUMNS[SORT_KEY_COUNT] = {
    {"NAME", SORT_NAME, SERVER_STAR_LANE, 254},
    {"MODE", SORT_MODE, 290, 166},
    {"MAP", SORT_MAP, 456, 116},
    {"PEOPLE", SORT_PEOPLE, 572, 88},
    {"BOTS", SORT_BOTS, 660, 64},
    {"PING", SORT_PING, 724, 72},
    {"PASSWORD", SORT_PASSWORD, 796, 104},
};

static void draw_star(Canvas *canvas, vec2s centre, bool is_filled)
{
    vec2s outline[STAR_CORNERS + 1];
    for (int i = 0; i <= STAR_CORNERS; i++) {
        const float turns = (float)(i % STAR_CORNERS) / STAR_CORNERS;
        const float radius = i % 2 == 0 ? STAR_RADIUS : STAR_RADIUS * STAR_WAIST;
        outline[i] = vec2_around(centre, radius, 2 * GLM_PIf * turns - GLM_PI_2f);
    }

    for (int i = 0; is_filled && i < STAR_CORNERS; i++) {
        canvas_fill(canvas, (vec2s[]){centre, outline[i], outline[i + 1]}, 3, COLOUR_CAUTION);
    }
    canvas_path(canvas, outline, STAR_CORNERS + 1, 1,
                is_filled ? COLOUR_CAUTION : colour_faded(COLOUR_MUTED, UNLIT_STAR_OPACITY));
}

static const char *origin_word(unsigned origins)
{
    if ((origins & ORIGIN_LAN) != 0) {
        return "LAN";
    }
    if ((origins & ORIGIN_RECENT) != 0) {
        return "Recent";
    }
    return (origins & ORIGIN_DIRECTORY) != 0 ? "Directory" : "";
}

static Phrase ping_of(const Listing *listing)
{
    if (listing->ping_ms == NO_PING) {
        return phrase_of("–");
    }
    return phrase_of("%s%d", listing->ping_is_estimate ? "~" : "", listing->ping_ms);
}

static Phrase cell_of(const Listing *listing, SortKey key)
{
    const ServerStatus *status = &listing->status;
    if (!listing->has_status && key != SORT_NAME) {
        return phrase_of("%s", key == SORT_MODE ? "No answer" : "");
    }

    switch (key) {
    case SORT_NAME:
        return phrase_of("%s", status->name.text);
    case SORT_MODE:
        return phrase_of("%s", listing_is_compatible(listing) ? status->mode.text : "Too old");
    case SORT_MAP:
        return phrase_of("%s", status->map.text);
    case SORT_PEOPLE:
        return phrase_of("%d/%d", status->humans, status->slots);
    case SORT_BOTS:
        return phrase_of("%d", status->bots);
    case SORT_PING:
        return ping_of(listing);
    default:
        return phrase_of("%s", status->has_password ? "Needed" : "");
    }
}

/* Whatever stands in the way of a good match. */
static bool is_drawback(const Listing *listing, SortKey key)
{
    return key == SORT_PASSWORD || (key == SORT_PING && listing->ping_ms > LONG_PING_MS) ||
           (key == SORT_PEOPLE && listing->status.humans >= listing->status.slots);
}

void server_row_draw(Canvas *canvas, Area row, const Listing *listing, bool is_lit)
{
    const bool is_open = listing->has_status && listing_is_compatible(listing);
    const Colour resting = is_open ? COLOUR_INK : COLOUR_MUTED;
    const Colour ink = is_lit ? COLOUR_OWN : resting;

    draw_star(canvas, area_left(row, SERVER_STAR_LANE / 2),
              (listing->origins & ORIGIN_FAVOURITE) != 0);
    for (const Column *column = COLUMNS; column < COLUMNS + SORT_KEY_COUNT; column++) {
        const Colour colour = is_drawback(listing, column->key) ? COLOUR_CAUTION : ink;
        canvas_text(canvas, area_left(row, column->start),
                    style_name(TYPE_BODY, colour, ALIGN_LEFT, column->width - SPACE_GAP),
                    cell_of(listing, column->key).text);
    }

    const bool is_near = (listing->origins & ORIGIN_LAN) != 0;
    canvas_text(canvas, area_left(row, ORIGIN_START),
                style_label(TYPE_SMALL, is_near ? COLOUR_SHIELD : COLOUR_MUTED, ALIGN_LEFT),
                origin_word(listing->origins));
}

static int column_of(SortKey key)
{
    int column = 0;
    while (COLUMNS[column].key != key) {
        column++;
    }
    return column;
}

static int column_at(float x)
{
    int column = SORT_KEY_COUNT - 1;
    while (column > 0 && COLUMNS[column].start - SPACE_GAP > x) {
        column--;
    }
    return column;
}

static void draw_title(Canvas *canvas, Area row, const Column *column, const Sifting *sifting)
{
    const bool sorts = sifting->is_sorted && sifting->sorting.key == column->key;
    const vec2s at = area_left(row, column->start);
    const TextStyle style = style_label(TYPE_SMALL, sorts ? COLOUR_OWN : COLOUR_MUTED, ALIGN_LEFT);
    const float width = canvas_text(canvas, at, style, column->title);
    if (sorts) {
        const float drop = sifting->sorting.is_reversed ? -ARROW_SIZE / 2 : ARROW_SIZE / 2;
        const vec2s tip = vec2_moved(at, width + SPACE_GAP + 2, drop);
        const vec2s arrow[] = {vec2_moved(tip, -ARROW_SIZE, -2 * drop), tip,
                               vec2_moved(tip, ARROW_SIZE, -2 * drop)};
        canvas_path(canvas, arrow, 3, STROKE_FINE, COLOUR_OWN);
    }
}

bool server_row_titles(Kit *kit, Area row, Sifting *sifting)
{
    const Touch touch = kit_touch(kit, row);
    const bool is_changed = touch.is_pressed || touch.nudge != 0;
    if (is_changed) {
        const Sorting before = sifting->sorting;
        const int column = kit->gesture.kind == GESTURE_CLICK
                               ? column_at(kit_pointer_within(kit, row).x)
                               : stepped_round(column_of(before.key), touch.nudge, SORT_KEY_COUNT);
        const SortKey key = COLUMNS[column].key;
        const bool is_again = sifting->is_sorted && key == before.key;
        sifting->sorting = (Sorting){key, is_again && !before.is_reversed};
        sifting->is_sorted = true;
    }

    for (int column = 0; column < SORT_KEY_COUNT; column++) {
        draw_title(kit->canvas, row, &COLUMNS[column], sifting);
    }
    return is_changed;
}
