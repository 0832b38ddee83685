#include "client/ui/targets.h"

#include <stdlib.h>

#include "client/scene/hazards.h"
#include "client/ui/crowd.h"
#include "client/ui/pointers.h"
#include "client/ui/projection.h"
#include "client/ui/theme.h"

/* A foe square to the nose counts as this much further off than one straight ahead. */
#define OFF_NOSE_COST_M 9000.0F
#define LOYALTY 0.7F

#define NEAR_M 1200.0F
#define FAR_M 4500.0F
#define FAR_OPACITY 0.8F
#define RANGE_SHOWN_WITHIN_M 2000.0F

#define BRACKET_HALF_MIN 15.0F
#define BRACKET_HALF_MAX 90.0F
#define BRACKET_ARM 7.0F
#define OTHER_RING_SHARE 0.8F /* of the brackets */
#define NAME_WIDTH 170.0F
#define HEALTH_WIDTH 30.0F

#define FRIEND_MARK_SIZE 6.0F
#define FRIEND_NAMED_WITHIN_M 1500.0F
#define GHOST_DASH_RAD 0.4F

enum {
    GHOST_DASHES = 6,
};

static bool has_gun_on(const View *view, SeatId seat)
{
    const Contact *contact = view_contact(view, seat);
    return contact != NULL && contact->status == JET_FLYING && view_lead(view, contact).in_range;
}

SeatId targets_choose(const View *view, SeatId current)
{
    const Contact *locked = view_contact(view, view->self.lock.target);
    if (locked != NULL && locked->status == JET_FLYING && view->self.lock.progress >= 1 &&
        !has_gun_on(view, current)) {
        return locked->seat;
    }

    const FlightState *own = &view->self.flight;
    const vec3s nose = attitude_axes(own->attitude).forward;

    SeatId best = NO_SEAT;
    float best_cost_m = INFINITY;
    for (int i = 0; i < view->contact_count; i++) {
        const Contact *contact = &view->contacts[i];
        const vec3s offset_m = glms_vec3_sub(contact->position_m, own->position_m);
        const float off_nose = glms_vec3_distance(vec3_unit(offset_m), nose) / GLM_SQRT2f;
        const float cost_m = (glms_vec3_norm(offset_m) + OFF_NOSE_COST_M * off_nose) *
                             (contact->seat == current ? LOYALTY : 1);
        if (contact->foe && contact->status == JET_FLYING && cost_m < best_cost_m) {
            best = contact->seat;
            best_cost_m = cost_m;
        }
    }
    return best;
}

SeatId targets_next(const View *view, SeatId current)
{
    const Crowd crowd = crowd_around(view, view->self.flight.position_m);
    SeatId first = NO_SEAT;
    for (int i = 0; i < view->contact_count; i++) {
        const Contact *contact = &view->contacts[i];
        if (!contact->foe || contact->status != JET_FLYING || !crowd_marks(&crowd, contact)) {
            continue;
        }
        if (current != NO_SEAT && contact->seat > current) {
            return contact->seat;
        }
        if (first == NO_SEAT) {
            first = contact->seat;
        }
    }
    return first;
}

/* What there is to show of one jet. */
typedef struct Mark {
    Colour colour;
    const Contact *contact;
    Name name;
    Projection projection;
    float range_m;
    float half_size;
    bool chosen;
} Mark;

static void draw_off_screen(Canvas *canvas, const Mark *mark)
{
    const float angle_rad = mark->projection.angle_rad;
    const vec2s tip = pointers_orbit(canvas, angle_rad, 0);
    if (mark->chosen) {
        pointers_double_arrow(canvas, tip, angle_rad, mark->colour);
        pointers_range(canvas, pointers_orbit(canvas, angle_rad, ARROW_LABEL_GAP), mark->range_m,
                       COLOUR_INK);
    } else {
        const float size = mix(ARROW_SMALL, ARROW_LARGE, ramp(mark->range_m, FAR_M, 0));
        pointers_arrow(canvas, tip, angle_rad, size, mark->colour);
    }
}

static void draw_brackets(Canvas *canvas, const Mark *mark)
{
    for (int corner = 0; corner < 4; corner++) {
        const float right = corner % 2 == 0 ? -1 : 1;
        const float down = corner < 2 ? -1 : 1;
        const vec2s bend =
            vec2_moved(mark->projection.at, right * mark->half_size, down * mark->half_size);
        const vec2s points[] = {
            vec2_moved(bend, -right * BRACKET_ARM, 0),
            bend,
            vec2_moved(bend, 0, -down * BRACKET_ARM),
        };
        canvas_path(canvas, points, 3, STROKE_BOLD, mark->colour);
    }
}

static void draw_chosen(Canvas *canvas, const Mark *mark)
{
    draw_brackets(canvas, mark);

    const vec2s above = vec2_moved(mark->projection.at, 0, -mark->half_size - SPACE_GAP);
    const vec2s start = vec2_moved(above, -HEALTH_WIDTH / 2, 0);
    canvas_line(canvas, start, vec2_moved(start, HEALTH_WIDTH, 0), STROKE_BOLD, track_colour());
    canvas_line(canvas, start, vec2_moved(start, HEALTH_WIDTH * mark->contact->health, 0),
                STROKE_BOLD, mark->colour);
    canvas_label(canvas, vec2_moved(above, 0, -TYPE_SMALL),
                 style_name(TYPE_SMALL, COLOUR_INK, ALIGN_CENTRE, NAME_WIDTH), mark->name.text);

    const vec2s below = vec2_moved(mark->projection.at, 0, mark->half_size + TYPE_SMALL);
    pointers_range(canvas, below, mark->range_m, COLOUR_INK);
    if (mark->contact->shielded) {
        canvas_label(canvas, vec2_moved(below, 0, TYPE_BODY),
                     style_label(TYPE_TINY, COLOUR_SHIELD, ALIGN_CENTRE), "SHIELDED");
    }
}

static void draw_other(Canvas *canvas, const Mark *mark)
{
    const float radius = OTHER_RING_SHARE * mark->half_size;
    canvas_ring(canvas, mark->projection.at, radius, STROKE_FINE, mark->colour);
}

/* A wedge above it, and nothing round it that could pass for something to aim at. */
static void draw_friend(Canvas *canvas, const Mark *mark)
{
    const vec2s tip = vec2_moved(mark->projection.at, 0, -OTHER_RING_SHARE * mark->half_size);
    const vec2s points[] = {
        tip,
        vec2_moved(tip, -FRIEND_MARK_SIZE, -1.5F * FRIEND_MARK_SIZE),
        vec2_moved(tip, FRIEND_MARK_SIZE, -1.5F * FRIEND_MARK_SIZE),
        tip,
    };
    canvas_path(canvas, points, 4, STROKE_BOLD, mark->colour);
}

static void label_other(Canvas *canvas, const Mark *mark)
{
    const vec2s at = mark->projection.at;
    const float radius = OTHER_RING_SHARE * mark->half_size;
    if (mark->contact->foe && mark->range_m < RANGE_SHOWN_WITHIN_M) {
        pointers_range(canvas, vec2_moved(at, 0, radius + TYPE_SMALL), mark->range_m, COLOUR_MUTED);
    } else if (!mark->contact->foe && mark->range_m < FRIEND_NAMED_WITHIN_M) {
        canvas_label(canvas, vec2_moved(at, 0, -radius - SPACE_MARGIN),
                     style_name(TYPE_TINY, mark->colour, ALIGN_CENTRE, NAME_WIDTH),
                     mark->name.text);
    }
}

static void draw_ghost(Canvas *canvas, const Mark *mark)
{
    for (int dash = 0; dash < GHOST_DASHES; dash++) {
        const float from_rad = 2 * GLM_PIf * (float)dash / GHOST_DASHES;
        canvas_arc(canvas, mark->projection.at, OTHER_RING_SHARE * mark->half_size, from_rad,
                   from_rad + GHOST_DASH_RAD, STROKE_FINE, mark->colour);
    }
}

static Mark mark_of(const Canvas *canvas, const Scene *scene, const Camera *camera,
                    const Contact *contact, bool chosen)
{
    const View *view = &scene->view;
    const Aircraft *aircraft = &view->catalog->aircraft[contact->aircraft];
    const float range_m = glms_vec3_distance(contact->position_m, pointers_origin_m(view, camera));
    const Projection projection = projection_of(camera, canvas_size(canvas), contact->position_m);
    const float span_m = 1.5F * aircraft->hit_radius_m;
    const float opacity = chosen ? 1 : mix(1, FAR_OPACITY, ramp(range_m, NEAR_M, FAR_M));

    return (Mark){
        .contact = contact,
        .name = scene_name(scene, contact->seat),
        .projection = projection,
        .range_m = range_m,
        .half_size = clamp(span_m * projection.units_per_m, BRACKET_HALF_MIN, BRACKET_HALF_MAX),
        .colour = colour_faded(contact->foe ? COLOUR_FOE : COLOUR_OWN, opacity),
        .chosen = chosen,
    };
}

static void draw_ghosts(Canvas *canvas, const Scene *scene, const Camera *camera)
{
    const Crowd crowd = crowd_around(&scene->view, pointers_origin_m(&scene->view, camera));
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        const Ghost *ghost = &scene->ghosts[seat];
        if (ghost->presence <= 0 || !ghost->contact.foe || !crowd_marks(&crowd, &ghost->contact)) {
            continue;
        }

        Mark mark = mark_of(canvas, scene, camera, &ghost->contact, false);
        mark.colour = colour_faded(mark.colour, ghost->presence);
        if (mark.projection.on_screen) {
            draw_ghost(canvas, &mark);
        } else {
            draw_off_screen(canvas, &mark);
        }
    }
}

static int compare_ranges(const void *a, const void *b)
{
    const float difference_m = ((const Mark *)a)->range_m - ((const Mark *)b)->range_m;
    return (difference_m > 0) - (difference_m < 0);
}

/* Room goes to the target's labels, then to the other marks, then to theirs, nearest first. */
static void draw_jets(Canvas *canvas, const Scene *scene, const Camera *camera, SeatId target,
                      SeatId unmarked, bool has_arrows)
{
    const Crowd crowd = crowd_around(&scene->view, pointers_origin_m(&scene->view, camera));
    Mark others[SEATS_MAX];
    size_t count = 0;
    for (int i = 0; i < scene->view.contact_count; i++) {
        const Contact *contact = &scene->view.contacts[i];
        const bool matters = contact->seat == target || crowd_marks(&crowd, contact);
        if (contact->status != JET_FLYING || contact->seat == unmarked || !matters) {
            continue;
        }

        const Mark mark = mark_of(canvas, scene, camera, contact, contact->seat == target);
        if (mark.projection.on_screen && mark.chosen) {
            draw_chosen(canvas, &mark);
        } else if (mark.projection.on_screen) {
            others[count++] = mark;
        } else if (has_arrows && contact->foe) {
            draw_off_screen(canvas, &mark);
        }
    }

    qsort(others, count, sizeof others[0], compare_ranges);
    for (size_t i = 0; i < count; i++) {
        const Mark *mark = &others[i];
        const float radius = OTHER_RING_SHARE * mark->half_size;
        (mark->contact->foe ? draw_other : draw_friend)(canvas, mark);
        canvas_claim(canvas, box_around(mark->projection.at, radius, radius));
    }
    for (size_t i = 0; i < count; i++) {
        label_other(canvas, &others[i]);
    }
}

void targets_draw(Canvas *canvas, const Scene *scene, const Camera *camera, SeatId target,
                  SeatId unmarked)
{
    const View *view = &scene->view;
    if (view->self.status == JET_FLYING && view->bearing != NO_BEARING) {
        pointers_guide(canvas, camera, view_bearing_direction(view->bearing), COLOUR_FOE, "FOE");
    }
    draw_ghosts(canvas, scene, camera);
    draw_jets(canvas, scene, camera, target, unmarked, true);
}

void targets_draw_on_screen(Canvas *canvas, const Scene *scene, const Camera *camera, SeatId target,
                            SeatId unmarked)
{
    draw_jets(canvas, scene, camera, target, unmarked, false);
}

bool targets_draw_escape(Canvas *canvas, const View *view, const Camera *camera)
{
    const vec3s position_m = view->self.flight.position_m;
    if (hazards_obstacle(view) != OBSTACLE_NONE) {
        pointers_guide(canvas, camera, vec3_of(0, 0, 1), COLOUR_FOE, "CLIMB");
        return true;
    }
    if (arena_margin_m(&view->arena, position_m) < 0) {
        const vec3s middle_m = vec3_of(0, 0, lesser(position_m.z, view->arena.ceiling_m / 2));
        pointers_guide(canvas, camera, vec3_unit(glms_vec3_sub(middle_m, position_m)),
                       COLOUR_CAUTION, "ARENA");
        return true;
    }
    return false;
}
