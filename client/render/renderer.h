/* Draws the world of a scene. Needs a current OpenGL 3.3 context from first to last. */
#ifndef CLIENT_RENDER_RENDERER_H
#define CLIENT_RENDER_RENDERER_H

#include "client/scene/camera.h"
#include "client/scene/scene.h"
#include "client/settings/preferences.h"
#include "common/sys/error.h"

typedef struct Renderer Renderer;

/* NULL on failure. */
Renderer *renderer_create(Error *error);
void renderer_destroy(Renderer *renderer);

/* Call it before each frame. It costs nothing while the quality stays the same. */
bool renderer_apply(Renderer *renderer, const Preferences *preferences, Error *error);

/* Call it with a scene's catalog before drawing the scene. It costs nothing for the one in use. */
bool renderer_use_catalog(Renderer *renderer, const Catalog *catalog, Error *error);

/* Drops the smoke and the catalog of earlier scenes, for when another clock and match follow. */
void renderer_forget(Renderer *renderer);

/* Fills the viewport. */
void renderer_draw(Renderer *renderer, const Scene *scene, const Camera *camera, float aspect);

#endif
