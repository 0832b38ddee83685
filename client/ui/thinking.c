#include "client/ui/thinking.h"

#include "client/ui/futures.h"
#include "client/ui/pointers.h"
#include "client/ui/theme.h"

#define PANEL_WIDTH 336.0F
#define PANEL_PADDING 12.0F
#define INNER_WIDTH (PANEL_WIDTH - 2 * PANEL_PADDING)
#define ROW 20.0F
#define FINE_ROW 16.0F
#define LABEL_COLUMN 64.0F
#define METER_WIDTH 80.0F
#define WAITING_OPACITY 0.6F

/* Each panel's top stays put, so that the eye finds a line where it left it. */
#define PANELS_TOP 160.0F
#define THREATS_TOP 384.0F

#define COMPASS_RADIUS 12.0F
#define THREAT_INDENT (2 * COMPASS_RADIUS + SPACE_GAP + 4)
#define THREAT_HEIGHT (ROW + 2 * FINE_ROW)

enum {
    MANOEUVRES_LISTED = 5,
    DECISION_ROWS = 4 + MANOEUVRES_LISTED + 1, /* the words, the best and the worst */
    THREATS_LISTED = 5,
};

/* Lines are set downwards: each moves `at` below itself. */
typedef struct Sheet {
    Canvas *canvas;
    vec2s at;
} Sheet;

static Sheet open_panel(Canvas *canvas, vec2s corner, const char *title, float body_height)
{
    canvas_panel(canvas, corner, vec2_of(PANEL_WIDTH, SPACE_ROW + body_height + PANEL_PADDING),
                 COLOUR_PANEL);
    const vec2s at = vec2_moved(corner, PANEL_PADDING, PANEL_PADDING + 2);
    canvas_text(canvas, at, style_label(TYPE_TINY, COLOUR_MUTED, ALIGN_LEFT), title);
    return (Sheet){canvas, vec2_moved(at, 0, SPACE_ROW)};
}

static void put_line(Sheet *sheet, float size, Colour colour, const char *text)
{
    canvas_text(sheet->canvas, sheet->at, style_name(size, colour, ALIGN_LEFT, INNER_WIDTH), text);
    sheet->at.y += ROW;
}

static void put_entry(Sheet *sheet, const char *label, Colour colour, const char *text)
{
    canvas_text(sheet->canvas, vec2_moved(sheet->at, LABEL_COLUMN - SPACE_GAP, 0),
                style_label(TYPE_SMALL, COLOUR_MUTED, ALIGN_RIGHT), label);
    canvas_text(sheet->canvas, vec2_moved(sheet->at, LABEL_COLUMN, 0),
                style_name(TYPE_SMALL, colour, ALIGN_LEFT, INNER_WIDTH - LABEL_COLUMN), text);
    sheet->at.y += ROW;
}

static void put_queued(Sheet *sheet, const char *queue, int place, bool waits, const char *text)
{
    const bool is_in_hand = place == 0 && !waits;
    put_entry(sheet, place == 0 ? queue : "then",
              is_in_hand ? COLOUR_INK : colour_faded(COLOUR_INK, WAITING_OPACITY), text);
}

static void draw_agenda(Canvas *canvas, const Scene *scene, const Thought *thought, vec3s from_m)
{
    const Viewer viewer = {from_m, canvas_preferences(canvas)->units};
    const Agenda *agenda = &thought->agenda;
    const bool has_reflex = thought->reflex != REFLEX_NONE;
    const int rows = 2 + agenda->plan_count + agenda->errand_count + has_reflex;
    Sheet sheet =
        open_panel(canvas, vec2_of(SPACE_MARGIN, PANELS_TOP),
                   thought->is_reacting ? "ITS PLANS WAIT WHILE IT REACTS" : "WHAT IT MEANS TO DO",
                   (float)rows * ROW);

    put_entry(&sheet, "Goal", COLOUR_INK, GOAL_NAMES[agenda->goal]);
    for (int i = 0; i < agenda->plan_count; i++) {
        put_queued(&sheet, "Plan", i, thought->is_reacting, PLAN_NAMES[agenda->plans[i]]);
    }
    for (int i = 0; i < agenda->errand_count; i++) {
        put_queued(&sheet, "Strategy", i, thought->is_reacting,
                   commentary_errand(scene, &agenda->errands[i], viewer).text);
    }

    const Colour acting = thought->is_reacting ? COLOUR_CAUTION : COLOUR_OWN;
    put_entry(&sheet, thought->is_reacting ? "Reaction" : "Action",
              colour_faded(acting, has_reflex ? WAITING_OPACITY : 1),
              commentary_action(scene, thought, viewer).text);
    if (has_reflex) {
        put_entry(&sheet, "Reflex", COLOUR_FOE, REFLEX_NAMES[thought->reflex]);
    }
}

/* The jet from above with its nose up, and the threat's quarter of the sky lit. */
static void draw_compass(Canvas *canvas, vec2s centre, Sector sector, Colour colour)
{
    const float middle_rad = atan2f(sector.is_behind ? 1 : -1, sector.is_right ? 1 : -1);
    canvas_ring(canvas, centre, COMPASS_RADIUS, STROKE_FINE,
                colour_faded(COLOUR_MUTED, WAITING_OPACITY));
    canvas_arc(canvas, centre, COMPASS_RADIUS, middle_rad - GLM_PI_4f, middle_rad + GLM_PI_4f,
               STROKE_GAUGE, colour);
    pointers_arrow(canvas, vec2_moved(centre, 0, -ARROW_SMALL / 2), -GLM_PI_2f, ARROW_SMALL,
                   COLOUR_INK);
}

static void put_threat(Sheet *sheet, const Scene *scene, const Threat *threat)
{
    Canvas *canvas = sheet->canvas;
    const Colour colour = glms_vec4_lerp(COLOUR_CAUTION, COLOUR_FOE, threat->level);
    const vec2s words = vec2_moved(sheet->at, THREAT_INDENT, 0);
    const float width = INNER_WIDTH - THREAT_INDENT;
    const TextStyle fine = style_name(TYPE_TINY, COLOUR_MUTED, ALIGN_LEFT, width);

    draw_compass(canvas, vec2_moved(sheet->at, COMPASS_RADIUS, COMPASS_RADIUS), threat->sector,
                 colour);
    canvas_text(canvas, words,
                style_name(TYPE_SMALL, COLOUR_INK, ALIGN_LEFT, width - METER_WIDTH - SPACE_GAP),
                commentary_threat(scene, threat).text);
    draw_meter(canvas, vec2_moved(sheet->at, INNER_WIDTH - METER_WIDTH, 0), METER_WIDTH,
               threat->level, colour);
    canvas_text(canvas, vec2_moved(words, 0, FINE_ROW), fine,
                commentary_quadrant(threat->sector).text);
    canvas_text(canvas, vec2_moved(words, 0, 2 * FINE_ROW), fine, commentary_stance(threat).text);
    sheet->at.y += THREAT_HEIGHT;
}

static void draw_threats(Canvas *canvas, const Scene *scene, const Thought *thought)
{
    const int count =
        thought->threat_count < THREATS_LISTED ? thought->threat_count : THREATS_LISTED;
    const float height = greater((float)count * THREAT_HEIGHT, ROW);
    Sheet sheet =
        open_panel(canvas, vec2_of(SPACE_MARGIN, THREATS_TOP), "WHAT THREATENS IT", height);
    if (count == 0) {
        put_line(&sheet, TYPE_SMALL, COLOUR_INK, "nothing");
    }
    for (int i = 0; i < count; i++) {
        put_threat(&sheet, scene, &thought->threats[i]);
    }
}

static void put_manoeuvre(Sheet *sheet, const Merits *merits, Manoeuvre manoeuvre)
{
    const Colour colour = futures_colour(merits, manoeuvre);
    draw_meter(sheet->canvas, vec2_moved(sheet->at, INNER_WIDTH - METER_WIDTH, 0), METER_WIDTH,
               merits->grades[manoeuvre], colour);
    put_line(sheet, TYPE_SMALL, colour, MANOEUVRE_NAMES[manoeuvre]);
}

static void draw_decision(Canvas *canvas, const Thought *thought)
{
    const vec2s corner = vec2_of(canvas_size(canvas).x - SPACE_MARGIN - PANEL_WIDTH, PANELS_TOP);
    if (!thought->has_weighing) {
        Sheet sheet = open_panel(canvas, corner, "WHAT IT CHOSE", ROW);
        put_line(&sheet, TYPE_SMALL, COLOUR_INK, "it weighs paths only in a dogfight");
        return;
    }

    const Weighing *weighing = &thought->weighing;
    const Merits merits = commentary_merits(weighing);
    const bool is_overridden = thought->reflex != REFLEX_NONE;
    Sheet sheet =
        open_panel(canvas, corner, is_overridden ? "A REFLEX OVERRIDES THIS" : "WHAT IT CHOSE",
                   DECISION_ROWS * ROW + SPACE_GAP);
    put_line(&sheet, TYPE_BODY, colour_faded(COLOUR_OWN, is_overridden ? WAITING_OPACITY : 1),
             MANOEUVRE_NAMES[weighing->chosen]);
    put_line(&sheet, TYPE_SMALL, weighing->is_blunder ? COLOUR_CAUTION : COLOUR_INK,
             commentary_reason(weighing));
    canvas_print(canvas, sheet.at, style_name(TYPE_TINY, COLOUR_MUTED, ALIGN_LEFT, INNER_WIDTH),
                 "%s", commentary_grounds(weighing).text);

    sheet.at.y += ROW + SPACE_GAP;
    canvas_print(canvas, sheet.at, style_label(TYPE_TINY, COLOUR_MUTED, ALIGN_LEFT),
                 "THE BEST AND WORST OF %d PATHS", MANOEUVRE_COUNT);
    sheet.at.y += ROW;
    for (int place = 0; place < MANOEUVRES_LISTED; place++) {
        put_manoeuvre(&sheet, &merits, merits.order[place]);
    }
    put_manoeuvre(&sheet, &merits, merits.order[MANOEUVRE_COUNT - 1]);
}

void thinking_draw(Canvas *canvas, const Scene *scene, const Contact *jet, const Thought *thought)
{
    draw_agenda(canvas, scene, thought, jet->position_m);
    draw_threats(canvas, scene, thought);
    draw_decision(canvas, thought);
}
