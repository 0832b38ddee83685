/* Draws airframes, and the flames of their engines and guns. */
#ifndef CLIENT_RENDER_JETS_H
#define CLIENT_RENDER_JETS_H

#include "client/render/cast.h"
#include "client/render/fittings.h"
#include "client/render/loft.h"
#include "client/render/sprites.h"

typedef struct Skin {
    Geometry geometry;
    GLsizei index_count;
} Skin;

typedef struct Jets {
    GLuint program;
    const Catalog *catalog; /* whose aircraft these are */
    Skin skins[AIRCRAFT_MAX][DETAIL_COUNT];
    Fittings fittings[AIRCRAFT_MAX];
} Jets;

bool jets_load(Jets *jets, Error *error);
bool jets_loft(Jets *jets, const Catalog *catalog, Error *error);
void jets_draw(const Jets *jets, const Cast *cast, const Camera *camera);
void jets_add_flames(const Jets *jets, const Cast *cast, Sprites *sprites, float time_s);

#endif
