#include "client/ui/dossier.h"

#include "client/ui/radar.h"
#include "client/ui/theme.h"
#include "client/ui/units.h"

#define CARD_WIDTH 164.0F
#define KILLER_CARD_WIDTH 280.0F
#define KILLER_CARD_HEIGHT 62.0F
#define KILLER_CARD_TOP 104.0F /* under the notice */
#define CARD_HEIGHT 92.0F
#define CARD_PADDING 10.0F
#define CARD_ROW 17.0F
#define INNER_WIDTH (CARD_WIDTH - 2 * CARD_PADDING)

float dossier_closure_mps(const View *view, const Contact *contact)
{
    const FlightState *own = &view->self.flight;
    const vec3s towards = vec3_unit(glms_vec3_sub(contact->position_m, own->position_m));
    return glms_vec3_dot(glms_vec3_sub(own->velocity_mps, contact->velocity_mps), towards);
}

static void draw_figures(Canvas *canvas, vec2s at, const View *view, const Contact *contact)
{
    const Units units = canvas_preferences(canvas)->units;
    const TextStyle title = style_label(TYPE_TINY, COLOUR_MUTED, ALIGN_LEFT);
    const TextStyle figure = style_label(TYPE_SMALL, COLOUR_INK, ALIGN_RIGHT);

    const float range_m = glms_vec3_distance(contact->position_m, view->self.flight.position_m);
    canvas_text(canvas, at, title, "RANGE");
    canvas_text(canvas, vec2_moved(at, INNER_WIDTH, 0), figure, units_range(units, range_m).text);

    at.y += CARD_ROW;
    const float closure_mps = dossier_closure_mps(view, contact);
    const Measure closure = units_speed(units, fabsf(closure_mps));
    canvas_text(canvas, at, title, closure_mps < 0 ? "OPENING" : "CLOSING");
    canvas_print(canvas, vec2_moved(at, INNER_WIDTH, 0), figure, "%ld %s", closure.figure,
                 closure.unit);
}

void dossier_draw(Canvas *canvas, const Scene *scene, SeatId target)
{
    const View *view = &scene->view;
    const Contact *contact = view_contact(view, target);
    const vec2s size = vec2_of(CARD_WIDTH, CARD_HEIGHT);
    const vec2s end = vec2_moved(canvas_size(canvas), -SPACE_MARGIN,
                                 -SPACE_MARGIN - 2 * RADAR_RADIUS - SPACE_GAP);
    const vec2s corner = glms_vec2_sub(end, size);
    if (contact == NULL || !canvas_reserve(canvas, (Box){corner, end})) {
        return;
    }
    canvas_panel(canvas, corner, size, COLOUR_PANEL);

    vec2s at = vec2_moved(corner, CARD_PADDING, TYPE_SMALL);
    canvas_text(canvas, at, style_name(TYPE_SMALL, COLOUR_INK, ALIGN_LEFT, INNER_WIDTH),
                scene_name(scene, target).text);
    at.y += CARD_ROW;
    canvas_text(canvas, at, style_name(TYPE_TINY, COLOUR_MUTED, ALIGN_LEFT, INNER_WIDTH),
                view->catalog->aircraft[contact->aircraft].name.text);
    at.y += CARD_ROW;
    draw_figures(canvas, at, view, contact);
    draw_meter(canvas, vec2_moved(at, 0, 2 * CARD_ROW), INNER_WIDTH, contact->health,
               contact->shielded ? COLOUR_SHIELD : COLOUR_FOE);
}

void dossier_draw_killer(Canvas *canvas, const Scene *scene)
{
    const FeedEntry *demise = scene_demise(scene);
    if (demise == NULL || demise->kill.killer == NO_SEAT) {
        return;
    }
    const Standing *standing = &scene->standings[demise->kill.killer];
    const Contact *jet = view_contact(&scene->view, demise->kill.killer);
    const float width = KILLER_CARD_WIDTH - 2 * CARD_PADDING;
    const vec2s corner = vec2_of(screen_centre(canvas).x - KILLER_CARD_WIDTH / 2, KILLER_CARD_TOP);
    canvas_panel(canvas, corner, vec2_of(KILLER_CARD_WIDTH, KILLER_CARD_HEIGHT), COLOUR_PANEL);

    vec2s at = vec2_moved(corner, CARD_PADDING, CARD_ROW);
    canvas_text(canvas, at, style_name(TYPE_BODY, COLOUR_INK, ALIGN_LEFT, width),
                demise->killer.text);
    at.y += CARD_ROW;
    canvas_text(canvas, at, style_name(TYPE_TINY, COLOUR_MUTED, ALIGN_LEFT, width / 2),
                scene->view.catalog->aircraft[standing->aircraft].name.text);

    const vec2s end = vec2_moved(at, width, 0);
    const TextStyle state = style_label(TYPE_TINY, COLOUR_MUTED, ALIGN_RIGHT);
    const float health = jet != NULL && jet->status == JET_FLYING ? jet->health : 0;
    if (health > 0) {
        canvas_print(canvas, end, state, "%.0f%% HEALTH LEFT", (double)ceilf(100 * health));
    } else {
        canvas_text(canvas, end, state, jet == NULL ? "OUT OF SIGHT" : "ALSO DOWN");
    }
    draw_meter(canvas, vec2_moved(at, 0, TYPE_BODY), width, health, COLOUR_FOE);
}
