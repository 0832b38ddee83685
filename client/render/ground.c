#include "client/render/ground.h"

#include "client/render/daylight.h"
#include "client/render/textures.h"

enum {
    RELIEF_UNIT = 2,
};

static const Attribute LAND_ATTRIBUTES[] = {
    {3, offsetof(GroundVertex, position_m)},
    {3, offsetof(GroundVertex, merged_m)},
    {2, offsetof(GroundVertex, slide_range_m)},
};

static const float SQUARE[][2] = {{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}};

bool ground_load(Ground *ground, Error *error)
{
    ground->relief_texture = gpu_texture(TERRAIN_CELLS, NULL);
    ground->shallows = gpu_geometry(sizeof SQUARE[0], &(Attribute){2, 0}, 1);
    ground->land = gpu_geometry(sizeof(GroundVertex), LAND_ATTRIBUTES, 3);
    gpu_indices(NULL, 0);
    return textures_bake_grain(&ground->grain, error) &&
           gpu_program(&ground->shallows_program, "shallows", error);
}

bool ground_set_fidelity(Ground *ground, Fidelity fidelity, Error *error)
{
    ground->reach_cells = fidelity.land_reach_cells;
    ground->is_built = false;
    textures_filter(ground->grain, fidelity);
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
    glUniform1i(glGetUniformLocation(program, "relief"), RELIEF_UNIT);
    glUniform1f(glGetUniformLocation(program, "half_width_m"),
                terrain_line_m(terrain, TERRAIN_CELLS));

    glActiveTexture(GL_TEXTURE0 + RELIEF_UNIT);
    glBindTexture(GL_TEXTURE_2D, ground->relief_texture);
    glActiveTexture(GL_TEXTURE0);
    glBindTexture(GL_TEXTURE_2D, ground->grain);
}

static void rebuild(Ground *ground, const Terrain *terrain)
{
    ground->is_built = true;
    ground->recipe = terrain->recipe;

    for (uint32_t i = 0; i < GROUND_VERTICES; i++) {
        ground->vertices[i] = ground_mesh_vertex(terrain, ground->reach_cells, i);
    }
    glBindBuffer(GL_ARRAY_BUFFER, ground->land.vertices);
    glBufferData(GL_ARRAY_BUFFER, sizeof ground->vertices, ground->vertices, GL_STATIC_DRAW);

    relief_bake(&ground->relief, terrain, daylight_of(terrain->recipe.seed).to_sun);
    glBindTexture(GL_TEXTURE_2D, ground->relief_texture);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, TERRAIN_CELLS, TERRAIN_CELLS, GL_RGBA, GL_UNSIGNED_BYTE,
                    ground->relief.texels);
}

void ground_draw_land(Ground *ground, const View *view, const Camera *camera, float aspect)
{
    const Terrain *terrain = view->terrain;
    if (terrain->highest_m <= 0) {
        return;
    }
    if (!ground->is_built || !terrain_recipes_match(ground->recipe, terrain->recipe)) {
        rebuild(ground, terrain);
    }

    use_program(ground, ground->land_program, terrain);
    set_paint(ground->land_program, &view->catalog->maps[terrain->recipe.map].paint);
    glUniform1f(glGetUniformLocation(ground->land_program, "overhead_m"),
                ground_mesh_overhead_m(terrain, camera));

    const size_t count =
        ground_mesh_select(terrain, ground->reach_cells, camera, aspect, ground->indices);
    glBindVertexArray(ground->land.layout);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(count * sizeof(uint32_t)), ground->indices,
                 GL_STREAM_DRAW);

    glEnable(GL_CULL_FACE);
    glEnable(GL_CLIP_DISTANCE0);
    glDrawElements(GL_TRIANGLES, (GLsizei)count, GL_UNSIGNED_INT, NULL);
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
