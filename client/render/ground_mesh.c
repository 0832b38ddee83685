#include "client/render/ground_mesh.h"

enum {
    COARSEST_STRIDE = 1 << (GROUND_LEVELS - 1),
};

/* A patch's diagonal must fit between the end of one level's slide and the start of the next. */
#define PATCH_DIAGONAL_CELLS (1.5F * GROUND_PATCH_CELLS)

static float reach_m(const Terrain *terrain, float reach_cells, int stride)
{
    return reach_cells * (float)stride * terrain->cell_m;
}

static vec3s point_m(const Terrain *terrain, int column, int row)
{
    return vec3_of(terrain_line_m(terrain, column), terrain_line_m(terrain, row),
                   (float)terrain->heights[row][column] / TERRAIN_STEPS_PER_M);
}

GroundVertex ground_mesh_vertex(const Terrain *terrain, float reach_cells, uint32_t index)
{
    const int column = (int)(index % GROUND_SIDE);
    const int row = (int)(index / GROUND_SIDE);

    int stride = 1;
    while (stride < COARSEST_STRIDE && column % (2 * stride) == 0 && row % (2 * stride) == 0) {
        stride *= 2;
    }
    const int coarser = stride < COARSEST_STRIDE ? 2 * stride : stride;
    const float slide_begins_cells = (reach_cells + PATCH_DIAGONAL_CELLS) / 2;
    return (GroundVertex){
        .position_m = point_m(terrain, column, row),
        .merged_m = point_m(terrain, column - column % coarser, row - row % coarser),
        .slide_range_m = {{reach_m(terrain, slide_begins_cells, stride),
                           reach_m(terrain, reach_cells, stride)}},
    };
}

float ground_mesh_overhead_m(const Terrain *terrain, const Camera *camera)
{
    return greater(camera->eye_m.z - terrain->highest_m, 0);
}

typedef struct Patch {
    int column; /* of its south-west corner */
    int row;
    vec3s middle_m;
    vec3s half_size_m; /* from the sea to its summit */
} Patch;

static Patch patch_at(const Terrain *terrain, int column, int row)
{
    const int16_t *south = &terrain->summits[row / TERRAIN_TILE_CELLS][column / TERRAIN_TILE_CELLS];
    const int16_t *north =
        &terrain->summits[row / TERRAIN_TILE_CELLS + 1][column / TERRAIN_TILE_CELLS];
    const float summit = greater(greater(south[0], south[1]), greater(north[0], north[1]));
    const float half_height_m = summit / TERRAIN_STEPS_PER_M / 2;
    const float half_width_m = terrain->cell_m * GROUND_PATCH_CELLS / 2;
    return (Patch){
        .column = column,
        .row = row,
        .middle_m = vec3_of(terrain_line_m(terrain, column + GROUND_PATCH_CELLS / 2),
                            terrain_line_m(terrain, row + GROUND_PATCH_CELLS / 2), half_height_m),
        .half_size_m = vec3_of(half_width_m, half_width_m, half_height_m),
    };
}

static bool is_in_view(const Patch *patch, const Camera *camera, float aspect)
{
    const vec3s seen_m = camera_sees_m(camera, patch->middle_m);
    const float radius_m = glms_vec3_norm(patch->half_size_m);
    const float half_width = camera->half_height * aspect;
    return fabsf(seen_m.x) < seen_m.z * half_width + radius_m * hypotf(1, half_width) &&
           fabsf(seen_m.y) <
               seen_m.z * camera->half_height + radius_m * hypotf(1, camera->half_height);
}

static int level_of(const Patch *patch, const Terrain *terrain, float reach_cells,
                    const Camera *camera)
{
    const vec3s offset_m = glms_vec3_abs(glms_vec3_sub(patch->middle_m, camera->eye_m));
    const vec3s gap_m = vec3_of(greater(offset_m.x - patch->half_size_m.x, 0),
                                greater(offset_m.y - patch->half_size_m.y, 0),
                                ground_mesh_overhead_m(terrain, camera));

    int level = 0;
    while (level < GROUND_LEVELS - 1 &&
           glms_vec3_norm(gap_m) > reach_m(terrain, reach_cells, 1 << level)) {
        level++;
    }
    return level;
}

/* Cells are split as terrain_height_m splits them. */
int ground_mesh_pattern(int level, uint32_t indices[GROUND_PATCH_INDICES_MAX])
{
    const uint32_t east = 1U << (uint32_t)level;
    const uint32_t north = east * GROUND_SIDE;

    uint32_t *next = indices;
    for (uint32_t row = 0; row < GROUND_PATCH_CELLS; row += east) {
        for (uint32_t column = 0; column < GROUND_PATCH_CELLS; column += east) {
            const uint32_t corner = row * GROUND_SIDE + column;
            *next++ = corner;
            *next++ = corner + east;
            *next++ = corner + east + north;
            *next++ = corner;
            *next++ = corner + east + north;
            *next++ = corner + north;
        }
    }
    return (int)(next - indices);
}

/* Near land goes first, so that what it hides is never shaded. */
static int nth_along(int n, float forward)
{
    return GROUND_PATCH_CELLS * (forward > 0 ? n : GROUND_PATCHES_ACROSS - 1 - n);
}

int ground_mesh_select(const Terrain *terrain, float reach_cells, const Camera *camera,
                       float aspect, GroundPatch patches[GROUND_PATCHES])
{
    const vec3s forward = camera->axes.forward;
    const bool looks_along_rows = fabsf(forward.x) > fabsf(forward.y);

    int count = 0;
    for (int ahead = 0; ahead < GROUND_PATCHES_ACROSS; ahead++) {
        for (int aside = 0; aside < GROUND_PATCHES_ACROSS; aside++) {
            const Patch patch =
                patch_at(terrain, nth_along(looks_along_rows ? ahead : aside, forward.x),
                         nth_along(looks_along_rows ? aside : ahead, forward.y));
            if (patch.half_size_m.z > 0 && is_in_view(&patch, camera, aspect)) {
                patches[count++] = (GroundPatch){patch.row * GROUND_SIDE + patch.column,
                                                 level_of(&patch, terrain, reach_cells, camera)};
            }
        }
    }
    return count;
}
