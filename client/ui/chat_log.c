#include "client/ui/chat_log.h"

#include "client/ui/theme.h"
#include "client/ui/wrapping.h"

#define FADES_S 11.0F
#define GONE_S 12.0F
#define SPEAKER_WIDTH 120.0F
#define INSET 6.0F
#define INDENT 18.0F /* so that no row of a long line can pass for a line of its own */
#define SERVER_TINT 0.22F
#define SERVER_STRIPE 3.0F

enum {
    FRESH_ROWS_MAX = 9,
    LINE_ROWS_MAX = 8,
};

/* One line of chat, broken into rows. */
typedef struct Passage {
    const ChatLine *line;
    int row_count;
    TextLine rows[LINE_ROWS_MAX];
} Passage;

static const char *label_of(const ChatLine *line)
{
    if (line->kind == CHAT_SERVER) {
        return "SERVER";
    }
    if (line->is_from_spectator) {
        return line->kind == CHAT_TEAM ? "SPECTATORS" : "WATCHING";
    }
    return line->kind == CHAT_TEAM ? "TEAM" : "";
}

/* Only the server has amber, and a backing with a stripe. */
static Colour ink_of(const ChatLine *line)
{
    return line->kind == CHAT_SERVER ? COLOUR_CAUTION : COLOUR_INK;
}

/* Who speaks, and to whom. Returns the room that this takes; at no opacity it only measures. */
static float put_head(Canvas *canvas, vec2s at, const ChatLine *line, float opacity)
{
    const Colour side = line->team == TEAM_NONE ? COLOUR_OWN : side_ink(line->team);
    const Colour label = line->kind == CHAT_SERVER ? COLOUR_CAUTION : COLOUR_MUTED;
    const struct {
        TextStyle style;
        const char *text;
    } parts[] = {
        {style_label(TYPE_TINY, colour_faded(label, opacity), ALIGN_LEFT), label_of(line)},
        {style_name(TYPE_SMALL, colour_faded(side, opacity), ALIGN_LEFT, SPEAKER_WIDTH),
         line->kind == CHAT_SERVER ? "" : line->speaker.text},
    };

    float used = 0;
    for (size_t i = 0; i < sizeof parts / sizeof parts[0]; i++) {
        const float width = opacity > 0 ? canvas_text(canvas, vec2_moved(at, used, 0),
                                                      parts[i].style, parts[i].text)
                                        : canvas_text_width(canvas, parts[i].style, parts[i].text);
        used += width > 0 ? width + SPACE_GAP : 0;
    }
    return used;
}

/* Where the rows run out, the last takes the rest and ends in an ellipsis. */
static Passage passage_of(Canvas *canvas, const ChatLine *line, float width, int rows_max)
{
    Passage passage = {.line = line};
    float indent = put_head(canvas, vec2_of(0, 0), line, 0);
    for (const char *rest = line->words.text; *rest != '\0' && passage.row_count < rows_max;) {
        const bool is_last = passage.row_count == rows_max - 1;
        const float room = is_last ? INFINITY : width - 2 * INSET - indent;
        passage.rows[passage.row_count++] =
            wrapping_take_line(canvas, style_name(TYPE_SMALL, COLOUR_INK, ALIGN_LEFT, room), &rest);
        indent = INDENT;
    }
    return passage;
}

static void draw_passage(Canvas *canvas, const Passage *passage, vec2s corner, float width,
                         float opacity)
{
    const ChatLine *line = passage->line;
    const vec2s size = vec2_of(width, (float)passage->row_count * CHAT_ROW);
    canvas_panel(canvas, corner, size, colour_faded(COLOUR_PANEL, opacity));
    if (line->kind == CHAT_SERVER) {
        canvas_panel(canvas, corner, size, colour_faded(COLOUR_CAUTION, SERVER_TINT * opacity));
        canvas_panel(canvas, corner, vec2_of(SERVER_STRIPE, size.y),
                     colour_faded(COLOUR_CAUTION, opacity));
    }

    const vec2s start = vec2_moved(corner, INSET, CHAT_ROW / 2);
    float indent = put_head(canvas, start, line, opacity);
    for (int row = 0; row < passage->row_count; row++) {
        const TextStyle style = style_name(TYPE_SMALL, colour_faded(ink_of(line), opacity),
                                           ALIGN_LEFT, width - INSET - indent);
        canvas_text(canvas, vec2_moved(start, indent, (float)row * CHAT_ROW), style,
                    passage->rows[row].text);
        indent = INDENT;
    }
}

/* Returns the first line that is left out. A line is never shown without its speaker. */
static int draw_lines(Canvas *canvas, const Scene *scene, Box room, int first, bool fades)
{
    const float width = room.most.x - room.least.x;
    const int rows = (int)lroundf((room.most.y - room.least.y) / CHAT_ROW);
    int used = 0;
    int next = first;
    for (; next < scene->society.line_count && used < rows; next++) {
        const HeardLine *heard = &scene->society.lines[next];
        const float age_s = (float)(scene->time_s - heard->heard_s);
        const float opacity = fades ? ramp(age_s, GONE_S, FADES_S) : 1;
        if (opacity <= 0) {
            break;
        }

        const Passage passage =
            passage_of(canvas, &heard->line, width, SDL_min(rows, LINE_ROWS_MAX));
        used += passage.row_count;
        if (used > rows) {
            break;
        }
        const vec2s corner = vec2_of(room.least.x, room.most.y - (float)used * CHAT_ROW);
        draw_passage(canvas, &passage, corner, width, opacity);
    }
    return next;
}

/* Of two that are tall enough, the lower. */
static Box tallest_clear_part(const Canvas *canvas, Box column)
{
    Box best = {column.most, column.most};
    int best_rows = 0;
    int clear_rows = 0;
    const int rows = (int)((column.most.y - column.least.y) / CHAT_ROW);
    for (int row = 1; row <= rows && best_rows < FRESH_ROWS_MAX; row++) {
        const vec2s corner = vec2_of(column.least.x, column.most.y - (float)row * CHAT_ROW);
        const Box strip = {corner, vec2_of(column.most.x, corner.y + CHAT_ROW + SPACE_GAP / 2)};
        clear_rows = canvas_is_clear(canvas, strip) ? clear_rows + 1 : 0;
        if (clear_rows > best_rows) {
            best_rows = clear_rows;
            best = (Box){corner, vec2_of(column.most.x, corner.y + (float)clear_rows * CHAT_ROW)};
        }
    }
    return best;
}

void chat_log_draw_fresh(Canvas *canvas, const Scene *scene, Box column)
{
    const Society *society = &scene->society;
    if (society->line_count > 0 && scene->time_s - society->lines[0].heard_s < (double)GONE_S) {
        draw_lines(canvas, scene, tallest_clear_part(canvas, column), 0, true);
    }
}

bool chat_log_draw(Canvas *canvas, const Scene *scene, Box room, int skipped)
{
    return draw_lines(canvas, scene, room, skipped, false) < scene->society.line_count;
}
