#include "client/ui/blackboard.h"

#include "client/ui/lesson_words.h"
#include "client/ui/medal.h"
#include "client/ui/pointers.h"
#include "client/ui/projection.h"
#include "client/ui/summary.h"
#include "client/ui/theme.h"
#include "client/ui/wrapping.h"

#define CARD_PADDING 12.0F
#define CARD_ROOM (SUMMARY_WIDTH - 2 * CARD_PADDING)
#define CARD_LINE 17.0F
#define CARD_FIXED_HEIGHT 142.0F /* all but the instruction */
#define SMALL_MEDAL 9.0F
#define HURRY_S 10.0F

#define WORDS_TOP 100.0F
#define WORDS_WIDTH_MAX 600.0F
#define WORDS_SIZE 18.0F
#define WORDS_LINE 25.0F

enum {
    LINES_MAX = 10,
    WORDS_PLACES = 5,
};

typedef struct Lines {
    int count;
    TextLine lines[LINES_MAX];
} Lines;

static Lines wrap(Canvas *canvas, TextStyle style, const Wording *wording, Prompts prompts)
{
    const FilledWording filled =
        lesson_words_fill(wording, prompts, canvas_preferences(canvas)->units);
    Lines lines = {0};
    for (const char *rest = filled.text; *rest != '\0' && lines.count < LINES_MAX;) {
        lines.lines[lines.count++] = wrapping_take_line(canvas, style, &rest);
    }
    return lines;
}

static void draw_lines(Canvas *canvas, vec2s at, TextStyle style, float pitch, const Lines *lines)
{
    for (int i = 0; i < lines->count; i++) {
        canvas_text(canvas, vec2_moved(at, 0, pitch * (float)i), style, lines->lines[i].text);
    }
}

static void draw_heading(Canvas *canvas, vec2s at, const LessonReport *report)
{
    const float count_width = canvas_print(canvas, vec2_moved(at, CARD_ROOM, 0),
                                           style_label(TYPE_SMALL, COLOUR_MUTED, ALIGN_RIGHT),
                                           "%d / %d", report->drill + 1, report->drill_count);
    canvas_text(
        canvas, at,
        style_name(TYPE_SMALL, COLOUR_MUTED, ALIGN_LEFT, CARD_ROOM - count_width - SPACE_GAP),
        report->title.text);
    canvas_text(canvas, vec2_moved(at, 0, SPACE_ROW),
                style_name(TYPE_BODY, COLOUR_OWN, ALIGN_LEFT, CARD_ROOM),
                report->marks[report->drill].title.text);
}

static void draw_progress(Canvas *canvas, vec2s at, const LessonReport *report)
{
    canvas_text(canvas, at, style_label(TYPE_SMALL, COLOUR_INK, ALIGN_LEFT),
                lesson_words_progress(report).text);
    if (report->stage == LESSON_DRILL && report->task != TASK_SURVIVE && report->left_s < HURRY_S) {
        canvas_print(canvas, vec2_moved(at, CARD_ROOM, 0),
                     style_label(TYPE_SMALL, COLOUR_CAUTION, ALIGN_RIGHT), "%d s left",
                     whole_s(report->left_s));
    }
    draw_meter(canvas, vec2_moved(at, 0, CARD_LINE), CARD_ROOM,
               lesser(report->done / report->wanted, 1), COLOUR_OWN);
}

/* The figure so far, and how far it may go before the medal in reach is lost. */
static void draw_stakes(Canvas *canvas, vec2s at, const LessonReport *report)
{
    const DrillMark *mark = &report->marks[report->drill];
    const Par par = mark->par;
    const bool has_failed = report->stage == LESSON_DRILL_FAILED;
    const Medal medal = has_failed ? MEDAL_NONE : medal_for(par, mark->figure, report->tries_lost);
    medal_draw(canvas, vec2_moved(at, SMALL_MEDAL, SMALL_MEDAL), SMALL_MEDAL + 2, medal);

    const vec2s words = vec2_moved(at, 2 * SMALL_MEDAL + CARD_PADDING, 0);
    const TextStyle terms = style_label(TYPE_TINY, medal_colour(medal), ALIGN_LEFT);
    canvas_text(canvas, words, style_label(TYPE_BODY, COLOUR_INK, ALIGN_LEFT),
                lesson_words_figure(par.yardstick, mark->figure).text);
    if (medal > MEDAL_BRONZE) {
        const float most = mark->figure <= par.gold ? par.gold : par.silver;
        canvas_print(canvas, vec2_moved(words, 0, CARD_LINE + 2), terms, "%s up to %s",
                     medal_title(medal), lesson_words_figure(par.yardstick, most).text);
    } else if (medal == MEDAL_BRONZE) {
        canvas_text(canvas, vec2_moved(words, 0, CARD_LINE + 2), terms, "BRONZE if you finish");
    }
}

/* Then the goal is in the middle of the screen. Before a further try, the advice is. */
static bool is_first_briefing(const LessonReport *report)
{
    return report->stage == LESSON_BRIEFING && report->tries_lost == 0;
}

void blackboard_draw_card(Canvas *canvas, const LessonReport *report, Prompts prompts)
{
    const TextStyle style = style_name(TYPE_SMALL, COLOUR_INK, ALIGN_LEFT, CARD_ROOM);
    const Lines goal =
        is_first_briefing(report) ? (Lines){0} : wrap(canvas, style, &report->instruction, prompts);
    const vec2s corner = vec2_of(SPACE_MARGIN, SPACE_MARGIN);
    canvas_panel(canvas, corner,
                 vec2_of(SUMMARY_WIDTH, CARD_FIXED_HEIGHT + CARD_LINE * (float)goal.count),
                 COLOUR_PANEL);

    vec2s at = vec2_moved(corner, CARD_PADDING, CARD_LINE);
    draw_heading(canvas, at, report);
    at.y += 2 * SPACE_ROW;
    draw_progress(canvas, at, report);
    at.y += SPACE_ROW + CARD_LINE;
    draw_stakes(canvas, at, report);
    at.y += SPACE_ROW + CARD_LINE;
    draw_lines(canvas, at, style, CARD_LINE, &goal);
}

/* As high as it finds room. */
static void draw_banner(Canvas *canvas, Colour colour, const Wording *wording, Prompts prompts)
{
    const float room = lesser(WORDS_WIDTH_MAX, canvas_size(canvas).x - 2 * SUMMARY_WIDTH -
                                                   4 * SPACE_MARGIN - 2 * CARD_PADDING);
    const TextStyle style = style_name(WORDS_SIZE, colour, ALIGN_CENTRE, room);
    const Lines lines = wrap(canvas, style, wording, prompts);

    float width = 0;
    for (int i = 0; i < lines.count; i++) {
        width = greater(width, canvas_text_width(canvas, style, lines.lines[i].text));
    }
    const float middle = screen_centre(canvas).x;
    const vec2s size =
        vec2_of(width + 2 * CARD_PADDING, WORDS_LINE * (float)lines.count + SPACE_GAP);
    for (int step = 0; lines.count > 0 && step < WORDS_PLACES; step++) {
        const vec2s corner = vec2_of(middle - size.x / 2, WORDS_TOP + WORDS_LINE * (float)step);
        if (canvas_is_clear(canvas, (Box){corner, glms_vec2_add(corner, size)})) {
            canvas_panel(canvas, corner, size, COLOUR_PANEL);
            draw_lines(canvas, vec2_of(middle, corner.y + (WORDS_LINE + SPACE_GAP) / 2), style,
                       WORDS_LINE, &lines);
            return;
        }
    }
}

void blackboard_draw_words(Canvas *canvas, const LessonReport *report, Prompts prompts)
{
    canvas_use_layer(canvas, LAYER_BENEATH);
    if (is_first_briefing(report)) {
        draw_banner(canvas, COLOUR_INK, &report->instruction, prompts);
    } else if (report->stage == LESSON_BRIEFING) {
        draw_banner(canvas, COLOUR_CAUTION, &report->feedback, prompts);
    } else if (report->stage == LESSON_DRILL) {
        draw_banner(canvas, COLOUR_INK, &report->feedback, prompts);
    }
    canvas_use_layer(canvas, LAYER_USUAL);
}

void blackboard_draw_pointer(Canvas *canvas, const Scene *scene, const Camera *camera)
{
    const LessonReport *report = &scene->tuition.report;
    if (!tuition_is_flying(&scene->tuition) || report->ring_count == 0) {
        return;
    }

    const vec3s ring_m = report->rings_m[0];
    const Projection seen = projection_of(camera, canvas_size(canvas), ring_m);
    if (seen.on_screen) {
        const float drop = report->ring_radius_m * seen.units_per_m + CARD_LINE;
        pointers_range(canvas, vec2_moved(seen.at, 0, drop),
                       glms_vec3_distance(ring_m, scene->view.self.flight.position_m),
                       COLOUR_CAUTION);
    } else {
        pointers_guide(canvas, camera, vec3_unit(glms_vec3_sub(ring_m, camera->eye_m)),
                       COLOUR_CAUTION, "RING");
    }
}

Notice blackboard_notice(const LessonReport *report)
{
    const DrillMark *mark = &report->marks[report->drill];
    const int tries_left = DRILL_TRIES - report->tries_lost;
    switch (report->stage) {
    case LESSON_BRIEFING:
        return notice_of(COLOUR_INK, "GET READY", "%s  ·  %d", mark->title.text,
                         whole_s(report->left_s));
    case LESSON_DRILL_PASSED:
        return notice_of(medal_colour(mark->medal), medal_title(mark->medal), "%s  ·  %s",
                         mark->title.text,
                         lesson_words_figure(mark->par.yardstick, mark->figure).text);
    case LESSON_DRILL_FAILED:
        return tries_left == 0
                   ? notice_of(COLOUR_FOE, "NOT THIS TIME", "%s", report->feedback.text)
                   : notice_of(COLOUR_FOE, "TRY AGAIN", "%s  ·  %d %s left", report->feedback.text,
                               tries_left, tries_left == 1 ? "try" : "tries");
    case LESSON_OVER:
        return notice_of(COLOUR_INK, "LESSON OVER", "%s", report->title.text);
    default:
        return (Notice){0};
    }
}
