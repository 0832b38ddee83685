#include "client/ui/spectator.h"

#include "client/ui/futures.h"
#include "client/ui/objectives.h"
#include "client/ui/pointers.h"
#include "client/ui/projection.h"
#include "client/ui/targets.h"
#include "client/ui/theme.h"
#include "client/ui/thinking.h"

#define PLATE_LIFT 96.0F /* from the bottom of the screen */
#define OFFER_LIFT 128.0F
#define PLATE_WIDTH 420.0F
#define HEALTH_WIDTH 160.0F
#define ARROW_RADIUS 200.0F /* inside the panels */
#define LABEL_INSET 58.0F
#define LABEL_WIDTH 140.0F
#define PLACE_RADIUS 10.0F
#define REFLEX_TOP 128.0F
#define HINT_OPACITY 0.8F

/* Who is followed, and in what. */
static void draw_plate(Canvas *canvas, const Scene *scene, SeatId seat)
{
    const Standing *standing = &scene->standings[seat];
    const Colour colour = standing->team == TEAM_NONE ? COLOUR_INK : side_ink(standing->team);
    vec2s at = vec2_of(screen_centre(canvas).x, canvas_size(canvas).y - PLATE_LIFT);
    canvas_text(canvas, at, style_name(TYPE_LARGE, colour, ALIGN_CENTRE, PLATE_WIDTH),
                scene_name(scene, seat).text);

    at.y += SPACE_ROW;
    const TextStyle detail = style_name(TYPE_SMALL, COLOUR_INK, ALIGN_CENTRE, PLATE_WIDTH);
    const char *aircraft = scene->view.catalog->aircraft[standing->aircraft].name.text;
    if (standing->is_away) {
        canvas_print(canvas, at, detail, "away, and a bot flies  ·  %s", aircraft);
    } else if (standing->occupant == OCCUPANT_BOT) {
        canvas_print(canvas, at, detail, "%s bot  ·  %s", level_text(standing->level).text,
                     aircraft);
    } else {
        canvas_text(canvas, at, detail, aircraft);
    }

    const Contact *jet = view_contact(&scene->view, seat);
    const bool is_flying = jet != NULL && jet->status == JET_FLYING;
    draw_meter(canvas, vec2_moved(at, -HEALTH_WIDTH / 2, SPACE_MARGIN), HEALTH_WIDTH,
               is_flying ? jet->health : 0, COLOUR_OWN);
}

static void draw_keys(Canvas *canvas, const Scene *scene, Prompts prompts, bool wants_thoughts)
{
    const TextStyle key = style_name(TYPE_SMALL, COLOUR_OWN, ALIGN_LEFT, 0);
    const TextStyle meaning =
        style_name(TYPE_SMALL, colour_faded(COLOUR_INK, HINT_OPACITY), ALIGN_LEFT, 0);
    const struct {
        Action action;
        const char *meaning;
    } hints[] = {
        {ACTION_RUDDER_LEFT, "previous jet"},
        {ACTION_RUDDER_RIGHT, "next jet"},
        {ACTION_CAMERA, "camera"},
        {ACTION_SCORES, "scores"},
        {ACTION_THOUGHTS, wants_thoughts ? "hide thoughts" : "show thoughts"},
    };

    vec2s at = vec2_of(SPACE_MARGIN, canvas_size(canvas).y - SPACE_MARGIN);
    for (size_t i = 0; i < sizeof hints / sizeof hints[0]; i++) {
        if (hints[i].action == ACTION_THOUGHTS && !scene->insight.is_offered) {
            canvas_text(canvas, at, meaning, "This server does not share what its bots think");
        } else {
            at.x +=
                canvas_text(canvas, at, key, prompt_for(prompts, hints[i].action).text) + SPACE_GAP;
            at.x += canvas_text(canvas, at, meaning, hints[i].meaning) + SPACE_MARGIN;
        }
    }
}

static void offer_seat(Canvas *canvas, Prompts prompts)
{
    const Label key = prompt_for(prompts, ACTION_TAKE_SEAT);
    const char *meaning = "take a seat and fly";
    const TextStyle key_style = style_name(TYPE_BODY, COLOUR_OWN, ALIGN_LEFT, 0);
    const TextStyle meaning_style = style_name(TYPE_BODY, COLOUR_INK, ALIGN_RIGHT, 0);
    const float width = canvas_text_width(canvas, key_style, key.text) + SPACE_GAP +
                        canvas_text_width(canvas, meaning_style, meaning);

    const vec2s middle = vec2_of(screen_centre(canvas).x, canvas_size(canvas).y - OFFER_LIFT);
    canvas_text(canvas, vec2_moved(middle, -width / 2, 0), key_style, key.text);
    canvas_text(canvas, vec2_moved(middle, width / 2, 0), meaning_style, meaning);
}

static void draw_label(Canvas *canvas, vec2s at, const char *name, float range_m)
{
    canvas_label(canvas, vec2_moved(at, 0, -SPACE_GAP),
                 style_name(TYPE_SMALL, COLOUR_INK, ALIGN_CENTRE, LABEL_WIDTH), name);
    pointers_range(canvas, vec2_moved(at, 0, SPACE_GAP), range_m, COLOUR_INK);
}

/* Shows what the bot's action is about. A foe that is on the screen has its brackets already. */
static void point_to_subject(Canvas *canvas, const Scene *scene, const Camera *camera,
                             const Contact *jet, const Subject *subject)
{
    const Contact *foe = subject->has_place ? NULL : view_contact(&scene->view, subject->seat);
    if (foe == NULL && !subject->has_place) {
        return;
    }

    const vec3s place_m = foe != NULL ? foe->position_m : subject->place_m;
    const Name name = foe != NULL ? scene_name(scene, foe->seat) : (Name){"destination"};
    const float range_m = glms_vec3_distance(place_m, jet->position_m);
    const Projection seen = projection_of(camera, canvas_size(canvas), place_m);
    if (!seen.on_screen) {
        const vec2s tip = vec2_around(screen_centre(canvas), ARROW_RADIUS, seen.angle_rad);
        pointers_arrow(canvas, tip, seen.angle_rad, ARROW_LARGE,
                       foe != NULL ? COLOUR_FOE : COLOUR_OWN);
        draw_label(canvas, vec2_around(tip, -LABEL_INSET, seen.angle_rad), name.text, range_m);
    } else if (foe == NULL) {
        canvas_ring(canvas, seen.at, PLACE_RADIUS, STROKE_BOLD, COLOUR_OWN);
        draw_label(canvas, vec2_moved(seen.at, 0, -PLACE_RADIUS - SPACE_MARGIN), name.text,
                   range_m);
    }
}

static void draw_thought(Canvas *canvas, const Scene *scene, const Camera *camera,
                         const Contact *jet, const Thought *thought)
{
    const SeatId foe = (SeatId)(thought->subject.has_place ? NO_SEAT : thought->subject.seat);
    if (thought->reflex != REFLEX_NONE) {
        canvas_print(canvas, vec2_of(screen_centre(canvas).x, REFLEX_TOP),
                     style_label(TYPE_LARGE, COLOUR_FOE, ALIGN_CENTRE), "REFLEX: %s",
                     REFLEX_NAMES[thought->reflex]);
    } else if (thought->has_weighing) {
        futures_draw(canvas, camera, jet, &thought->weighing);
    }
    targets_draw_on_screen(canvas, scene, camera, foe, jet->seat);
    point_to_subject(canvas, scene, camera, jet, &thought->subject);
}

void spectator_draw(Canvas *canvas, const Scene *scene, const Camera *camera, SeatId watched,
                    Prompts prompts, bool wants_thoughts)
{
    const Contact *jet = view_contact(&scene->view, watched);
    const Thought *thought = scene_thought(scene, watched);

    if (watched != NO_SEAT) {
        draw_plate(canvas, scene, watched);
    }
    draw_keys(canvas, scene, prompts, wants_thoughts);
    offer_seat(canvas, prompts);

    if (wants_thoughts && thought != NULL && jet != NULL && jet->status == JET_FLYING) {
        thinking_draw(canvas, scene, jet, thought);
        canvas_use_layer(canvas, LAYER_BENEATH);
        draw_thought(canvas, scene, camera, jet, thought);
    } else {
        canvas_use_layer(canvas, LAYER_BENEATH);
        objectives_draw(canvas, &scene->view, camera);
        targets_draw(canvas, scene, camera, NO_SEAT, watched);
    }
}
