#include "client/render/renderer.h"

#include <stdlib.h>
#include <string.h>

#include "client/render/backdrop.h"
#include "client/render/banners.h"
#include "client/render/bursts.h"
#include "client/render/clouds.h"
#include "client/render/flames.h"
#include "client/render/governor.h"
#include "client/render/ground.h"
#include "client/render/gunfire.h"
#include "client/render/jets.h"
#include "client/render/paths.h"
#include "client/render/plumes.h"
#include "client/render/rings.h"
#include "client/render/trails.h"
#include "client/render/underlay.h"
#include "client/render/weather.h"

/* Animation time wraps here to stay precise as a float. The waves drift a whole tile by then. */
#define ANIMATION_PERIOD_S 1280.0

#define CALM_FLASHING 0.25F

/* How much of the world a cloud hides at its thickest, and its shade from within. */
#define MIST_OPACITY 0.86F
#define MIST_SHADE 0.92F

/* The uniform block of common.glsl, in its std140 layout. */
typedef struct FrameBlock {
    mat4s to_clip;
    vec3s eye_m;
    float time_s;
    vec3s to_sun;
    float visibility_m;
    vec3s haze_colour;
    float mist;
    vec4s sun_colour; /* from here on the fourth number is padding */
    vec4s ambient_colour;
    vec4s glare_colour;
    vec4s zenith_colour;
    vec4s low_sky_colour;
    vec4s deep_sea_colour;
    vec4s far_sea_colour;
    vec4s cloud_colour;
    vec4s screen_px; /* only the first two count */
} FrameBlock;

struct Renderer {
    GLuint frame_block;
    Quality quality;
    bool safe_colours;
    Governor governor;
    Underlay underlay;
    Cloudscape cloudscape;
    Backdrop backdrop;
    Ground ground;
    Jets jets;
    Sprites sprites;
    Trails trails;
    Plumes plumes;
    Cast cast;
};

static bool set_quality(Renderer *renderer, Quality quality, Error *error)
{
    const Fidelity fidelity = fidelity_of(quality);
    renderer->quality = quality;
    return backdrop_set_fidelity(&renderer->backdrop, fidelity, error) &&
           ground_set_fidelity(&renderer->ground, fidelity, error) &&
           jets_set_fidelity(&renderer->jets, fidelity, error);
}

Renderer *renderer_create(Error *error)
{
    Renderer *renderer = calloc(1, sizeof *renderer);
    if (renderer == NULL) {
        error_set(error, "out of memory");
        return NULL;
    }

    if (!backdrop_load(&renderer->backdrop, error) || !ground_load(&renderer->ground, error) ||
        !underlay_load(&renderer->underlay, error) || !sprites_load(&renderer->sprites, error) ||
        !set_quality(renderer, QUALITY_LOW, error)) {
        free(renderer);
        return NULL;
    }
    renderer->sprites.flashing = 1;
    renderer->governor = governor_create();
    glGenBuffers(1, &renderer->frame_block);
    return renderer;
}

void renderer_destroy(Renderer *renderer)
{
    free(renderer);
}

bool renderer_apply(Renderer *renderer, const Preferences *preferences, Error *error)
{
    renderer->safe_colours = preferences->safe_colours;
    renderer->jets.safe_colours = preferences->safe_colours;
    renderer->sprites.flashing = preferences->less_flashing ? CALM_FLASHING : 1;
    return renderer->quality == preferences->quality ||
           set_quality(renderer, preferences->quality, error);
}

bool renderer_use_catalog(Renderer *renderer, const Catalog *catalog, Error *error)
{
    return renderer->jets.catalog == catalog || jets_loft(&renderer->jets, catalog, error);
}

void renderer_forget(Renderer *renderer)
{
    renderer->jets.catalog = NULL;
    memset(&renderer->trails, 0, sizeof renderer->trails);
    memset(&renderer->plumes, 0, sizeof renderer->plumes);
}

static float animation_time_s(const Scene *scene)
{
    return (float)fmod(scene->time_s, ANIMATION_PERIOD_S);
}

static FrameBlock lit_frame(const Daylight *light, float mist)
{
    const vec3s mist_colour = glms_vec3_scale(light->cloud, MIST_SHADE);
    return (FrameBlock){
        .to_sun = light->to_sun,
        .visibility_m = light->visibility_m,
        .haze_colour = glms_vec3_lerp(light->haze, mist_colour, mist),
        .mist = MIST_OPACITY * mist,
        .sun_colour = glms_vec4(light->sun, 0),
        .ambient_colour = glms_vec4(light->ambient, 0),
        .glare_colour = glms_vec4(light->glare, 0),
        .zenith_colour = glms_vec4(light->zenith, 0),
        .low_sky_colour = glms_vec4(light->low_sky, 0),
        .deep_sea_colour = glms_vec4(light->deep_sea, 0),
        .far_sea_colour = glms_vec4(light->far_sea, 0),
        .cloud_colour = glms_vec4(light->cloud, 0),
    };
}

static vec4s viewport_size_px(void)
{
    vec4s viewport_px;
    glGetFloatv(GL_VIEWPORT, viewport_px.raw);
    return (vec4s){{viewport_px.z, viewport_px.w, 0, 0}};
}

static void share_frame(const Renderer *renderer, const FrameBlock *block)
{
    glBindBufferBase(GL_UNIFORM_BUFFER, GPU_FRAME_BINDING, renderer->frame_block);
    glBufferData(GL_UNIFORM_BUFFER, sizeof *block, block, GL_STREAM_DRAW);
}

/* Sea and sky fill only the pixels that the land has left. */
static void draw_scenery(Renderer *renderer, const Scene *scene, const Camera *camera, float aspect)
{
    ground_draw_land(&renderer->ground, &scene->view, &renderer->cloudscape, camera, aspect);

    glDepthMask(GL_FALSE);
    backdrop_draw(&renderer->backdrop);
    glEnable(GL_BLEND);
    ground_draw_shallows(&renderer->ground, &scene->view);
    glDisable(GL_BLEND);
    glDepthMask(GL_TRUE);
}

static void gather_weather(Renderer *renderer, const Daylight *light, float mist)
{
    Sprites *sprites = &renderer->sprites;
    weather_add_sun(sprites, light);
    clouds_add_shadows(sprites, &renderer->cloudscape, light);
    clouds_add(sprites, &renderer->cloudscape, light);
    weather_add_wisps(sprites, glms_vec4(light->cloud, 1), mist);
}

/* Draws what is solid and gathers what is soft, the most telling first in case room runs out. */
static void stage_fight(Renderer *renderer, const Scene *scene)
{
    Sprites *sprites = &renderer->sprites;
    cast_gather(&renderer->cast, &scene->view);

    glEnable(GL_CULL_FACE);
    jets_draw(&renderer->jets, &renderer->cast, scene, sprites);
    jets_draw_wrecks(&renderer->jets, &scene->effects, sprites);
    glDisable(GL_CULL_FACE);

    jets_add_dots(sprites, &renderer->cast);
    banners_add(sprites, &scene->view, renderer->safe_colours, animation_time_s(scene));
    rings_add(sprites, &scene->tuition);
    plumes_extend(&renderer->plumes, &scene->view, scene->time_s);
    plumes_add(&renderer->plumes, &scene->view, sprites, scene->time_s);
    bursts_add(sprites, &scene->effects);
    gunfire_add(sprites, &scene->effects);
    flames_add(sprites, &renderer->cast, renderer->jets.fittings, animation_time_s(scene));
    flames_add_wrecks(sprites, &scene->effects);
    trails_extend(&renderer->trails, &renderer->cast, renderer->jets.fittings, scene->time_s);
    trails_add(&renderer->trails, sprites, scene->time_s);
    paths_add(sprites, scene, renderer->safe_colours);
    if (scene->view.self.status == JET_FLYING) {
        weather_add_motes(sprites, scene->view.self.flight.velocity_mps);
    }
}

void renderer_draw(Renderer *renderer, const Scene *scene, const Camera *camera, float aspect)
{
    const Daylight light = daylight_of(scene->view.terrain->recipe.seed);
    cloudscape_fit(&renderer->cloudscape, scene->view.terrain);
    const float mist = cloudscape_mist(&renderer->cloudscape, camera->eye_m);

    FrameBlock block = lit_frame(&light, mist);
    block.to_clip = camera_to_clip(camera, aspect);
    block.eye_m = camera->eye_m;
    block.time_s = animation_time_s(scene);
    block.screen_px = viewport_size_px();
    share_frame(renderer, &block);

    glDisable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glEnable(GL_DEPTH_TEST);
    sprites_begin(&renderer->sprites, camera, aspect);
    gather_weather(renderer, &light, mist);

    const bool is_rich = fidelity_of(renderer->quality).is_rich;
    if (is_rich) {
        glClear(GL_DEPTH_BUFFER_BIT);
        draw_scenery(renderer, scene, camera, aspect);
    } else {
        governor_count_frame(&renderer->governor, scene->time_s / (double)scene_speed(scene));
        underlay_begin(&renderer->underlay, renderer->governor.scale);
        draw_scenery(renderer, scene, camera, aspect);
        sprites_draw(&renderer->sprites, false);
        underlay_end(&renderer->underlay);
    }

    stage_fight(renderer, scene);
    sprites_draw(&renderer->sprites, !is_rich);
    glDisable(GL_DEPTH_TEST);
    glEnable(GL_BLEND);
}
