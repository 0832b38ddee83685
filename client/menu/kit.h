/* The widgets of the menus. A screen calls them in order every frame, and each one draws itself and
 * answers the frame's one gesture:
 *
 *     kit_page(kit, "PAUSED", "");
 *     if (kit_button(kit, "Resume")) { ... }
 */
#ifndef CLIENT_MENU_KIT_H
#define CLIENT_MENU_KIT_H

#include "client/menu/gesture.h"
#include "client/ui/theme.h"
#include "proto/secure/keys.h"

#define PAGE_WIDTH 520.0F
#define PAGE_MARGIN 40.0F
#define KIT_ROW 38.0F
#define KIT_LEAD_ROW 64.0F
#define KIT_PADDING 14.0F
#define KIT_GAP 5.0F

typedef struct Area {
    vec2s corner;
    vec2s size;
} Area;

/* The state of a screen's text field. */
typedef struct Editing {
    bool is_selected;  /* typing replaces the whole text */
    bool overflowed;   /* the last that was typed did not fit */
    size_t tail_bytes; /* after the caret */

    /* What an input method has not yet settled. */
    char composition[SDL_TEXTINPUTEVENT_TEXT_SIZE];
} Editing;

typedef struct Kit {
    Canvas *canvas;
    Gesture gesture;
    bool uses_gamepad; /* as the last gesture tells */
    int focus;         /* counts widgets in the order of their calls */
    int widget_count;
    Area next;        /* the next row */
    const char *hint; /* if set before the page, it replaces the usual line at its foot */
    bool can_go_back;
    bool holds_slider;       /* the pointer does, wherever it is dragged */
    const char *explanation; /* of the widget in focus, or NULL */

    bool has_field;
    bool masks_field; /* if set before the field, it shows a star for each letter */
    Editing editing;
} Kit;

/* What this frame's gesture did to a widget. */
typedef struct Touch {
    bool is_focused;
    bool is_pressed;
    int nudge; /* 1, -1 or 0 */
} Touch;

typedef struct Scale {
    float min;
    float max;
    float step;
    float shown_per_unit;
    const char *unit;
} Scale;

void kit_begin(Kit *kit, Canvas *canvas);

/* Moves the focus, and uses up the gesture. */
void kit_end(Kit *kit);

/* The panel down the left of the screen, bare or with a title. Rows follow from its top. */
void kit_sheet(Kit *kit, float width);
void kit_page(Kit *kit, const char *title, const char *subtitle);
void kit_page_of_width(Kit *kit, float width, const char *title, const char *subtitle);

Area kit_row(Kit *kit);
Area kit_row_of_height(Kit *kit, float height);
void kit_space(Kit *kit);

/* Names the rows that follow. */
void kit_heading(Kit *kit, const char *heading);

/* Goes on from where this many rows just fill the page. */
void kit_skip_to_foot(Kit *kit, int rows);

/* One of `count` equal parts, side by side. */
Area area_part(Area area, int index, int count);

/* Half way down, `inset` from the left edge. */
vec2s area_left(Area area, float inset);

/* Where this frame's gesture points, from the area's corner. */
vec2s kit_pointer_within(const Kit *kit, Area area);
bool kit_points_at(const Kit *kit, Area area);

/* Makes the area a widget, and draws its background. */
Touch kit_touch(Kit *kit, Area area);

/* Draws a row's label, and returns the area that is left for its value. */
Area kit_label(Kit *kit, Area row, Touch touch, const char *label);

/* A row that only tells. */
void kit_fact(Kit *kit, const char *label, const char *value);

/* Each returns whether it was pressed. */
bool kit_button(Kit *kit, const char *label);
bool kit_button_at(Kit *kit, Area area, const char *label);

/* The large button for what most people have come to do. */
bool kit_lead_button(Kit *kit, const char *label, const char *detail);

/* A button that leads to where `value` is changed. */
bool kit_link(Kit *kit, const char *label, const char *value);

/* Steps `*index` round `count` choices; `value` is the title of the present one. Each of these
 * returns whether it made a change. */
bool kit_choice(Kit *kit, const char *label, const char *value, int *index, int count);
bool kit_tabs(Kit *kit, const char *const *titles, int *index, int count);
bool kit_toggle(Kit *kit, const char *label, bool *is_on);
bool kit_tick_at(Kit *kit, Area area, const char *label, bool *is_on);
bool kit_slider(Kit *kit, const char *label, float *value, Scale scale);

/* Any text, broken into at most `lines_max` lines. */
void kit_paragraph(Kit *kit, Colour colour, int lines_max, const char *text);

/* A key, in groups that can be compared by eye or read aloud. */
void kit_key(Kit *kit, const PublicKey *key);

/* Says what the last widget is for. The page shows that of the one in focus, where it chooses. */
void kit_explain(Kit *kit, const char *explanation);
void kit_show_explanation(Kit *kit);

/* The game's own words, cut short if they outgrow their room. */
static inline TextStyle style_words(float size, Colour colour, Align align, float width_max)
{
    return (TextStyle){size, colour, align, FACE_INSTRUMENT, width_max};
}

/* One step round a ring of `count` places. */
static inline int stepped_round(int index, int step, int count)
{
    return (index + step + count) % count;
}

#endif
