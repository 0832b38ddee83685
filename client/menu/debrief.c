/* A pilot's match in figures, as a plot, and by its turning points. */
#include "client/menu/screens.h"
#include "client/ui/diorama.h"
#include "client/ui/match_plot.h"
#include "client/ui/wrapping.h"
#include "common/sys/clock.h"

#define SHEET_WIDTH_MAX 1400.0F
#define TITLE_Y 42.0F
#define PILOT_TOP 68.0F
#define HEAD_WIDTH 350.0F
#define TILE_HEIGHT 80.0F
#define PLOT_TOP 118.0F
#define PLOT_HEIGHT 180.0F
#define MODEL_TOP 308.0F
#define MODEL_RISE 49.0F /* from the bottom, level with the buttons */
#define FOOTNOTE_RISE 36.0F
#define FOOTNOTE_LINE 20.0F
#define WORDS_WIDTH 510.0F
#define TILE_OPACITY 0.05F

/* The model sways by itself, as depth shows best in motion. */
#define SWAY_RAD 0.45F
#define SWAY_RADPS 0.5F
#define TURN_PER_UNIT_RAD 0.01F

enum {
    TILE_COUNT = 4,
    WORDS_LINES_MAX = 5,
    ADVICE_LINES_MAX = 6,
    FOOT_BUTTONS = 4,
};

static void open_afresh(Menu *menu, bool is_of_recording)
{
    Debriefing *debriefing = &menu->debriefing;
    debriefing->is_of_recording = is_of_recording;
    debriefing->chosen = 0;
    debriefing->chosen_s = clock_now_s();
    debriefing->turn_rad = 0;
    menu_open(menu, SCREEN_DEBRIEF);
}

void debrief_open_recording(Menu *menu, const char *path, SeatId seat)
{
    analyst_open(&menu->debriefing.analyst, path, seat);
    open_afresh(menu, true);
}

bool debrief_is_offered(const Surroundings *around)
{
    const Scene *scene = around->scene;
    const bool is_due = around->venue == VENUE_SOLO || scene->match.phase == PHASE_RESULTS;
    return scene->counsel.debrief_count > 0 || (is_due && !scene_is_spectated(scene));
}

void debrief_open(Menu *menu, const Surroundings *around)
{
    /* A solo match is paused meanwhile, and is then debriefed as far as it has come. */
    const Scene *scene = around->scene;
    const bool asks = around->venue == VENUE_SOLO && scene->match.phase != PHASE_RESULTS;
    menu->debriefing.count_awaited = asks ? scene->counsel.debrief_count + 1 : 1;
    open_afresh(menu, false);
}

/* NULL until there is one. */
static const PilotDebrief *debrief_in_hand(const Debriefing *debriefing, const Scene *scene)
{
    if (debriefing->is_of_recording) {
        return debriefing->analyst.state == ANALYST_DONE ? &debriefing->analyst.debrief : NULL;
    }
    const bool has_come =
        scene != NULL && scene->counsel.debrief_count >= debriefing->count_awaited;
    return has_come ? &scene->counsel.debrief : NULL;
}

bool debrief_is_awaited(const Menu *menu, const Surroundings *around)
{
    const Debriefing *debriefing = &menu->debriefing;
    return menu_screen(menu) == SCREEN_DEBRIEF && !debriefing->is_of_recording &&
           debrief_in_hand(debriefing, around->scene) == NULL;
}

static Box box_of(Area area)
{
    return (Box){area.corner, glms_vec2_add(area.corner, area.size)};
}

static void draw_tile(Canvas *canvas, Area tile, const char *title, Colour colour, Phrase figure,
                      Phrase detail)
{
    const float width = tile.size.x - 2 * KIT_PADDING;
    const vec2s at = area_left(tile, KIT_PADDING);
    canvas_panel(canvas, tile.corner, tile.size, colour_faded(COLOUR_INK, TILE_OPACITY));
    canvas_text(canvas, vec2_moved(at, 0, -SPACE_ROW),
                style_words(TYPE_TINY, COLOUR_MUTED, ALIGN_LEFT, width), title);
    canvas_text(canvas, at, style_words(TYPE_LARGE, colour, ALIGN_LEFT, width), figure.text);
    canvas_text(canvas, vec2_moved(at, 0, SPACE_ROW),
                style_words(TYPE_TINY, COLOUR_MUTED, ALIGN_LEFT, width), detail.text);
}

static Phrase percent(float part, float whole)
{
    return whole > 0 ? phrase_of("%.0f%%", (double)(100 * lesser(part / whole, 1)))
                     : phrase_of("–");
}

static Phrase time_of_flight(float seconds, const PilotDebrief *debrief)
{
    return phrase_of("%s of %s flown", match_plot_clock(seconds).text,
                     match_plot_clock(debrief->flying_s).text);
}

static void draw_figures(Canvas *canvas, Area row, const PilotDebrief *debrief)
{
    draw_tile(canvas, area_part(row, 0, TILE_COUNT), "KILLS", COLOUR_INK,
              phrase_of("%d", debrief->kills),
              phrase_of("and %d death%s", debrief->deaths, debrief->deaths == 1 ? "" : "s"));
    draw_tile(canvas, area_part(row, 1, TILE_COUNT), "ACCURACY", COLOUR_INK,
              percent((float)debrief->hits, (float)debrief->rounds),
              phrase_of("%u of %u rounds", debrief->hits, debrief->rounds));
    draw_tile(canvas, area_part(row, 2, TILE_COUNT), "ON THE ATTACK", COLOUR_OWN,
              percent(debrief->attacking_s, debrief->flying_s),
              time_of_flight(debrief->attacking_s, debrief));
    draw_tile(canvas, area_part(row, 3, TILE_COUNT), "ON THE DEFENCE", COLOUR_FOE,
              percent(debrief->defending_s, debrief->flying_s),
              time_of_flight(debrief->defending_s, debrief));
}

static void choose(Debriefing *debriefing, int point)
{
    if (point != debriefing->chosen) {
        debriefing->chosen = point;
        debriefing->chosen_s = clock_now_s();
        debriefing->turn_rad = 0;
    }
}

static void show_plot(Menu *menu, Area area, const PilotDebrief *debrief)
{
    const Kit *kit = &menu->kit;
    if (kit->gesture.kind == GESTURE_CLICK && kit_points_at(kit, area)) {
        const vec2s at = glms_vec2_add(area.corner, kit_pointer_within(kit, area));
        choose(&menu->debriefing, match_plot_point_near(box_of(area), debrief, at));
    }
    match_plot_draw(kit->canvas, box_of(area), debrief, menu->debriefing.chosen);
}

static void show_tabs(Menu *menu, const PilotDebrief *debrief)
{
    Phrase phrases[TURNING_POINTS_MAX];
    const char *titles[TURNING_POINTS_MAX];
    for (int i = 0; i < debrief->turning_point_count; i++) {
        const Phrase clock = match_plot_clock((float)debrief->turning_points[i].tick * TICK_S);
        phrases[i] = phrase_of("%d  ·  at %s", i + 1, clock.text);
        titles[i] = phrases[i].text;
    }

    int point = menu->debriefing.chosen;
    kit_tabs(&menu->kit, titles, &point, debrief->turning_point_count);
    choose(&menu->debriefing, point);
}

static void show_model(Menu *menu, Area area, const TurningPoint *point)
{
    const Kit *kit = &menu->kit;
    Debriefing *debriefing = &menu->debriefing;
    const GestureKind kind = kit->gesture.kind;
    const float x = kit_pointer_within(kit, area).x;
    if (kind == GESTURE_DRAG && debriefing->holds_model) {
        debriefing->turn_rad -= (x - debriefing->held_at_x) * TURN_PER_UNIT_RAD;
        debriefing->held_at_x = x;
    } else if (kind != GESTURE_NONE) {
        debriefing->holds_model = kind == GESTURE_CLICK && kit_points_at(kit, area);
        debriefing->held_at_x = x;
    }

    const float shown_s = (float)(clock_now_s() - debriefing->chosen_s);
    canvas_panel(kit->canvas, area.corner, area.size, colour_faded(COLOUR_INK, TILE_OPACITY / 2));
    diorama_draw(kit->canvas, box_of(area), point,
                 debriefing->turn_rad + SWAY_RAD * sinf(SWAY_RADPS * shown_s), shown_s);
}

static const TurningPoint *show_turning_point(Menu *menu, Area model, const PilotDebrief *debrief)
{
    Kit *kit = &menu->kit;
    kit_heading(kit, "TURNING POINTS");
    if (debrief->turning_point_count == 0) {
        kit_paragraph(kit, COLOUR_MUTED, WORDS_LINES_MAX,
                      "None: the coach found no moment at which another move would clearly have "
                      "gone better.");
        return NULL;
    }

    menu->debriefing.chosen = SDL_min(menu->debriefing.chosen, debrief->turning_point_count - 1);
    show_tabs(menu, debrief);
    const TurningPoint *point = &debrief->turning_points[menu->debriefing.chosen];
    kit->next.corner.y += SPACE_GAP;
    kit_paragraph(kit, COLOUR_INK, WORDS_LINES_MAX, point->what_happened.text);
    kit_paragraph(kit, COLOUR_OWN, ADVICE_LINES_MAX, point->what_was_better.text);
    show_model(menu, model, point);
    return point;
}

static void show_wait(Kit *kit, const Debriefing *debriefing)
{
    const Analyst *analyst = &debriefing->analyst;
    if (debriefing->is_of_recording && analyst->state == ANALYST_FAILED) {
        Error words;
        error_set(&words, "No debrief: %s", analyst->failure.text);
        text_make_plain(words.text);
        kit_paragraph(kit, COLOUR_CAUTION, WORDS_LINES_MAX, words.text);
    } else {
        kit_paragraph(kit, COLOUR_MUTED, 1, "The coach is going through the match…");
    }
}

static void show_pilot(Menu *menu, const PilotDebrief *debrief)
{
    Kit *kit = &menu->kit;
    Analyst *analyst = &menu->debriefing.analyst;
    int pilot = analyst->pilot;
    if (menu->debriefing.is_of_recording && analyst->pilot_count > 1) {
        if (kit_choice(kit, "Pilot", analyst->pilots[pilot].text, &pilot, analyst->pilot_count)) {
            analyst_turn_to(analyst, pilot);
            choose(&menu->debriefing, 0);
        }
    } else if (debrief != NULL) {
        const Area row = kit_row(kit);
        canvas_text(kit->canvas, area_left(row, 0),
                    style_name(TYPE_BODY, COLOUR_MUTED, ALIGN_LEFT, row.size.x),
                    debrief->name.text);
    }
}

static void show_foot(Menu *menu, const Surroundings *around, const PilotDebrief *debrief,
                      const TurningPoint *point)
{
    Kit *kit = &menu->kit;
    kit_skip_to_foot(kit, 1);
    const Area row = kit_row(kit);
    const Debriefing *debriefing = &menu->debriefing;
    const char *path = debriefing->is_of_recording ? debriefing->analyst.recording.text : NULL;
    const Take *take = around->take;
    const bool has_take = take != NULL && take->can_watch && take->is_debriefed;
    if (point != NULL && (path != NULL || has_take)) {
        const bool is_coming = path == NULL && take->is_coming;
        if (kit_button_at(kit, area_part(row, 0, FOOT_BUTTONS),
                          is_coming ? "Fetching…" : "Watch")) {
            replay_open(menu, path, debrief->seat, point);
        }
        if (kit_button_at(kit, area_part(row, 1, FOOT_BUTTONS), "Fly it again")) {
            replay_fly_again(menu, path, debrief->seat, point);
        }
    }
    if (debrief != NULL && !debriefing->is_of_recording &&
        kit_button_at(kit, area_part(row, 2, FOOT_BUTTONS), "Habits")) {
        menu_open(menu, SCREEN_HABITS);
    }
    if (kit_button_at(kit, area_part(row, FOOT_BUTTONS - 1, FOOT_BUTTONS), "Back")) {
        menu_back(menu);
    }
}

static void draw_footnote(Canvas *canvas, Area model, const char *note)
{
    const TextStyle style = style_name(TYPE_SMALL, COLOUR_CAUTION, ALIGN_LEFT, model.size.x);
    const vec2s at = vec2_of(model.corner.x, canvas_size(canvas).y - FOOTNOTE_RISE);
    canvas_text(canvas, at, style, wrapping_take_line(canvas, style, &note).text);
    canvas_text(canvas, vec2_moved(at, 0, FOOTNOTE_LINE), style, note);
}

static void draw_first_habit(Canvas *canvas, Area model, const Habits *habits)
{
    for (Encounter encounter = 0; encounter < ENCOUNTER_COUNT; encounter++) {
        const HabitText line = habits_describe(habits, encounter);
        if (line.text[0] != '\0') {
            draw_footnote(canvas, model, phrase_of("Bots have noticed: %s", line.text).text);
            return;
        }
    }
}

void debrief_show(Menu *menu, const Surroundings *around)
{
    Kit *kit = &menu->kit;
    Debriefing *debriefing = &menu->debriefing;
    const vec2s size = canvas_size(kit->canvas);
    const vec2s sheet = vec2_of(lesser(size.x, SHEET_WIDTH_MAX), size.y);

    /* Fine lines need a quieter ground than a page's own. */
    canvas_panel(kit->canvas, vec2_of(0, 0), sheet, COLOUR_PANEL);
    kit_sheet(kit, sheet.x);
    canvas_text(kit->canvas, vec2_of(PAGE_MARGIN, TITLE_Y),
                style_label(TYPE_TITLE, COLOUR_INK, ALIGN_LEFT), "DEBRIEF");

    const float width = kit->next.size.x;
    const float beside_head = HEAD_WIDTH + SPACE_MARGIN;
    const float beside_words = WORDS_WIDTH + SPACE_MARGIN;
    const Area figures = {vec2_of(PAGE_MARGIN + beside_head, PILOT_TOP + KIT_ROW - TILE_HEIGHT),
                          vec2_of(width - beside_head, TILE_HEIGHT)};
    const Area plot = {vec2_of(PAGE_MARGIN, PLOT_TOP), vec2_of(width, PLOT_HEIGHT)};
    const Area model = {vec2_of(PAGE_MARGIN + beside_words, MODEL_TOP),
                        vec2_of(width - beside_words, size.y - MODEL_TOP - MODEL_RISE)};

    analyst_update(&debriefing->analyst);
    kit->next = (Area){vec2_of(PAGE_MARGIN, PILOT_TOP), vec2_of(HEAD_WIDTH, KIT_ROW)};
    show_pilot(menu, debrief_in_hand(debriefing, around->scene));

    const PilotDebrief *debrief = debrief_in_hand(debriefing, around->scene);
    const TurningPoint *point = NULL;
    kit->next = (Area){vec2_of(PAGE_MARGIN, PLOT_TOP + PLOT_HEIGHT), vec2_of(WORDS_WIDTH, KIT_ROW)};
    if (debrief == NULL) {
        show_wait(kit, debriefing);
    } else {
        draw_figures(kit->canvas, figures, debrief);
        show_plot(menu, plot, debrief);
        point = show_turning_point(menu, model, debrief);
    }
    if (debrief != NULL && debriefing->is_of_recording) {
        draw_footnote(kit->canvas, model, debriefing->analyst.flaw.text);
    } else if (debrief != NULL) {
        draw_first_habit(kit->canvas, model, &around->scene->counsel.habits);
    }
    show_foot(menu, around, debrief, point);
}
