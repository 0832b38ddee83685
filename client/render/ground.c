#include "client/render/ground.h"

#include "client/render/daylight.h"
#include "client/render/textures.h"

static const Attribute LAND_ATTRIBUTES[] = {
    {3, offsetof(GroundVertex, position_m)},
    {3, offsetof(GroundVertex, merged_m)},
    {2, offsetof(GroundVertex, slide_range_m)},
};

static const float SQUARE[][2] = {{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}};

static void load_patterns(Ground *ground)
{
    uint32_t patterns[GROUND_LEVELS][GROUND_PATCH_INDICES_MAX] = {0};
    for (int level = 0; level < GROUND_LEVELS; level++) {
        ground->pattern_lengths[level] = ground_mesh_pattern(level, patterns[level]);
    }
    gpu_indices(patterns, sizeof patterns / sizeof(uint32_t));
}

bool ground_load(Ground *ground, Error *error)
{
    ground->relief_texture = gpu_texture(TERRAIN_CELLS, NULL);
    ground->shallows = gpu_geometry(sizeof SQUARE[0], &(Attribute){2, 0}, 1);
    ground->land = gpu_geometry(sizeof(GroundVertex), LAND_ATTRIBUTES, 3);
    load_patterns(ground);
    return textures_bake_grain(&ground->grain, error) &&
           gpu_program(&ground->shallows_program, "shallows", error);
}

bool ground_set_fidelity(Ground *ground, Fidelity fidelity, Error *error)
{
    ground->reach_cells = fidelity.land_reach_cells;
    ground->is_built = false;
    textures_filter(ground->grain, fidelity);
    if (fidelity.is_rich) {
        if (ground->crags == 0 && !textures_bake_crags(&ground->crags, error)) {
            return false;
        }
        textures_filter(ground->crags, fidelity);
    }
    return gpu_rebuild_program(&ground->land_program, "land", fidelity.is_rich, error);
}

static void set_paint(GLuint program, const Paint *paint)
{
    glUniform3fv(glGetUniformLocation(program, "shore"), 1, paint->shore.raw);
    glUniform3fv(glGetUniformLocation(program, "lowland"), 1, paint->lowland.raw);
    glUniform3fv(glGetUniformLocation(program, "highland"), 1, paint->highland.raw);
    glUniform3fv(glGetUniformLocation(program, "summit"), 1, paint->summit.raw);
    glUniform3fv(glGetUniformLocation(program, "cliff"), 1, paint->cliff.raw);
    glUniform1f(glGetUniformLocation(program, "highland_m"), paint->highland_m);
    glUniform1f(glGetUniformLocation(program, "summit_m"), paint->summit_m);
    glUniform1f(glGetUniformLocation(program, "strata"), paint->strata);
}

static void use_program(const Ground *ground, GLuint program, const Terrain *terrain)
{
    glUseProgram(program);
    glUniform1f(glGetUniformLocation(program, "half_width_m"),
                terrain_line_m(terrain, TERRAIN_CELLS));

    gpu_bind(UNIT_RELIEF, ground->relief_texture);
    gpu_bind(UNIT_CRAGS, ground->crags);
    gpu_bind(UNIT_MAIN, ground->grain);
}

static void rebuild(Ground *ground, const Terrain *terrain, const Cloudscape *clouds)
{
    ground->is_built = true;
    ground->recipe = terrain->recipe;

    for (uint32_t i = 0; i < GROUND_VERTICES; i++) {
        ground->vertices[i] = ground_mesh_vertex(terrain, ground->reach_cells, i);
    }
    glBindBuffer(GL_ARRAY_BUFFER, ground->land.vertices);
    glBufferData(GL_ARRAY_BUFFER, sizeof ground->vertices, ground->vertices, GL_STATIC_DRAW);

    const vec3s to_sun = daylight_of(terrain->recipe.seed).to_sun;
    relief_bake(&ground->relief, terrain, to_sun);
    relief_add_cloud_shadows(&ground->relief, terrain, clouds, to_sun);
    glBindTexture(GL_TEXTURE_2D, ground->relief_texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, TERRAIN_CELLS, TERRAIN_CELLS, GL_RGBA, GL_UNSIGNED_BYTE,
                    ground->relief.texels);
}

static void draw_patches(const Ground *ground, const GroundPatch *patches, int count)
{
    GLsizei lengths[GROUND_PATCHES];
    const void *patterns[GROUND_PATCHES];
    GLint first_vertices[GROUND_PATCHES];
    for (int i = 0; i < count; i++) {
        const size_t level = (size_t)patches[i].level;
        lengths[i] = ground->pattern_lengths[level];
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset as a pointer
        patterns[i] = (void *)(level * GROUND_PATCH_INDICES_MAX * sizeof(uint32_t));
        first_vertices[i] = patches[i].first_vertex;
    }

    glBindVertexArray(ground->land.layout);
    glMultiDrawElementsBaseVertex(GL_TRIANGLES, lengths, GL_UNSIGNED_INT, patterns, count,
                                  first_vertices);
}

void ground_draw_land(Ground *ground, const View *view, const Cloudscape *clouds,
                      const Camera *camera, float aspect)
{
    const Terrain *terrain = view->terrain;
    if (terrain->highest_m <= 0) {
        return;
    }
    if (!ground->is_built || !terrain_recipes_match(ground->recipe, terrain->recipe)) {
        rebuild(ground, terrain, clouds);
    }

    use_program(ground, ground->land_program, terrain);
    set_paint(ground->land_program, &view->catalog->maps[terrain->recipe.map].paint);
    glUniform1f(glGetUniformLocation(ground->land_program, "overhead_m"),
                ground_mesh_overhead_m(terrain, camera));

    GroundPatch patches[GROUND_PATCHES];
    const int count = ground_mesh_select(terrain, ground->reach_cells, camera, aspect, patches);

    glEnable(GL_CULL_FACE);
    glEnable(GL_CLIP_DISTANCE0);
    draw_patches(ground, patches, count);
    glDisable(GL_CLIP_DISTANCE0);
    glDisable(GL_CULL_FACE);
}

void ground_draw_shallows(const Ground *ground, const View *view)
{
    if (view->terrain->highest_m > 0) {
        use_program(ground, ground->shallows_program, view->terrain);
        gpu_stream(ground->shallows, SQUARE, sizeof SQUARE[0], sizeof SQUARE / sizeof SQUARE[0]);
    }
}
