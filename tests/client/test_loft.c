#include <string.h>

#include "client/render/fittings.h"
#include "client/render/loft.h"
#include "tests/support/flying.h"

static const Shape *f16_shape(void)
{
    return &test_catalog()->aircraft[catalog_find_aircraft(test_catalog(), "f16")].shape;
}

static vec3s extent_m(const Mesh *mesh)
{
    vec3s least = GLMS_VEC3_ZERO_INIT;
    vec3s most = GLMS_VEC3_ZERO_INIT;
    for (uint32_t i = 0; i < mesh->vertex_count; i++) {
        least = glms_vec3_minv(least, mesh->vertices[i].position_m);
        most = glms_vec3_maxv(most, mesh->vertices[i].position_m);
    }
    return glms_vec3_sub(most, least);
}

/* As measured from this point. Only for a closed skin is it the same from everywhere. */
static float volume_m3(const Mesh *mesh, vec3s from_m)
{
    float volume = 0;
    for (uint32_t i = 0; i < mesh->index_count; i += 3) {
        vec3s corners[3];
        for (uint32_t corner = 0; corner < 3; corner++) {
            corners[corner] =
                glms_vec3_sub(mesh->vertices[mesh->indices[i + corner]].position_m, from_m);
        }
        volume += glms_vec3_dot(corners[0], glms_vec3_cross(corners[1], corners[2])) / 6;
    }
    return volume;
}

static void randomise(void *target, FigureTable table, Rng *rng)
{
    for (size_t i = 0; i < table.count; i++) {
        const Figure *figure = &table.figures[i];
        const float choices[] = {figure->min, figure->max,
                                 rng_between(rng, figure->min, figure->max)};
        memcpy((char *)target + figure->offset, &choices[rng_below(rng, 3)], sizeof(float));
    }
}

/* As many parts as a file may have, with figures often at the ends of their ranges. */
static Shape largest_shape(Rng *rng)
{
    Shape shape = {.body_count = SHAPE_BODIES_MAX, .surface_count = SHAPE_SURFACES_MAX};
    for (int i = 0; i < SHAPE_BODIES_MAX; i++) {
        Body *body = &shape.bodies[i];
        *body =
            (Body){.kind = i % 2 ? PART_NOZZLE : PART_INTAKE, .section_count = SHAPE_SECTIONS_MAX};
        for (int section = 0; section < SHAPE_SECTIONS_MAX; section++) {
            randomise(&body->sections[section], SECTION_FIGURES, rng);
            body->sections[section].x_m = (float)-section;
        }
    }
    for (int i = 0; i < SHAPE_SURFACES_MAX; i++) {
        shape.surfaces[i].rib_count = SHAPE_RIBS_MAX;
        for (int rib = 0; rib < SHAPE_RIBS_MAX; rib++) {
            randomise(&shape.surfaces[i].ribs[rib], RIB_FIGURES, rng);
        }
    }
    return shape;
}

/* 15.06 m long with its probe, and 9.96 m across its missiles. */
TEST(the_f16_has_its_real_length_and_span_at_every_detail)
{
    for (Detail detail = 0; detail < DETAIL_COUNT; detail++) {
        Mesh mesh;
        assert_true(loft_mesh(&mesh, f16_shape(), detail));
        ASSERT_NEAR(extent_m(&mesh).x, 15.06F, 0.4F);
        ASSERT_NEAR(extent_m(&mesh).y, 9.96F, 0.2F);
        loft_free(&mesh);
    }
}

TEST(every_skin_is_closed_and_faces_outwards)
{
    for (int i = 0; i < test_catalog()->aircraft_count; i++) {
        Mesh mesh;
        assert_true(loft_mesh(&mesh, &test_catalog()->aircraft[i].shape, DETAIL_FINE));
        const float volume = volume_m3(&mesh, vec3_of(0, 0, 0));
        ASSERT_BETWEEN(volume, 20, 70);
        ASSERT_NEAR(volume_m3(&mesh, vec3_of(20, -30, 40)), volume, 0.05F);
        loft_free(&mesh);
    }
}

TEST(the_paint_colours_the_skin_and_not_the_nose_cone)
{
    Shape shape = *f16_shape();
    shape.paint = (JetPaint){.green = 1};
    Mesh mesh;
    assert_true(loft_mesh(&mesh, &shape, DETAIL_COARSE));

    uint32_t painted = 0;
    for (uint32_t i = 0; i < mesh.vertex_count; i++) {
        const MeshVertex *vertex = &mesh.vertices[i];
        const bool is_painted = glms_vec3_eqv(vertex->finish.colour, vec3_of(0, 1, 0));
        assert_false(is_painted && vertex->position_m.x > 6);
        painted += is_painted;
    }
    assert_true(painted > mesh.vertex_count / 3);
    loft_free(&mesh);
}

TEST(any_shape_that_a_file_may_hold_gives_a_finite_mesh)
{
    Rng rng = {1};
    for (int trial = 0; trial < 5; trial++) {
        const Shape shape = largest_shape(&rng);
        Mesh mesh;
        assert_true(loft_mesh(&mesh, &shape, DETAIL_FINE));
        for (uint32_t i = 0; i < mesh.vertex_count; i++) {
            ASSERT_BETWEEN(glms_vec3_norm(mesh.vertices[i].position_m), 0, 50);
            ASSERT_BETWEEN(glms_vec3_norm(mesh.vertices[i].normal), 0, 1.001F);
        }
        loft_free(&mesh);
    }
}

TEST(an_engine_off_the_centre_line_makes_a_pair)
{
    Shape twin = *f16_shape();
    assert_int_equal(fittings_of(&twin).nozzle_count, 1);

    for (int i = 0; i < twin.body_count; i++) {
        for (int section = 0; section < twin.bodies[i].section_count; section++) {
            twin.bodies[i].sections[section].y_m += 0.8F;
        }
    }
    const Fittings fittings = fittings_of(&twin);
    assert_int_equal(fittings.nozzle_count, 2);
    ASSERT_NEAR(fittings.nozzles[0].exit_m.y, 0.8F, 1e-4F);
    ASSERT_NEAR(fittings.nozzles[1].exit_m.y, -0.8F, 1e-4F);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_f16_has_its_real_length_and_span_at_every_detail),
        cmocka_unit_test(every_skin_is_closed_and_faces_outwards),
        cmocka_unit_test(the_paint_colours_the_skin_and_not_the_nose_cone),
        cmocka_unit_test(any_shape_that_a_file_may_hold_gives_a_finite_mesh),
        cmocka_unit_test(an_engine_off_the_centre_line_makes_a_pair),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
