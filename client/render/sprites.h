/* Everything soft: cloud, smoke, fire and tracers. Gathered over a frame and drawn far to near. */
#ifndef CLIENT_RENDER_SPRITES_H
#define CLIENT_RENDER_SPRITES_H

#include "client/render/gpu.h"
#include "client/render/palette.h"
#include "client/scene/camera.h"

enum {
    SPRITES_MAX = 8192, /* further ones are left out of the frame */
    SPRITE_CORNERS = 4,
    SPRITE_INDICES = 6,
};

/* A colour multiplied by its opacity. Make one with tint_solid or tint_light. */
typedef struct Tint {
    float raw[4];
} Tint;

typedef struct SpriteVertex {
    vec3s from_eye_m;
    vec2s place;
    Tint tint;
} SpriteVertex;

typedef struct Sprite {
    SpriteVertex corners[SPRITE_CORNERS];
} Sprite;

/* A sprite's place in the order of drawing. */
typedef struct SpriteTurn {
    float distance_m;
    uint32_t sprite;
} SpriteTurn;

typedef struct Sprites {
    GLuint program;
    GLuint program_over_underlay;
    GLuint pictures;
    Geometry geometry;

    float flashing; /* 1, or less for those whom flashes and flicker trouble */
    Camera camera;
    float aspect;
    int count;
    Sprite gathered[SPRITES_MAX];
    SpriteTurn turns[SPRITES_MAX];
    uint32_t indices[SPRITE_INDICES * SPRITES_MAX];
} Sprites;

/* One end of a streak or a ribbon. */
typedef struct Knot {
    vec3s position_m;
    float radius_m;
    Tint tint;
} Knot;

/* Hides what lies behind it. A puff with much more red than blue burns: it is lit from within. */
Tint tint_solid(Colour colour, float opacity);

/* Mostly adds to what lies behind it, and hides just enough to keep its hue on a bright sky. */
Tint tint_light(Colour colour, float brightness);

bool sprites_load(Sprites *sprites, Error *error);
void sprites_begin(Sprites *sprites, const Camera *camera, float aspect);

/* Whether any of this ball is in view. */
bool sprites_in_view(const Sprites *sprites, vec3s position_m, float radius_m);

/* The radius, or more where that would look smaller than `least_rad` from the eye. */
float sprites_visible_radius_m(const Sprites *sprites, vec3s position_m, float radius_m,
                               float least_rad);

void sprites_glow(Sprites *sprites, vec3s position_m, float radius_m, Tint tint);

/* Any `variety` picks one of the shapes. A puff thins away as the eye comes close. */
void sprites_puff(Sprites *sprites, vec3s position_m, float radius_m, Tint tint, int variety);

/* A puff that lies flat, under all the other sprites. */
void sprites_stain(Sprites *sprites, vec3s position_m, float radius_m, Tint tint, int variety);

/* A glow drawn out from one point to another. Seen end on, it is still a glow. */
void sprites_streak(Sprites *sprites, Knot from, Knot to);

/* A band with soft sides and square ends, so that pieces join. */
void sprites_ribbon(Sprites *sprites, Knot from, Knot to);

/* A ribbon that lies along these unit axes at its two ends, whichever way the eye is. */
void sprites_strip(Sprites *sprites, Knot from, vec3s from_across, Knot to, vec3s to_across);

/* Draws those gathered since the last time. */
void sprites_draw(Sprites *sprites, bool is_over_underlay);

#endif
