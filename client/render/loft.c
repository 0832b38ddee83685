#include "client/render/loft.h"

#include <stdlib.h>

#include "client/render/rigging.h"

enum {
    RING_POINTS_MAX = 24,
    SPAN_STEPS_MAX = 3,
    BODY_RINGS_MAX = (SHAPE_SECTIONS_MAX - 1) * SPAN_STEPS_MAX + 1,
    END_RINGS = 4, /* that close one end of a part: a lip and a floor */

    RINGS_MAX = 2 * (SHAPE_BODIES_MAX * (BODY_RINGS_MAX + 2 * END_RINGS) +
                     SHAPE_SURFACES_MAX * (2 * SHAPE_RIBS_MAX + END_RINGS)),
    VERTICES_MAX = RINGS_MAX * RING_POINTS_MAX,
    INDICES_MAX = 6 * VERTICES_MAX,
};

#define LIP_OPENING 0.88F /* the share of an intake or a nozzle that is hole */
#define DUCT_DEPTH_M 0.5F

typedef struct Resolution {
    int body_points;
    int surface_points;
    int span_steps; /* rings from one section to the next */
} Resolution;

static const Resolution RESOLUTIONS[DETAIL_COUNT] = {
    [DETAIL_FINE] = {RING_POINTS_MAX, 12, SPAN_STEPS_MAX},
    [DETAIL_COARSE] = {8, 4, 1},
};

/* The colour of a skin or an intake is the shape's paint. */
static const Finish FINISHES[PART_KIND_COUNT] = {
    [PART_SKIN] = {.gloss = 0.2F, .panels = 1},
    [PART_LIVERY] = {.gloss = 0.25F, .livery = 1},
    [PART_RADOME] = {{{0.36F, 0.38F, 0.41F}}, .gloss = 0.15F},
    [PART_CANOPY] = {{{0.19F, 0.15F, 0.07F}}, .gloss = 1},
    [PART_STORE] = {{{0.90F, 0.91F, 0.92F}}, .gloss = 0.25F},
    [PART_INTAKE] = {.gloss = 0.2F, .panels = 1},
    [PART_NOZZLE] = {{{0.25F, 0.23F, 0.22F}}, .gloss = 0.45F},
};
static const Finish INTAKE_DUCT = {.colour = {{0.04F, 0.04F, 0.05F}}};
static const Finish NOZZLE_DUCT = {.colour = {{0.05F, 0.04F, 0.04F}}, .heat = 1};

/* A closed outline. Rings in a row make a tube. */
typedef struct Ring {
    vec3s points[RING_POINTS_MAX];
} Ring;

/* What stays the same over one body or surface. */
typedef struct Part {
    Mesh *mesh;
    int ring_points;
    bool mirrored;
} Part;

static Finish finish_of(PartKind kind, JetPaint paint)
{
    Finish finish = FINISHES[kind];
    if (kind == PART_SKIN || kind == PART_INTAKE) {
        finish.colour = vec3_of(paint.red, paint.green, paint.blue);
    }
    return finish;
}

static vec3s tube_normal(const Part *part, const Ring *rings, int ring_count, int ring, int point)
{
    const Ring *before = &rings[ring > 0 ? ring - 1 : ring];
    const Ring *after = &rings[ring < ring_count - 1 ? ring + 1 : ring];
    const vec3s along = glms_vec3_sub(after->points[point], before->points[point]);

    /* Summed over the neighbours, since a ring at a sharp tip has no width of its own. */
    const int next = (point + 1) % part->ring_points;
    const int previous = (point + part->ring_points - 1) % part->ring_points;
    vec3s around = GLMS_VEC3_ZERO_INIT;
    for (const Ring *each = before; each <= after; each++) {
        around = glms_vec3_add(around, glms_vec3_sub(each->points[next], each->points[previous]));
    }
    return vec3_unit(glms_vec3_cross(vec3_unit(along), vec3_unit(around)));
}

static void add_triangle(Mesh *mesh, uint32_t a, uint32_t b, uint32_t c, bool reversed)
{
    mesh->indices[mesh->index_count++] = a;
    mesh->indices[mesh->index_count++] = reversed ? c : b;
    mesh->indices[mesh->index_count++] = reversed ? b : c;
}

/* `side` is 1 as drawn and -1 for the mirror image. */
static void add_tube_side(const Part *part, const Ring *rings, int ring_count, Finish finish,
                          float side)
{
    Mesh *mesh = part->mesh;
    const uint32_t first = mesh->vertex_count;
    const vec3s mirror = vec3_of(1, side, 1);
    for (int ring = 0; ring < ring_count; ring++) {
        for (int point = 0; point < part->ring_points; point++) {
            mesh->vertices[mesh->vertex_count++] = (MeshVertex){
                .position_m = glms_vec3_mul(rings[ring].points[point], mirror),
                .normal = glms_vec3_mul(tube_normal(part, rings, ring_count, ring, point), mirror),
                .finish = finish,
            };
        }
    }

    const uint32_t width = (uint32_t)part->ring_points;
    for (uint32_t row = first; row + width < mesh->vertex_count; row += width) {
        for (uint32_t point = 0; point < width; point++) {
            const uint32_t here = row + point;
            const uint32_t beside = row + (point + 1) % width;
            add_triangle(mesh, here, here + width, beside, side < 0);
            add_triangle(mesh, beside, here + width, beside + width, side < 0);
        }
    }
}

/* One smoothly shaded patch. */
static void add_tube(const Part *part, const Ring *rings, int ring_count, Finish finish)
{
    add_tube_side(part, rings, ring_count, finish, 1);
    if (part->mirrored) {
        add_tube_side(part, rings, ring_count, finish, -1);
    }
}

/* The ring scaled about its middle and moved forward. */
static Ring ring_shrunk(const Part *part, const Ring *ring, float scale, float forward_m)
{
    vec3s middle_m = GLMS_VEC3_ZERO_INIT;
    for (int i = 0; i < part->ring_points; i++) {
        middle_m = vec3_along(middle_m, ring->points[i], 1.0F / (float)part->ring_points);
    }

    Ring shrunk = {0};
    for (int i = 0; i < part->ring_points; i++) {
        shrunk.points[i] = glms_vec3_lerp(middle_m, ring->points[i], scale);
        shrunk.points[i].x += forward_m;
    }
    return shrunk;
}

/* Closes the start of a tube: flat, or with a lip and a duct behind it. */
static void close_start(const Part *part, const Ring *edge, Finish finish, const Finish *duct)
{
    const Ring opening = ring_shrunk(part, edge, duct ? LIP_OPENING : 0, 0);
    add_tube(part, (Ring[]){opening, *edge}, 2, finish);
    if (duct) {
        add_tube(part, (Ring[]){ring_shrunk(part, edge, 0, -DUCT_DEPTH_M), opening}, 2, *duct);
    }
}

static void close_end(const Part *part, const Ring *edge, Finish finish, const Finish *duct)
{
    const Ring opening = ring_shrunk(part, edge, duct ? LIP_OPENING : 0, 0);
    add_tube(part, (Ring[]){*edge, opening}, 2, finish);
    if (duct) {
        add_tube(part, (Ring[]){opening, ring_shrunk(part, edge, 0, DUCT_DEPTH_M)}, 2, *duct);
    }
}

static float ring_angle_rad(const Part *part, int point)
{
    return 2 * GLM_PIf * (float)point / (float)part->ring_points;
}

static Ring section_ring(const Part *part, const Section *section)
{
    const float exponent = 2 / section->squareness;

    Ring ring = {0};
    for (int i = 0; i < part->ring_points; i++) {
        const float cosine = cosf(ring_angle_rad(part, i));
        const float sine = sinf(ring_angle_rad(part, i));
        const float across = copysignf(powf(fabsf(cosine), exponent), cosine);
        const float up = copysignf(powf(fabsf(sine), exponent), sine);
        const float height_m = up > 0 ? section->top_m : section->bottom_m;
        ring.points[i] = vec3_of(section->x_m, section->y_m + across * section->half_width_m,
                                 section->z_m + up * height_m);
    }
    return ring;
}

/* The change in one line of the skin for each metre towards the tail, at a section. The harmonic
 * mean of the slopes on either side never bulges beyond the drawing. */
static vec3s skin_slope(const Ring *sections, int count, int section, int point)
{
    vec3s slopes[2];
    for (int side = 0; side < 2; side++) {
        const int span = (int)clamp((float)(section - 1 + side), 0, (float)(count - 2));
        const vec3s step_m =
            glms_vec3_sub(sections[span + 1].points[point], sections[span].points[point]);
        slopes[side] = glms_vec3_scale(step_m, -1 / step_m.x);
    }

    vec3s slope;
    for (int axis = 0; axis < 3; axis++) {
        const float before = slopes[0].raw[axis];
        const float after = slopes[1].raw[axis];
        slope.raw[axis] = before * after > 0 ? 2 * before * after / (before + after) : 0;
    }
    return slope;
}

static Ring ring_between(const Part *part, const Ring *sections, int count, int span, float share)
{
    Ring ring = {0};
    for (int i = 0; i < part->ring_points; i++) {
        const vec3s from_m = sections[span].points[i];
        const vec3s to_m = sections[span + 1].points[i];
        const float length_m = from_m.x - to_m.x;
        const vec3s leaving = glms_vec3_scale(skin_slope(sections, count, span, i), length_m);
        const vec3s arriving = glms_vec3_scale(skin_slope(sections, count, span + 1, i), length_m);
        for (int axis = 0; axis < 3; axis++) {
            ring.points[i].raw[axis] = glm_hermite(share, from_m.raw[axis], leaving.raw[axis],
                                                   arriving.raw[axis], to_m.raw[axis]);
        }
    }
    return ring;
}

static bool body_is_mirrored(const Body *body)
{
    for (int i = 0; i < body->section_count; i++) {
        if (body->sections[i].y_m > 0) {
            return true;
        }
    }
    return false;
}

static void add_body(Mesh *mesh, const Body *body, JetPaint paint, Resolution resolution)
{
    const Part part = {mesh, resolution.body_points, body_is_mirrored(body)};
    const int count = body->section_count;

    Ring sections[SHAPE_SECTIONS_MAX] = {0};
    for (int i = 0; i < count; i++) {
        sections[i] = section_ring(&part, &body->sections[i]);
    }

    Ring rings[BODY_RINGS_MAX];
    int ring_count = 0;
    for (int span = 0; span < count - 1; span++) {
        for (int step = 0; step < resolution.span_steps; step++) {
            const float share = (float)step / (float)resolution.span_steps;
            rings[ring_count++] = ring_between(&part, sections, count, span, share);
        }
    }
    rings[ring_count++] = sections[count - 1];

    const Finish finish = finish_of(body->kind, paint);
    add_tube(&part, rings, ring_count, finish);
    close_start(&part, &sections[0], finish, body->kind == PART_INTAKE ? &INTAKE_DUCT : NULL);
    close_end(&part, &sections[count - 1], finish, body->kind == PART_NOZZLE ? &NOZZLE_DUCT : NULL);
}

/* A thin lens of an aerofoil, standing square to the span. */
static Ring rib_ring(const Part *part, const Surface *surface, int index)
{
    const Rib *rib = &surface->ribs[index];
    const Rib *inner = index > 0 ? rib - 1 : rib;
    const Rib *outer = index < surface->rib_count - 1 ? rib + 1 : rib;
    const vec3s top = vec3_unit(vec3_of(0, inner->z_m - outer->z_m, outer->y_m - inner->y_m));

    Ring ring = {0};
    for (int i = 0; i < part->ring_points; i++) {
        const float sine = sinf(ring_angle_rad(part, i));
        const float aft_m = rib->chord_m * (1 - cosf(ring_angle_rad(part, i))) / 2;
        const vec3s on_chord_m = vec3_of(rib->x_m - aft_m, rib->y_m, rib->z_m);
        ring.points[i] = vec3_along(on_chord_m, top, sine * fabsf(sine) * rib->thickness_m / 2);
    }
    return ring;
}

static void add_surface(Mesh *mesh, const Surface *surface, JetPaint paint, Resolution resolution)
{
    Part part = {.mesh = mesh, .ring_points = resolution.surface_points};
    Ring ribs[SHAPE_RIBS_MAX] = {0};
    for (int i = 0; i < surface->rib_count; i++) {
        ribs[i] = rib_ring(&part, surface, i);
        part.mirrored = part.mirrored || surface->ribs[i].y_m > 0;
    }

    const Finish finish = finish_of(surface->kind, paint);
    for (int i = 0; i < surface->rib_count - 1; i++) {
        add_tube(&part, &ribs[i], 2, finish);
    }
    close_start(&part, &ribs[0], finish, NULL);
    close_end(&part, &ribs[surface->rib_count - 1], finish, NULL);
}

bool loft_mesh(Mesh *mesh, const Shape *shape, Detail detail)
{
    *mesh = (Mesh){
        .vertices = malloc(VERTICES_MAX * sizeof(MeshVertex)),
        .indices = malloc(INDICES_MAX * sizeof(uint32_t)),
    };
    if (!mesh->vertices || !mesh->indices) {
        loft_free(mesh);
        return false;
    }

    for (int i = 0; i < shape->body_count; i++) {
        add_body(mesh, &shape->bodies[i], shape->paint, RESOLUTIONS[detail]);
    }
    for (int i = 0; i < shape->surface_count; i++) {
        const uint32_t first = mesh->vertex_count;
        add_surface(mesh, &shape->surfaces[i], shape->paint, RESOLUTIONS[detail]);
        for (uint32_t vertex = first; vertex < mesh->vertex_count; vertex++) {
            MeshVertex *point = &mesh->vertices[vertex];
            point->swing = rigging_swing(&shape->surfaces[i], point->position_m);
        }
    }
    return true;
}

void loft_free(Mesh *mesh)
{
    free(mesh->vertices);
    free(mesh->indices);
    *mesh = (Mesh){0};
}
