#include <stdlib.h>
#include <string.h>

#include "client/app/director.h"
#include "client/render/fidelity.h"
#include "client/render/ground_mesh.h"
#include "client/render/relief.h"
#include "tests/support/flying.h"
#include "tests/support/scenes.h"
#include "tests/support/terrains.h"

/* The least detail leaves the least room for sliding. */
#define REACH_CELLS (fidelity_of(QUALITY_LOW).land_reach_cells)

/* Where land.vert puts a vertex. */
static vec3s drawn_m(const Terrain *terrain, const Camera *camera, uint32_t index)
{
    const GroundVertex vertex = ground_mesh_vertex(terrain, REACH_CELLS, index);
    vec3s offset_m = glms_vec3_sub(vertex.position_m, camera->eye_m);
    offset_m.z = ground_mesh_overhead_m(terrain, camera);
    const float share =
        glm_smoothstep(vertex.slide_range_m.x, vertex.slide_range_m.y, glms_vec3_norm(offset_m));
    return share < 1 ? glms_vec3_lerp(vertex.position_m, vertex.merged_m, share) : vertex.merged_m;
}

static Camera camera_somewhere(const Terrain *terrain, float height_m, Rng *rng)
{
    const float heading_rad = rng_between(rng, 0, 6);
    return camera_cut((Shot){place_above_ground_m(terrain, height_m, rng),
                             vec3_of(cosf(heading_rad), sinf(heading_rad), 0), vec3_of(0, 0, 1),
                             0});
}

typedef struct Triangles {
    size_t corner_count;
    uint32_t corners[GROUND_PATCHES * GROUND_PATCH_INDICES_MAX];
} Triangles;

/* As OpenGL puts them together. Valid until the next call. */
static const Triangles *triangles_in_view(const Terrain *terrain, const Camera *camera,
                                          float aspect)
{
    static Triangles triangles;
    GroundPatch patches[GROUND_PATCHES];
    const int patch_count = ground_mesh_select(terrain, REACH_CELLS, camera, aspect, patches);

    triangles.corner_count = 0;
    for (int patch = 0; patch < patch_count; patch++) {
        uint32_t pattern[GROUND_PATCH_INDICES_MAX];
        const int length = ground_mesh_pattern(patches[patch].level, pattern);
        for (int i = 0; i < length; i++) {
            triangles.corners[triangles.corner_count++] =
                (uint32_t)patches[patch].first_vertex + pattern[i];
        }
    }
    return &triangles;
}

TEST(the_land_drawn_near_the_eye_is_the_land_that_jets_hit)
{
    const Terrain *terrain = terrain_of("canyons", 1, 12);
    Rng rng = {1};
    const Camera camera = camera_somewhere(terrain, 50, &rng);
    const Triangles *triangles = triangles_in_view(terrain, &camera, 2);
    const uint32_t *indices = triangles->corners;
    const size_t count = triangles->corner_count;

    const float exact_within_m = 28 * terrain->cell_m;
    assert_true(exact_within_m > 700);

    int near = 0;
    for (size_t first = 0; first < count; first += 3) {
        vec3s middle_m = glms_vec3_zero();
        for (size_t corner = first; corner < first + 3; corner++) {
            middle_m = vec3_along(middle_m, drawn_m(terrain, &camera, indices[corner]), 1.0F / 3);
        }
        if (middle_m.z > 0 && glms_vec3_distance(middle_m, camera.eye_m) < exact_within_m) {
            ASSERT_NEAR(middle_m.z, terrain_height_m(terrain, middle_m.x, middle_m.y), 0.05F);
            near++;
        }
    }
    assert_true(near > 500);
}

typedef struct Edge {
    vec3s from_m;
    vec3s to_m;
} Edge;

static int compare_edges(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(Edge));
}

/* A dry edge in view that no other triangle runs back along is the lip of a crack. */
static int count_lips(const Terrain *terrain, const Camera *camera)
{
    const Triangles *triangles = triangles_in_view(terrain, camera, 1);
    const uint32_t *indices = triangles->corners;
    const size_t count = triangles->corner_count;
    Edge *edges = test_calloc(count, sizeof *edges);
    for (size_t i = 0; i < count; i++) {
        edges[i] = (Edge){drawn_m(terrain, camera, indices[i]),
                          drawn_m(terrain, camera, indices[i - i % 3 + (i + 1) % 3])};
    }
    qsort(edges, count, sizeof *edges, compare_edges);

    int lips = 0;
    for (size_t i = 0; i < count; i++) {
        const vec3s seen_m = camera_sees_m(camera, edges[i].from_m);
        const bool is_shown = edges[i].from_m.z > 0 && greater(fabsf(seen_m.x), fabsf(seen_m.y)) <
                                                           seen_m.z * CAMERA_HALF_HEIGHT;
        const Edge back = {edges[i].to_m, edges[i].from_m};
        lips += is_shown && bsearch(&back, edges, count, sizeof back, compare_edges) == NULL;
    }
    test_free(edges);
    return lips;
}

TEST(levels_of_detail_meet_without_cracks)
{
    const Terrain *terrain = terrain_of("canyons", 1, 12);
    Rng rng = {1};
    for (int trial = 0; trial < 6; trial++) {
        const Camera camera = camera_somewhere(terrain, 50 + 500 * (float)trial, &rng);
        assert_int_equal(count_lips(terrain, &camera), 0);
    }
}

TEST(a_wall_shades_only_the_side_away_from_the_sun)
{
    static Terrain terrain = {.cell_m = 30};
    static Relief relief;
    const int wall = TERRAIN_CELLS / 2;
    for (int row = 0; row <= TERRAIN_CELLS; row++) {
        for (int column = wall; column < wall + 10; column++) {
            terrain.heights[row][column] = 600 * TERRAIN_STEPS_PER_M;
        }
    }
    terrain_survey(&terrain);
    relief_bake(&relief, &terrain, vec3_of(0.8F, 0, 0.6F));

    assert_int_equal(relief.texels[wall][wall - 10].sunlit, 0);
    assert_int_equal(relief.texels[wall][wall - 40].sunlit, UINT8_MAX);
    assert_int_equal(relief.texels[wall][wall + 12].sunlit, UINT8_MAX);
}

TEST(a_cloud_shades_the_land_away_from_the_sun_by_its_height_above_that_land)
{
    static Terrain plateau = {.cell_m = 30};
    static Relief relief;
    static const Cloudscape sky = {.count = 1, .clouds = {{{{0, 0, 1900}}, .size_m = 300}}};
    for (int row = 0; row <= TERRAIN_CELLS; row++) {
        for (int column = 0; column <= TERRAIN_CELLS; column++) {
            plateau.heights[row][column] = 1000 * TERRAIN_STEPS_PER_M;
        }
    }
    terrain_survey(&plateau);
    relief_bake(&relief, &plateau, vec3_of(0.8F, 0, 0.6F));
    relief_add_cloud_shadows(&relief, &plateau, &sky, vec3_of(0.8F, 0, 0.6F));

    const ReliefTexel *beneath = &relief.texels[TERRAIN_CELLS / 2][TERRAIN_CELLS / 2];
    const ptrdiff_t cells_to_shadow = 1200 / 30;
    assert_int_equal(beneath->sunlit, UINT8_MAX);
    assert_in_range(beneath[-cells_to_shadow].sunlit, 1, UINT8_MAX / 2);
    assert_int_equal(beneath[-2 * cells_to_shadow].sunlit, UINT8_MAX);
}

TEST(the_camera_stays_out_of_the_land_even_at_a_crash)
{
    Scene scene = scene_in_play();
    const Terrain *terrain = terrain_of("canyons", 1, 12);
    scene.view.terrain = terrain;

    Rng rng = {1};
    for (int trial = 0; trial < 100; trial++) {
        Director director = director_create();
        scene.view.self.flight =
            flight_level(place_above_ground_m(terrain, 1, &rng), rng_between(&rng, 0, 6), 230);
        for (int frame = 0; frame < 20; frame++) {
            scene.view.self.status = frame == 0 ? JET_FLYING : JET_WRECKED;
            director_update(&director, &scene, (Gaze){0}, 0.1F);
            const vec3s eye_m = director.camera.eye_m;
            ASSERT_BETWEEN(eye_m.z - terrain_height_m(terrain, eye_m.x, eye_m.y), 2, INFINITY);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_land_drawn_near_the_eye_is_the_land_that_jets_hit),
        cmocka_unit_test(levels_of_detail_meet_without_cracks),
        cmocka_unit_test(a_wall_shades_only_the_side_away_from_the_sun),
        cmocka_unit_test(a_cloud_shades_the_land_away_from_the_sun_by_its_height_above_that_land),
        cmocka_unit_test(the_camera_stays_out_of_the_land_even_at_a_crash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
