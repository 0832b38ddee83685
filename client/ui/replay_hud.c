#include "client/ui/replay_hud.h"

#include "client/ui/cockpit.h"
#include "client/ui/feed.h"
#include "client/ui/hud.h"
#include "client/ui/objectives.h"
#include "client/ui/scores.h"
#include "client/ui/summary.h"
#include "client/ui/targets.h"
#include "client/ui/theme.h"
#include "client/ui/units.h"
#include "client/ui/wrapping.h"

#define PLATE_WIDTH 290.0F
#define PLATE_HEIGHT 92.0F
#define PADDING 12.0F
#define LINE_PITCH 19.0F
#define NOTE_WIDTH 380.0F

enum {
    PARAGRAPH_LINES_MAX = 6,
    NOTE_LINES_MAX = 4 * PARAGRAPH_LINES_MAX,
};

/* Running text in the corner above the deck. */
typedef struct SideNote {
    int count;
    TextLine lines[NOTE_LINES_MAX];
    Colour colours[NOTE_LINES_MAX];
} SideNote;

static float above_deck(const Canvas *canvas, float height)
{
    return canvas_size(canvas).y - DECK_HEIGHT - SPACE_MARGIN - SPACE_GAP - height;
}

static Phrase readings_of(const Canvas *canvas, const Contact *jet)
{
    if (jet->status != JET_FLYING) {
        return phrase_of("Down");
    }
    const Units units = canvas_preferences(canvas)->units;
    const Measure speed = units_speed(units, glms_vec3_norm(jet->velocity_mps));
    const Measure height = units_height(units, jet->position_m.z);
    const vec3s pull_mps2 = glms_vec3_add(jet->acceleration_mps2, vec3_of(0, 0, GRAVITY_MPS2));
    const float load_g = glms_vec3_dot(pull_mps2, attitude_axes(jet->attitude).up) / GRAVITY_MPS2;
    return phrase_of("%ld %s  ·  %ld %s  ·  %.1f g", speed.figure, speed.unit, height.figure,
                     height.unit, (double)load_g);
}

/* Who is followed, in what, and how the jet is flying. */
static void draw_plate(Canvas *canvas, const Scene *scene, const Contact *jet)
{
    const float width = PLATE_WIDTH - 2 * PADDING;
    const vec2s corner = vec2_of(SPACE_MARGIN, above_deck(canvas, PLATE_HEIGHT));
    canvas_panel(canvas, corner, vec2_of(PLATE_WIDTH, PLATE_HEIGHT), COLOUR_PANEL);

    vec2s at = vec2_moved(corner, PADDING, LINE_PITCH);
    const Colour colour = jet->team == TEAM_NONE ? COLOUR_INK : side_ink(jet->team);
    canvas_text(canvas, at, style_name(TYPE_BODY, colour, ALIGN_LEFT, width),
                scene_name(scene, jet->seat).text);
    at.y += LINE_PITCH + 2;
    const bool burns = jet->status == JET_FLYING && jet->power > THROTTLE_FULL_DRY;
    canvas_print(canvas, at, style_name(TYPE_SMALL, COLOUR_MUTED, ALIGN_LEFT, width), "%s%s",
                 scene->view.catalog->aircraft[jet->aircraft].name.text,
                 burns ? "  ·  afterburner" : "");
    at.y += LINE_PITCH;
    canvas_text(canvas, at, style_name(TYPE_SMALL, COLOUR_INK, ALIGN_LEFT, width),
                readings_of(canvas, jet).text);
    at.y += LINE_PITCH;
    draw_meter(canvas, at, width, jet->status == JET_FLYING ? jet->health : 0, COLOUR_OWN);
}

static TextStyle note_style(Colour colour)
{
    return style_name(TYPE_SMALL, colour, ALIGN_LEFT, NOTE_WIDTH - 2 * PADDING);
}

static void add_paragraph(SideNote *note, Canvas *canvas, Colour colour, const char *text)
{
    for (int i = 0; i < PARAGRAPH_LINES_MAX && text != NULL && *text != '\0'; i++) {
        note->colours[note->count] = colour;
        note->lines[note->count++] = wrapping_take_line(canvas, note_style(colour), &text);
    }
}

static void draw_note(Canvas *canvas, const Playback *playback, const ReplayOutlook *outlook)
{
    SideNote note = {0};
    const TurningPoint *point = playback->stage.scene.replay.turning_point;
    if (point != NULL) {
        add_paragraph(&note, canvas, COLOUR_INK, point->what_happened.text);
        add_paragraph(&note, canvas, COLOUR_CAUTION, point->what_was_better.text);
    }
    add_paragraph(&note, canvas, COLOUR_CAUTION, outlook->deck.flaw);
    add_paragraph(&note, canvas, COLOUR_INK, outlook->remark);
    if (note.count == 0) {
        return;
    }

    const float height = (float)(note.count + 1) * LINE_PITCH;
    const vec2s corner =
        vec2_of(canvas_size(canvas).x - SPACE_MARGIN - NOTE_WIDTH, above_deck(canvas, height));
    canvas_panel(canvas, corner, vec2_of(NOTE_WIDTH, height), COLOUR_PANEL);
    for (int i = 0; i < note.count; i++) {
        canvas_text(canvas, vec2_moved(corner, PADDING, (float)(i + 1) * LINE_PITCH),
                    note_style(note.colours[i]), note.lines[i].text);
    }
}

static void draw_marks(Canvas *canvas, const Scene *scene, const Camera *camera, const Contact *jet)
{
    canvas_use_layer(canvas, LAYER_BENEATH);
    objectives_draw(canvas, &scene->view, camera);
    targets_draw(canvas, scene, camera, NO_SEAT, scene->replay.followed);
    if (camera->is_inside && jet != NULL) {
        cockpit_draw_ladder(canvas, camera, jet);
    }
    canvas_use_layer(canvas, LAYER_USUAL);
}

void replay_hud_draw(Canvas *canvas, const Playback *playback, const ReplayOutlook *outlook)
{
    const Scene *scene = &playback->stage.scene;
    const Contact *jet = view_contact(&scene->view, playback->followed);
    if (outlook->camera->is_inside && jet != NULL) {
        canvas_use_layer(canvas, LAYER_BENEATH);
        cockpit_draw_frame(canvas, outlook->camera, jet);
        canvas_use_layer(canvas, LAYER_USUAL);
    }
    if (outlook->is_hidden) {
        return;
    }

    const Notice notice = notices_choose(scene, playback->followed);
    summary_draw(canvas, scene);
    hud_draw_notice(canvas, &notice);
    if (outlook->shows_scores) {
        scores_draw(canvas, scene);
        return;
    }

    if (jet != NULL) {
        draw_plate(canvas, scene, jet);
    }
    draw_note(canvas, playback, outlook);
    deck_draw(canvas, playback, &outlook->deck);
    feed_draw(canvas, scene);
    draw_marks(canvas, scene, outlook->camera, jet);
}
