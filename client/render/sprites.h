/* Everything soft: cloud, smoke, fire and tracers. Gathered over a frame and drawn far to near. */
#ifndef CLIENT_RENDER_SPRITES_H
#define CLIENT_RENDER_SPRITES_H

#include "client/render/camera.h"
#include "client/render/gpu.h"
#include "client/render/palette.h"

enum {
    SPRITES_MAX = 8192, /* further ones are left out of the frame */
    SPRITE_CORNERS = 4,
    SPRITE_VERTICES = 6,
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
    float depth_m;
    SpriteVertex corners[SPRITE_CORNERS];
} Sprite;

typedef struct Sprites {
    GLuint program;
    GLuint pictures;
    Geometry geometry;

    float flashing; /* 1, or less for those whom flashes and flicker trouble */
    Camera camera;
    float aspect;
    int count;
    Sprite gathered[SPRITES_MAX];
    SpriteVertex vertices[SPRITE_VERTICES * SPRITES_MAX];
} Sprites;

/* One end of a streak or a ribbon. */
typedef struct Knot {
    vec3s position_m;
    float radius_m;
    Tint tint;
} Knot;

/* Hides what lies behind it. */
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

/* A glow drawn out from one point to another. Seen end on, it is still a glow. */
void sprites_streak(Sprites *sprites, Knot from, Knot to);

/* A band with soft sides and square ends, so that pieces join. */
void sprites_ribbon(Sprites *sprites, Knot from, Knot to);

void sprites_draw(Sprites *sprites);

#endif
