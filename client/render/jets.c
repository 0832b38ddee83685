#include "client/render/jets.h"

#define FINE_WITHIN_M 220.0F

/* Beyond this a jet is drawn larger than life, so that it stays a shape and not a speck. */
#define TRUE_SIZE_WITHIN_M 350.0F
#define FAR_GROWTH 0.72F /* 1 would hold its size on the screen */
#define SILHOUETTE_BEGINS_M 120.0F
#define SILHOUETTE_FULL_M 1000.0F
#define SILHOUETTE_DEPTH 0.8F

#define LIVERY_SHADE 0.8F
#define FLAME_LENGTH_RADII 13.0F
#define FLICKER_RADPS 83.0F
#define MUZZLE_FLASH_RADIUS_M 1.1F

enum {
    SHOCK_DIAMONDS = 4,
};

static bool load_skin(Skin *skin, const Shape *shape, Detail detail, Error *error)
{
    Mesh mesh;
    if (!loft_mesh(&mesh, shape, detail)) {
        return error_set(error, "out of memory");
    }

    const Attribute attributes[] = {
        {3, offsetof(MeshVertex, position_m)},
        {3, offsetof(MeshVertex, normal)},
        {3, offsetof(MeshVertex, finish.colour)},
        {4, offsetof(MeshVertex, finish.gloss)},
    };
    skin->geometry = gpu_geometry(sizeof(MeshVertex), attributes, 4);
    skin->index_count = (GLsizei)mesh.index_count;
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(mesh.vertex_count * sizeof(MeshVertex)),
                 mesh.vertices, GL_STATIC_DRAW);
    gpu_indices(mesh.indices, mesh.index_count);

    loft_free(&mesh);
    return true;
}

bool jets_load(Jets *jets, Error *error)
{
    return gpu_program(&jets->program, "jet", error);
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

static float afterburner_of(const Contact *jet)
{
    return ramp(jet->power, THROTTLE_FULL_DRY, 1);
}

static Colour livery_of(const Contact *jet, const Cast *cast)
{
    if (jet->team != TEAM_NONE) {
        return colour_of_side(jet->team);
    }
    return jet->seat == cast->own_seat ? COLOUR_OWN : COLOUR_FOE;
}

static void draw_jet(const Jets *jets, const Contact *jet, Colour livery, const Camera *camera)
{
    const vec3s from_eye_m = glms_vec3_sub(jet->position_m, camera->eye_m);
    const float distance_m = glms_vec3_norm(from_eye_m);
    const float scale = powf(greater(distance_m / TRUE_SIZE_WITHIN_M, 1), FAR_GROWTH);
    const float farness = ramp(distance_m, SILHOUETTE_BEGINS_M, SILHOUETTE_FULL_M);

    mat4s placement = glms_mat4_scale(glms_quat_mat4(jet->attitude), scale);
    placement.col[3] = glms_vec4(from_eye_m, 1);
    const Colour paint = glms_vec4_scale(livery, LIVERY_SHADE);

    const GLuint program = jets->program;
    glUniformMatrix4fv(glGetUniformLocation(program, "placement"), 1, GL_FALSE, placement.raw[0]);
    glUniform3fv(glGetUniformLocation(program, "livery"), 1, paint.raw);
    glUniform1f(glGetUniformLocation(program, "afterburner"), afterburner_of(jet));
    glUniform1f(glGetUniformLocation(program, "silhouette"), SILHOUETTE_DEPTH * farness);

    const Detail detail = distance_m < FINE_WITHIN_M ? DETAIL_FINE : DETAIL_COARSE;
    const Skin *skin = &jets->skins[jet->aircraft][detail];
    glBindVertexArray(skin->geometry.layout);
    glDrawElements(GL_TRIANGLES, skin->index_count, GL_UNSIGNED_INT, NULL);
}

void jets_draw(const Jets *jets, const Cast *cast, const Camera *camera)
{
    glUseProgram(jets->program);
    for (int i = 0; i < cast->count; i++) {
        const Contact *jet = &cast->jets[i];
        if (camera_sees_m(camera, jet->position_m).z > -SHAPE_REACH_M) {
            draw_jet(jets, jet, livery_of(jet, cast), camera);
        }
    }
}

static void add_afterburner(Sprites *sprites, const Contact *jet, Nozzle nozzle, float flicker)
{
    const float strength = afterburner_of(jet);
    const vec3s exit_m = cast_place_m(jet, nozzle.exit_m);
    const vec3s aft = glms_vec3_negate(attitude_axes(jet->attitude).forward);
    const float length_m = nozzle.radius_m * FLAME_LENGTH_RADII * strength * mix(0.9F, 1, flicker);

    const Knot root = {exit_m, 1.7F * nozzle.radius_m, tint_light(COLOUR_FIRE, strength)};
    const Knot tip = {vec3_along(exit_m, aft, length_m), nozzle.radius_m,
                      tint_light(COLOUR_BURNER_TIP, strength / 2)};
    sprites_streak(sprites, root, tip);

    for (int i = 0; i < SHOCK_DIAMONDS; i++) {
        const float along = ((float)i + 0.5F) / SHOCK_DIAMONDS;
        sprites_glow(sprites, vec3_along(exit_m, aft, 0.6F * along * length_m),
                     nozzle.radius_m * mix(1.3F, 0.6F, along),
                     tint_light(COLOUR_FLASH, strength * mix(0.9F, 0.4F, along)));
    }
}

void jets_add_flames(const Jets *jets, const Cast *cast, Sprites *sprites, float time_s)
{
    for (int i = 0; i < cast->count; i++) {
        const Contact *jet = &cast->jets[i];
        const Fittings *fittings = &jets->fittings[jet->aircraft];
        const float flicker = fabsf(sinf(time_s * FLICKER_RADPS + (float)jet->seat));

        for (int nozzle = 0; nozzle < fittings->nozzle_count && afterburner_of(jet) > 0; nozzle++) {
            add_afterburner(sprites, jet, fittings->nozzles[nozzle], flicker);
        }
        if (jet->firing) {
            sprites_glow(sprites, cast_place_m(jet, fittings->muzzle_m),
                         MUZZLE_FLASH_RADIUS_M * mix(0.5F, 1, flicker),
                         tint_light(COLOUR_FLASH, 1));
        }
    }
}
