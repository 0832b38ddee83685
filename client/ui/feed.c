#include "client/ui/feed.h"

#include "client/ui/theme.h"

#define NAME_WIDTH 120.0F
#define FEED_BOTTOM 158.0F /* above a spectator's panels */
#define FADES_S 6.0F
#define GONE_S 7.0F
#define STRIP_HEIGHT 21.0F
#define STRIP_OPACITY 0.75F
#define LINE_PITCH (STRIP_HEIGHT + 2)

/* How each end reads with a killer, and without. */
static const struct {
    const char *by;
    const char *alone;
} VERBS[DEATH_CAUSE_COUNT] = {
    [DEATH_GUNS] = {"gunned down", "was shot down"},
    [DEATH_CRASH] = {"drove down", "crashed"},
    [DEATH_BOUNDARY] = {"drove out", "left the arena"},
    [DEATH_MISSILE] = {"blew up", "was hit by a missile"},
    [DEATH_COLLISION] = {"drove down", "collided"},
};

/* A line is set from the right: each word moves `at` to the left of itself. */
typedef struct Line {
    Canvas *canvas;
    const Scene *scene;
    vec2s at;
    float opacity; /* at 0 it is only measured */
} Line;

static void put(Line *line, TextStyle style, const char *text)
{
    style.colour = colour_faded(style.colour, line->opacity);
    line->at.x -= line->opacity > 0 ? canvas_text(line->canvas, line->at, style, text)
                                    : canvas_text_width(line->canvas, style, text);
    line->at.x -= SPACE_GAP;
}

static void put_name(Line *line, SeatId seat, const Name *name)
{
    const Team team = line->scene->standings[seat].team;
    const Colour theirs = team == TEAM_NONE ? COLOUR_INK : side_ink(team);
    const Colour colour = seat == line->scene->view.seat ? COLOUR_OWN : theirs;
    put(line, style_name(TYPE_SMALL, colour, ALIGN_RIGHT, NAME_WIDTH), name->text);
}

static void put_words(Line *line, const char *words)
{
    put(line, style_label(TYPE_SMALL, COLOUR_MUTED, ALIGN_RIGHT), words);
}

static void put_entry(Line *line, const FeedEntry *entry)
{
    const Kill *kill = &entry->kill;
    if (kill->killer == NO_SEAT) {
        put_words(line, VERBS[kill->cause].alone);
        put_name(line, kill->victim, &entry->victim);
        return;
    }

    put_name(line, kill->victim, &entry->victim);
    put_words(line, VERBS[kill->cause].by);
    if (kill->assistant != NO_SEAT) {
        put_name(line, kill->assistant, &entry->assistant);
        put_words(line, "+");
    }
    put_name(line, kill->killer, &entry->killer);
}

/* Draws nothing, and returns false, if something else has the room. */
static bool draw_entry(Canvas *canvas, const Scene *scene, const FeedEntry *entry, float top)
{
    const vec2s end = vec2_of(canvas_size(canvas).x - SPACE_MARGIN, top + STRIP_HEIGHT);
    const vec2s at = vec2_moved(end, -SPACE_GAP, -STRIP_HEIGHT / 2);
    Line measured = {canvas, scene, at, 0};
    put_entry(&measured, entry);

    const vec2s corner = vec2_of(measured.at.x, top);
    if (!canvas_is_clear(canvas, (Box){corner, end})) {
        return false;
    }

    const float opacity = ramp(entry->age_s, GONE_S, FADES_S);
    canvas_panel(canvas, corner, glms_vec2_sub(end, corner),
                 colour_faded(COLOUR_PANEL, STRIP_OPACITY * opacity));
    put_entry(&(Line){canvas, scene, at, opacity}, entry);
    return true;
}

void feed_draw(Canvas *canvas, const Scene *scene)
{
    float top = SPACE_MARGIN;
    for (int next = 0; next < scene->feed_count && top + STRIP_HEIGHT < FEED_BOTTOM;) {
        next += draw_entry(canvas, scene, &scene->feed[next], top);
        top += LINE_PITCH;
    }
}
