#include "client/render/renderer.h"

#include <stdlib.h>

#include "client/render/backdrop.h"
#include "client/render/banners.h"
#include "client/render/bursts.h"
#include "client/render/ground.h"
#include "client/render/gunfire.h"
#include "client/render/jets.h"
#include "client/render/plumes.h"
#include "client/render/trails.h"
#include "client/render/weather.h"

/* Animation time wraps here to stay precise as a float. The waves drift a whole tile by then. */
#define ANIMATION_PERIOD_S 1280.0

/* The uniform block of common.glsl, in its std140 layout. */
typedef struct FrameBlock {
    mat4s to_clip;
    vec3s eye_m;
    float time_s;
    vec3s to_sun;
    float visibility_m;
    vec3s haze_colour;
} FrameBlock;

struct Renderer {
    GLuint frame_block;
    Backdrop backdrop;
    Ground ground;
    Jets jets;
    Sprites sprites;
    Trails trails;
    Plumes plumes;
    Cast cast;
};

Renderer *renderer_create(Error *error)
{
    Renderer *renderer = calloc(1, sizeof *renderer);
    if (renderer == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }

    if (!backdrop_load(&renderer->backdrop, error) ||
        !ground_load(&renderer->ground, renderer->backdrop.noise, error) ||
        !jets_load(&renderer->jets, error) || !sprites_load(&renderer->sprites, error)) {
        free(renderer);
        return NULL;
    }
    glGenBuffers(1, &renderer->frame_block);
    return renderer;
}

void renderer_destroy(Renderer *renderer)
{
    free(renderer);
}

bool renderer_use_catalog(Renderer *renderer, const Catalog *catalog, Error *error)
{
    return renderer->jets.catalog == catalog || jets_loft(&renderer->jets, catalog, error);
}

static float animation_time_s(const Scene *scene)
{
    return scene == NULL ? 0 : (float)fmod(scene->time_s, ANIMATION_PERIOD_S);
}

static void share_frame(const Renderer *renderer, const Camera *camera, float aspect, float time_s)
{
    const FrameBlock block = {
        .to_clip = camera_to_clip(camera, aspect),
        .eye_m = camera->eye_m,
        .time_s = time_s,
        .to_sun = WEATHER_FAIR.to_sun,
        .visibility_m = WEATHER_FAIR.visibility_m,
        .haze_colour = WEATHER_FAIR.haze_colour,
    };
    glBindBufferBase(GL_UNIFORM_BUFFER, GPU_FRAME_BINDING, renderer->frame_block);
    glBufferData(GL_UNIFORM_BUFFER, sizeof block, &block, GL_STREAM_DRAW);
}

/* Sea and sky fill only the pixels that the land has left. */
static void draw_scenery(Renderer *renderer, const Scene *scene, const Camera *camera, float aspect)
{
    if (scene != NULL) {
        ground_draw_land(&renderer->ground, &scene->view, camera, aspect);
    }

    glDepthMask(GL_FALSE);
    backdrop_draw(&renderer->backdrop);
    if (scene != NULL) {
        glEnable(GL_BLEND);
        ground_draw_shallows(&renderer->ground, &scene->view);
        glDisable(GL_BLEND);
    }
    glDepthMask(GL_TRUE);
}

/* Draws what is solid and gathers what is soft, the most telling first in case room runs out. */
static void stage_fight(Renderer *renderer, const Scene *scene, const Camera *camera)
{
    Sprites *sprites = &renderer->sprites;
    cast_gather(&renderer->cast, &scene->view);

    glEnable(GL_CULL_FACE);
    jets_draw(&renderer->jets, &renderer->cast, camera);
    glDisable(GL_CULL_FACE);

    banners_add(sprites, &scene->view, animation_time_s(scene));
    plumes_extend(&renderer->plumes, &scene->view, scene->time_s);
    plumes_add(&renderer->plumes, &scene->view, sprites, scene->time_s);
    bursts_add(sprites, &scene->effects);
    gunfire_add(sprites, &scene->effects);
    jets_add_flames(&renderer->jets, &renderer->cast, sprites, animation_time_s(scene));
    trails_extend(&renderer->trails, &renderer->cast, renderer->jets.fittings, scene->time_s);
    trails_add(&renderer->trails, sprites, scene->time_s);
    if (scene->view.self.status == JET_FLYING) {
        weather_add_motes(sprites, scene->view.self.flight.velocity_mps);
    }
}

void renderer_draw(Renderer *renderer, const Scene *scene, const Camera *camera, float aspect)
{
    share_frame(renderer, camera, aspect, animation_time_s(scene));
    glDisable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glClear(GL_DEPTH_BUFFER_BIT);
    glEnable(GL_DEPTH_TEST);
    draw_scenery(renderer, scene, camera, aspect);

    sprites_begin(&renderer->sprites, camera, aspect);
    weather_add_sun(&renderer->sprites, &WEATHER_FAIR);
    weather_add_clouds(&renderer->sprites, scene == NULL ? NULL : scene->view.terrain);
    if (scene != NULL) {
        stage_fight(renderer, scene, camera);
    }

    glEnable(GL_BLEND);
    glDepthMask(GL_FALSE);
    sprites_draw(&renderer->sprites);
    glDepthMask(GL_TRUE);
    glDisable(GL_DEPTH_TEST);
}
