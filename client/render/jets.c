#include "client/render/jets.h"

#include "client/render/all_eyes.h"
#include "client/render/paints.h"

/* Beyond this a jet is drawn larger than life, so that it stays a shape and not a speck. */
#define TRUE_SIZE_WITHIN_M 350.0F
#define FAR_GROWTH 0.72F /* 1 would hold its size on the screen */
#define SILHOUETTE_BEGINS_M 120.0F
#define SILHOUETTE_FULL_M 1000.0F
#define SILHOUETTE_DEPTH 0.8F

/* A far jet's wings are thinner than a pixel of a small screen. A soft dot of the same angle on
 * every screen keeps it equally plain on all. */
#define DOT_BEGINS_M 1000.0F
#define DOT_FULL_M 2200.0F
#define DOT_RADIUS_RAD 0.0048F
#define DOT_OPACITY 0.8F
#define SEA_BELOW_SLOPE (-0.13F) /* as in jet.frag */

#define LIVERY_SHADE 0.8F

static const PaintScheme CHARRED = {
    {{0.22F, 0.21F, 0.20F, 0.8F}}, {{0.05F, 0.04F, 0.04F, 1}}, {{1.4F, 1.4F}}, "Charred"};

/* How one jet is to look. */
typedef struct Dress {
    const PaintScheme *paint;
    Colour livery;
    vec3s stick;
} Dress;

static bool load_skin(Skin *skin, const Shape *shape, Detail detail, Error *error)
{
    Mesh mesh;
    if (!loft_mesh(&mesh, shape, detail)) {
        return error_set(error, "out of memory");
    }

    const Attribute attributes[] = {
        {3, offsetof(MeshVertex, position_m)},    {3, offsetof(MeshVertex, normal)},
        {3, offsetof(MeshVertex, finish.colour)}, {4, offsetof(MeshVertex, finish.gloss)},
        {4, offsetof(MeshVertex, swing)},
    };
    skin->geometry = gpu_geometry(sizeof(MeshVertex), attributes, 5);
    skin->index_count = (GLsizei)mesh.index_count;
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(mesh.vertex_count * sizeof(MeshVertex)),
                 mesh.vertices, GL_STATIC_DRAW);
    gpu_indices(mesh.indices, mesh.index_count);

    loft_free(&mesh);
    return true;
}

bool jets_set_fidelity(Jets *jets, Fidelity fidelity, Error *error)
{
    jets->fine_within_m = fidelity.fine_jet_within_m;
    return gpu_rebuild_program(&jets->program, "jet", fidelity.is_rich, error);
}

bool jets_loft(Jets *jets, const Catalog *catalog, Error *error)
{
    for (int i = 0; i < catalog->aircraft_count; i++) {
        const Shape *shape = &catalog->aircraft[i].shape;
        jets->fittings[i] = fittings_of(shape);
        for (Detail detail = 0; detail < DETAIL_COUNT; detail++) {
            if (!load_skin(&jets->skins[i][detail], shape, detail, error)) {
                return false;
            }
        }
    }
    jets->catalog = catalog;
    return true;
}

static Colour livery_of(const Jets *jets, const Contact *jet, SeatId own_seat)
{
    Colour colour = jet->seat == own_seat ? COLOUR_OWN : COLOUR_FOE;
    if (jet->team != TEAM_NONE) {
        colour = colour_of_side(jet->team);
    }
    return glms_vec4_scale(jets->safe_colours ? colour_for_all_eyes(colour) : colour, LIVERY_SHADE);
}

static void put_on(GLuint program, const Dress *dress)
{
    glUniform3fv(glGetUniformLocation(program, "livery"), 1, dress->livery.raw);
    glUniform3fv(glGetUniformLocation(program, "stick"), 1, dress->stick.raw);
    glUniform4fv(glGetUniformLocation(program, "base"), 1, dress->paint->base.raw);
    glUniform4fv(glGetUniformLocation(program, "pattern"), 1, dress->paint->pattern.raw);
    glUniform2fv(glGetUniformLocation(program, "waves_per_m"), 1, dress->paint->waves_per_m.raw);
}

static void draw_jet(const Jets *jets, const Contact *jet, const Dress *dress,
                     const Sprites *sprites)
{
    const vec3s from_eye_m = glms_vec3_sub(jet->position_m, sprites->camera.eye_m);
    const float distance_m = glms_vec3_norm(from_eye_m);
    const bool is_prey = jet->status == JET_FLYING;
    const float scale = is_prey ? powf(greater(distance_m / TRUE_SIZE_WITHIN_M, 1), FAR_GROWTH) : 1;
    const float farness = is_prey ? ramp(distance_m, SILHOUETTE_BEGINS_M, SILHOUETTE_FULL_M) : 0;
    if (!sprites_in_view(sprites, jet->position_m, scale * SHAPE_REACH_M)) {
        return;
    }

    mat4s placement = glms_mat4_scale(glms_quat_mat4(jet->attitude), scale);
    placement.col[3] = glms_vec4(from_eye_m, 1);

    const GLuint program = jets->program;
    put_on(program, dress);
    glUniformMatrix4fv(glGetUniformLocation(program, "placement"), 1, GL_FALSE, placement.raw[0]);
    glUniform3fv(glGetUniformLocation(program, "roundel_m"), 1,
                 jets->fittings[jet->aircraft].roundel_m.raw);
    glUniform1f(glGetUniformLocation(program, "afterburner"), cast_afterburner(jet));
    glUniform1f(glGetUniformLocation(program, "silhouette"), SILHOUETTE_DEPTH * farness);

    const Detail detail = distance_m < jets->fine_within_m ? DETAIL_FINE : DETAIL_COARSE;
    const Skin *skin = &jets->skins[jet->aircraft][detail];
    glBindVertexArray(skin->geometry.layout);
    glDrawElements(GL_TRIANGLES, skin->index_count, GL_UNSIGNED_INT, NULL);
}

void jets_draw(Jets *jets, const Cast *cast, const Scene *scene, const Sprites *sprites)
{
    hinges_follow(&jets->hinges, cast, scene->controls, scene->time_s);
    const SeatId own_seat =
        (SeatId)(scene_is_replayed(scene) ? scene->replay.followed : cast->own_seat);

    glUseProgram(jets->program);
    for (int i = 0; i < cast->count; i++) {
        const Contact *jet = &cast->jets[i];
        const Dress dress = {
            .paint = &PAINT_SCHEMES[scene->standings[jet->seat].paint],
            .livery = livery_of(jets, jet, own_seat),
            .stick = jets->hinges.by_seat[jet->seat].stick,
        };
        if (!sprites->camera.is_inside || sprites->camera.seat != jet->seat) {
            draw_jet(jets, jet, &dress, sprites);
        }
    }
}

void jets_draw_wrecks(const Jets *jets, const Effects *effects, const Sprites *sprites)
{
    const Dress dress = {.paint = &CHARRED, .livery = COLOUR_SMOKE};

    glUseProgram(jets->program);
    for (int i = 0; i < effects->wreck_count; i++) {
        const Wreck *wreck = &effects->wrecks[i];
        const Contact hulk = {
            .attitude = wreck_attitude(wreck),
            .position_m = wreck_position_m(wreck, wreck->age_s),
            .status = JET_WRECKED,
            .aircraft = wreck->aircraft,
            .power = 1,
        };
        if (wreck_is_falling(wreck)) {
            draw_jet(jets, &hulk, &dress, sprites);
        }
    }
}

void jets_add_dots(Sprites *sprites, const Cast *cast)
{
    for (int i = 0; i < cast->count; i++) {
        const vec3s from_eye_m = glms_vec3_sub(cast->jets[i].position_m, sprites->camera.eye_m);
        const float distance_m = glms_vec3_norm(from_eye_m);
        if (distance_m > DOT_BEGINS_M) {
            const bool is_over_sea = from_eye_m.z < SEA_BELOW_SLOPE * distance_m;
            const float opacity = DOT_OPACITY * ramp(distance_m, DOT_BEGINS_M, DOT_FULL_M);
            sprites_glow(sprites, cast->jets[i].position_m, DOT_RADIUS_RAD * distance_m,
                         tint_solid(is_over_sea ? COLOUR_VAPOUR : COLOUR_SMOKE, opacity));
        }
    }
}
