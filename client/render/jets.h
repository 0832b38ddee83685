/* Draws airframes, flying or wrecked. */
#ifndef CLIENT_RENDER_JETS_H
#define CLIENT_RENDER_JETS_H

#include "client/render/cast.h"
#include "client/render/fidelity.h"
#include "client/render/fittings.h"
#include "client/render/hinges.h"
#include "client/render/loft.h"
#include "client/render/sprites.h"
#include "client/scene/scene.h"

typedef struct Skin {
    Geometry geometry;
    GLsizei index_count;
} Skin;

typedef struct Jets {
    GLuint program;
    const Catalog *catalog; /* whose aircraft these are */
    Skin skins[AIRCRAFT_MAX][DETAIL_COUNT];
    Fittings fittings[AIRCRAFT_MAX];
    Hinges hinges;
    float fine_within_m;
    bool safe_colours;
} Jets;

/* Set a fidelity before drawing. */
bool jets_set_fidelity(Jets *jets, Fidelity fidelity, Error *error);
bool jets_loft(Jets *jets, const Catalog *catalog, Error *error);

/* Both see through the camera of the sprites. */
void jets_draw(Jets *jets, const Cast *cast, const Scene *scene, const Sprites *sprites);
void jets_draw_wrecks(const Jets *jets, const Effects *effects, const Sprites *sprites);

/* Marks the far ones. */
void jets_add_dots(Sprites *sprites, const Cast *cast);

#endif
