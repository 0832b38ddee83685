#include "client/render/sprites.h"

#include <stdlib.h>

#include "client/render/textures.h"

#define LIGHT_COVER 0.65F
#define UNSEEN_OPACITY 0.04F /* of a band's two ends together */

/* In radii from the eye. Near puffs would fill the screen many times over. */
#define PUFF_GONE_RADII 1.5F
#define PUFF_WHOLE_RADII 3.5F

static const vec2s CORNERS[SPRITE_CORNERS] = {{{-1, -1}}, {{1, -1}}, {{1, 1}}, {{-1, 1}}};
static const uint32_t TRIANGLES[SPRITE_INDICES] = {0, 1, 2, 0, 2, 3};

static Tint tint_scaled(Tint tint, float scale)
{
    return (Tint){
        {tint.raw[0] * scale, tint.raw[1] * scale, tint.raw[2] * scale, tint.raw[3] * scale}};
}

Tint tint_solid(Colour colour, float opacity)
{
    return tint_scaled((Tint){{colour.r, colour.g, colour.b, 1}}, opacity);
}

Tint tint_light(Colour colour, float brightness)
{
    return tint_scaled((Tint){{colour.r, colour.g, colour.b, LIGHT_COVER}}, brightness);
}

bool sprites_load(Sprites *sprites, Error *error)
{
    const Attribute attributes[] = {
        {3, offsetof(SpriteVertex, from_eye_m)},
        {2, offsetof(SpriteVertex, place)},
        {4, offsetof(SpriteVertex, tint)},
    };
    sprites->geometry = gpu_geometry(sizeof(SpriteVertex), attributes, 3);
    gpu_indices(NULL, 0);
    return gpu_rebuild_program(&sprites->program, "sprite", true, error) &&
           gpu_rebuild_program(&sprites->program_over_underlay, "sprite", false, error) &&
           textures_bake_pictures(&sprites->pictures, error);
}

void sprites_begin(Sprites *sprites, const Camera *camera, float aspect)
{
    sprites->camera = *camera;
    sprites->aspect = aspect;
    sprites->count = 0;
}

bool sprites_in_view(const Sprites *sprites, vec3s position_m, float radius_m)
{
    const vec3s seen_m = camera_sees_m(&sprites->camera, position_m);
    const float half_height_m = (seen_m.z + radius_m) * sprites->camera.half_height;
    return seen_m.z > -radius_m && fabsf(seen_m.y) - radius_m < half_height_m &&
           fabsf(seen_m.x) - radius_m < half_height_m * sprites->aspect;
}

float sprites_visible_radius_m(const Sprites *sprites, vec3s position_m, float radius_m,
                               float least_rad)
{
    return greater(radius_m, least_rad * glms_vec3_distance(position_m, sprites->camera.eye_m));
}

/* NULL if it would not be seen, or there is no room. */
static Sprite *next_sprite(Sprites *sprites, vec3s middle_m, float radius_m)
{
    if (sprites->count == SPRITES_MAX || !sprites_in_view(sprites, middle_m, radius_m)) {
        return NULL;
    }
    sprites->turns[sprites->count] =
        (SpriteTurn){glms_vec3_distance(middle_m, sprites->camera.eye_m), (uint32_t)sprites->count};
    return &sprites->gathered[sprites->count++];
}

/* `within` runs from -1 to 1 across the picture. */
static vec2s place_in(int picture, vec2s within)
{
    const int column = picture % PICTURES_ACROSS;
    const int row = picture / PICTURES_ACROSS;
    return (vec2s){{((float)column + (1 + within.x) / 2) / PICTURES_ACROSS,
                    ((float)row + (1 + within.y) / 2) / PICTURES_ACROSS}};
}

static int puff_picture(int variety)
{
    return PICTURE_PUFF + abs(variety % PUFF_PICTURES);
}

static void spread(Sprite *sprite, Knot from_eye, vec3s right, vec3s up, int picture)
{
    for (int i = 0; i < SPRITE_CORNERS; i++) {
        const vec3s beside_m =
            vec3_along(from_eye.position_m, right, CORNERS[i].x * from_eye.radius_m);
        sprite->corners[i] = (SpriteVertex){
            .from_eye_m = vec3_along(beside_m, up, CORNERS[i].y * from_eye.radius_m),
            .place = place_in(picture, CORNERS[i]),
            .tint = from_eye.tint,
        };
    }
}

/* Faces the eye with its top to the sky, so that it does not spin as the camera rolls. */
static void add_disc(Sprites *sprites, Knot disc, int picture)
{
    Sprite *sprite = next_sprite(sprites, disc.position_m, disc.radius_m);
    if (sprite == NULL) {
        return;
    }

    disc.position_m = glms_vec3_sub(disc.position_m, sprites->camera.eye_m);
    const vec3s right = vec3_unit(glms_vec3_cross(disc.position_m, vec3_of(0, 0, 1)));
    spread(sprite, disc, right, vec3_unit(glms_vec3_cross(right, disc.position_m)), picture);
}

void sprites_glow(Sprites *sprites, vec3s position_m, float radius_m, Tint tint)
{
    add_disc(sprites, (Knot){position_m, radius_m, tint}, PICTURE_GLOW);
}

void sprites_puff(Sprites *sprites, vec3s position_m, float radius_m, Tint tint, int variety)
{
    const float radii = glms_vec3_distance(position_m, sprites->camera.eye_m) / radius_m;
    const float share = ramp(radii, PUFF_GONE_RADII, PUFF_WHOLE_RADII);
    if (share > 0) {
        add_disc(sprites, (Knot){position_m, radius_m, tint_scaled(tint, share)},
                 puff_picture(variety));
    }
}

void sprites_stain(Sprites *sprites, vec3s position_m, float radius_m, Tint tint, int variety)
{
    Sprite *sprite = next_sprite(sprites, position_m, radius_m);
    if (sprite != NULL) {
        const Knot from_eye = {glms_vec3_sub(position_m, sprites->camera.eye_m), radius_m, tint};
        spread(sprite, from_eye, vec3_of(1, 0, 0), vec3_of(0, 1, 0), puff_picture(variety));
        sprites->turns[sprites->count - 1].distance_m = INFINITY;
    }
}

static Sprite *next_band(Sprites *sprites, Knot from, Knot to)
{
    if (from.tint.raw[3] + to.tint.raw[3] < UNSEEN_OPACITY) {
        return NULL;
    }
    const float half_length_m = glms_vec3_distance(from.position_m, to.position_m) / 2;
    return next_sprite(sprites, glms_vec3_center(from.position_m, to.position_m),
                       half_length_m + greater(from.radius_m, to.radius_m));
}

/* `rounding` is 1 to show the whole glow, and 0 to stretch its middle line. */
static void add_band(Sprites *sprites, Knot from, Knot to, float rounding)
{
    Sprite *sprite = next_band(sprites, from, to);
    if (sprite == NULL) {
        return;
    }

    const vec3s span_m = glms_vec3_sub(to.position_m, from.position_m);
    const vec3s middle_m = vec3_along(from.position_m, span_m, 0.5F);
    const vec3s sight = vec3_unit(glms_vec3_sub(middle_m, sprites->camera.eye_m));
    const vec3s across = vec3_unit(glms_vec3_cross(span_m, sight));
    const vec3s onward = glms_vec3_cross(sight, across);
    for (int i = 0; i < SPRITE_CORNERS; i++) {
        const Knot *knot = CORNERS[i].x < 0 ? &from : &to;
        const vec2s within = {{CORNERS[i].x * rounding, CORNERS[i].y}};
        const vec3s end_m = glms_vec3_sub(knot->position_m, sprites->camera.eye_m);
        const vec3s tip_m = vec3_along(end_m, onward, within.x * knot->radius_m);
        sprite->corners[i] = (SpriteVertex){
            .from_eye_m = vec3_along(tip_m, across, within.y * knot->radius_m),
            .place = place_in(PICTURE_GLOW, within),
            .tint = knot->tint,
        };
    }
}

void sprites_streak(Sprites *sprites, Knot from, Knot to)
{
    add_band(sprites, from, to, 1);
}

void sprites_ribbon(Sprites *sprites, Knot from, Knot to)
{
    add_band(sprites, from, to, 0);
}

void sprites_strip(Sprites *sprites, Knot from, vec3s from_across, Knot to, vec3s to_across)
{
    Sprite *sprite = next_band(sprites, from, to);
    for (int i = 0; i < SPRITE_CORNERS && sprite != NULL; i++) {
        const bool is_from = CORNERS[i].x < 0;
        const Knot *knot = is_from ? &from : &to;
        const vec3s end_m = glms_vec3_sub(knot->position_m, sprites->camera.eye_m);
        sprite->corners[i] = (SpriteVertex){
            .from_eye_m =
                vec3_along(end_m, is_from ? from_across : to_across, CORNERS[i].y * knot->radius_m),
            .place = place_in(PICTURE_GLOW, (vec2s){{0, 0}}),
            .tint = knot->tint,
        };
    }
}

static int farthest_first(const void *a, const void *b)
{
    const float a_m = ((const SpriteTurn *)a)->distance_m;
    const float b_m = ((const SpriteTurn *)b)->distance_m;
    return (a_m < b_m) - (a_m > b_m);
}

void sprites_draw(Sprites *sprites, bool is_over_underlay)
{
    const size_t count = (size_t)sprites->count;
    qsort(sprites->turns, count, sizeof(SpriteTurn), farthest_first);

    GLsizei index_count = 0;
    for (size_t turn = 0; turn < count; turn++) {
        for (int i = 0; i < SPRITE_INDICES; i++) {
            sprites->indices[index_count++] =
                SPRITE_CORNERS * sprites->turns[turn].sprite + TRIANGLES[i];
        }
    }

    glUseProgram(is_over_underlay ? sprites->program_over_underlay : sprites->program);
    gpu_bind(UNIT_MAIN, sprites->pictures);
    glBindVertexArray(sprites->geometry.layout);
    glBindBuffer(GL_ARRAY_BUFFER, sprites->geometry.vertices);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(count * sizeof(Sprite)), sprites->gathered,
                 GL_STREAM_DRAW);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, index_count * (GLsizeiptr)sizeof(uint32_t),
                 sprites->indices, GL_STREAM_DRAW);

    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    glDrawElements(GL_TRIANGLES, index_count, GL_UNSIGNED_INT, NULL);
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
    sprites->count = 0;
}
