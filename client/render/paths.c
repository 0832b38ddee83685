#include "client/render/paths.h"

#include "client/render/all_eyes.h"

#define HALF_WIDTH_M 5.0F
#define HALF_WIDTH_LEAST_RAD 0.006F
#define OPACITY 0.5F
#define CLEAR_WITHIN_M 25.0F /* of the eye, which a chase camera puts right on the ribbon */
#define SOLID_BEYOND_M 90.0F
#define FADES_IN_AGE 0.025F /* so that it does not cover its own jet */

/* A line down the middle shows a ribbon that is seen edge on. */
#define SPINE_RADIUS_M 0.3F
#define SPINE_LEAST_RAD 0.002F

#define BETTER_RADIUS_M 1.0F
#define BETTER_LEAST_RAD 0.005F

typedef struct Brush {
    Sprites *sprites;
    Colour colour;
    Tick now;
} Brush;

static float age_of(const RibbonMark *mark, Tick now)
{
    return ramp((float)ticks_between(mark->tick, now), 0, RIBBON_TICKS - RIBBON_MARK_TICKS);
}

static Knot knot_of(const Brush *brush, const RibbonMark *mark, float radius_m, float least_rad)
{
    const float distance_m = glms_vec3_distance(mark->position_m, brush->sprites->camera.eye_m);
    const float age = age_of(mark, brush->now);
    const float opacity = OPACITY * ramp(age, 0, FADES_IN_AGE) * (1 - age * age) *
                          ramp(distance_m, CLEAR_WITHIN_M, SOLID_BEYOND_M);
    return (Knot){mark->position_m, greater(radius_m, least_rad * distance_m),
                  tint_solid(brush->colour, opacity)};
}

static void add_stretch(const Brush *brush, const RibbonMark *from, const RibbonMark *to)
{
    sprites_strip(brush->sprites, knot_of(brush, from, HALF_WIDTH_M, HALF_WIDTH_LEAST_RAD),
                  from->left, knot_of(brush, to, HALF_WIDTH_M, HALF_WIDTH_LEAST_RAD), to->left);
    sprites_ribbon(brush->sprites, knot_of(brush, from, SPINE_RADIUS_M, SPINE_LEAST_RAD),
                   knot_of(brush, to, SPINE_RADIUS_M, SPINE_LEAST_RAD));
}

static Colour colour_of(const Contact *jet, SeatId followed)
{
    if (jet->seat == followed) {
        return COLOUR_OWN;
    }
    return jet->team == TEAM_NONE ? COLOUR_FOE : colour_of_side(jet->team);
}

static void add_ribbon(Sprites *sprites, const Scene *scene, const Contact *jet, bool safe_colours)
{
    const Colour colour = colour_of(jet, scene->replay.followed);
    const Brush brush = {sprites, safe_colours ? colour_for_all_eyes(colour) : colour,
                         scene->view.tick};
    const Ribbon *ribbon = &scene->replay.ribbons->by_seat[jet->seat];

    const RibbonMark head = ribbon_mark_of(jet, brush.now);
    if (ribbon->count > 0 && age_of(&ribbon->marks[0], brush.now) < 1) {
        add_stretch(&brush, &head, &ribbon->marks[0]);
    }
    for (int i = 1; i < ribbon->count && age_of(&ribbon->marks[i - 1], brush.now) < 1; i++) {
        add_stretch(&brush, &ribbon->marks[i - 1], &ribbon->marks[i]);
    }
}

static Knot better_knot(const Sprites *sprites, vec3s position_m)
{
    const float distance_m = glms_vec3_distance(position_m, sprites->camera.eye_m);
    return (Knot){position_m, greater(BETTER_RADIUS_M, BETTER_LEAST_RAD * distance_m),
                  tint_solid(COLOUR_CAUTION, ramp(distance_m, 0, CLEAR_WITHIN_M))};
}

static void add_better_path(Sprites *sprites, const TurningPoint *point)
{
    for (int i = 1; i < TURN_PATH_POINTS; i++) {
        sprites_ribbon(sprites, better_knot(sprites, point->better_m[i - 1]),
                       better_knot(sprites, point->better_m[i]));
    }
}

/* In a crowd the room for sprites runs out, so the followed jet goes first. */
void paths_add(Sprites *sprites, const Scene *scene, bool safe_colours)
{
    const ReplayAids *replay = &scene->replay;
    if (replay->turning_point != NULL) {
        add_better_path(sprites, replay->turning_point);
    }
    if (replay->ribbons == NULL) {
        return;
    }

    const Contact *followed = view_contact(&scene->view, replay->followed);
    if (followed != NULL) {
        add_ribbon(sprites, scene, followed, safe_colours);
    }
    for (int i = 0; i < scene->view.contact_count; i++) {
        if (&scene->view.contacts[i] != followed) {
            add_ribbon(sprites, scene, &scene->view.contacts[i], safe_colours);
        }
    }
}
