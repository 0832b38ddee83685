#include "common/assets/shape_file.h"

#include "common/assets/fields.h"

/* A part's "name" is for whoever reads the file. */
static PartKind read_heading(Json *part)
{
    Name name;
    fields_read_name(json_member(part, "name"), &name);
    return (PartKind)json_choice(json_member(part, "kind"), PART_KIND_NAMES, PART_KIND_COUNT);
}

static void read_body(Json object, Body *body)
{
    body->kind = read_heading(&object);

    const Json list = json_member(&object, "sections");
    body->section_count = json_count(list, SHAPE_STATIONS_MIN, SHAPE_SECTIONS_MAX);
    for (int i = 0; i < body->section_count; i++) {
        Json item = json_item(list, i);
        fields_read_figures(&item, SECTION_FIGURES, &body->sections[i]);
        json_end_object(&item);
        if (i > 0 && !section_may_follow(&body->sections[i - 1], &body->sections[i])) {
            json_refuse(json_member(&item, "x_m"), "at least %g less than in the section before",
                        (double)SHAPE_SPACING_MIN_M);
        }
    }
    json_end_object(&object);
}

static void read_surface(Json object, Surface *surface)
{
    surface->kind = read_heading(&object);
    surface->movement = MOVEMENT_NONE;
    if (json_has(&object, "moves")) {
        surface->movement =
            (Movement)json_choice(json_member(&object, "moves"), MOVEMENT_NAMES, MOVEMENT_COUNT);
    }

    const Json list = json_member(&object, "ribs");
    surface->rib_count = json_count(list, SHAPE_STATIONS_MIN, SHAPE_RIBS_MAX);
    for (int i = 0; i < surface->rib_count; i++) {
        Json item = json_item(list, i);
        fields_read_figures(&item, RIB_FIGURES, &surface->ribs[i]);
        json_end_object(&item);
        if (i > 0 && !rib_may_follow(&surface->ribs[i - 1], &surface->ribs[i])) {
            json_refuse(item, "at least %g m from the rib before, in y_m or z_m",
                        (double)SHAPE_SPACING_MIN_M);
        }
    }
    json_end_object(&object);
}

void shape_file_read(Json object, Shape *shape)
{
    Json paint = json_member(&object, "paint");
    fields_read_figures(&paint, JET_PAINT_FIGURES, &shape->paint);
    json_end_object(&paint);

    Json muzzle = json_member(&object, "muzzle");
    fields_read_figures(&muzzle, SPOT_FIGURES, &shape->muzzle);
    json_end_object(&muzzle);

    const Json bodies = json_member(&object, "bodies");
    shape->body_count = json_count(bodies, 1, SHAPE_BODIES_MAX);
    for (int i = 0; i < shape->body_count; i++) {
        read_body(json_item(bodies, i), &shape->bodies[i]);
    }

    const Json surfaces = json_member(&object, "surfaces");
    shape->surface_count = json_count(surfaces, 1, SHAPE_SURFACES_MAX);
    for (int i = 0; i < shape->surface_count; i++) {
        read_surface(json_item(surfaces, i), &shape->surfaces[i]);
    }
    json_end_object(&object);
}
