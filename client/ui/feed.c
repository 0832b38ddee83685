#include "client/ui/feed.h"

#include "client/ui/theme.h"

#define NAME_WIDTH 100.0F
#define FADES_S 6.0F
#define GONE_S 7.0F
#define LINE_PITCH (TYPE_SMALL + SPACE_GAP)

/* How each end reads with a killer, and without. */
static const struct {
    const char *by;
    const char *alone;
} VERBS[DEATH_CAUSE_COUNT] = {
    [DEATH_GUNS] = {"gunned down", "was shot down"},
    [DEATH_CRASH] = {"drove down", "crashed"},
    [DEATH_BOUNDARY] = {"drove out", "left the arena"},
    [DEATH_MISSILE] = {"put a missile in", "was hit by a missile"},
    [DEATH_COLLISION] = {"drove into a collision", "collided"},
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
    put(line, style_label(TYPE_SMALL, COLOUR_CAUTION, ALIGN_RIGHT), words);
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

static bool has_room(Canvas *canvas, const Scene *scene, const FeedEntry *entry, vec2s at)
{
    Line line = {canvas, scene, at, 0};
    put_entry(&line, entry);
    return canvas_is_clear(
        canvas, (Box){vec2_moved(line.at, 0, -TYPE_SMALL / 2), vec2_moved(at, 0, TYPE_SMALL / 2)});
}

void feed_draw(Canvas *canvas, const Scene *scene, float bottom)
{
    vec2s at = vec2_of(canvas_size(canvas).x - SPACE_MARGIN, SPACE_MARGIN + TYPE_SMALL / 2);
    int next = 0;
    while (next < scene->feed_count && at.y < bottom) {
        const FeedEntry *entry = &scene->feed[next];
        if (has_room(canvas, scene, entry, at)) {
            put_entry(&(Line){canvas, scene, at, ramp(entry->age_s, GONE_S, FADES_S)}, entry);
            next++;
        }
        at.y += LINE_PITCH;
    }
}
