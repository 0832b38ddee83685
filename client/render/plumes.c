#include "client/render/plumes.h"

#include <string.h>

#define MARK_EVERY_S 0.1
#define PLUME_LIFE_S ((float)MARK_EVERY_S * (PLUME_MARKS - 2))
#define BROKEN_AFTER_S 0.5 /* unseen for so long, a missile starts a new plume */

#define COASTING_THICKNESS 0.35F /* a real one leaves none, but it must be seen to be dodged */
#define SMOKE_OPACITY 0.9F
#define SMOKE_RADIUS_M 0.4F
#define SMOKE_SPREAD_M 6.0F
#define SMOKE_LEAST_RAD 0.0028F
#define SMOKE_CLEAR_WITHIN_M 12.0F /* of the eye */
#define SMOKE_THICK_BEYOND_M 60.0F

#define BODY_LENGTH_M 3.0F
#define BODY_RADIUS_M 0.22F
#define BODY_LEAST_RAD 0.003F
#define FLAME_LENGTH_M 7.0F
#define FLAME_RADIUS_M 0.9F
#define FLAME_LEAST_RAD 0.009F

static void extend(Plume *plume, uint8_t serial, PlumeMark mark)
{
    if (plume->serial != serial || fabs(mark.time_s - plume->marks[0].time_s) > BROKEN_AFTER_S) {
        plume->serial = serial;
        plume->count = 0;
    }

    if (plume->count < 2 || plume->marks[0].time_s - plume->marks[1].time_s >= MARK_EVERY_S) {
        memmove(&plume->marks[1], &plume->marks[0], (PLUME_MARKS - 1) * sizeof(PlumeMark));
        plume->count += plume->count < PLUME_MARKS;
    }
    plume->marks[0] = mark;
}

void plumes_extend(Plumes *plumes, const View *view, double time_s)
{
    for (int i = 0; i < view->missile_count; i++) {
        const MissileContact *missile = &view->missiles[i];
        const PlumeMark mark = {time_s, missile->motion.position_m,
                                missile->is_burning ? 1 : COASTING_THICKNESS};
        if (!missile->has_ended) {
            extend(&plumes->by_rail[missile->shooter][missile->rail], missile->serial, mark);
        }
    }
}

static Knot smoke_knot(const Sprites *sprites, const PlumeMark *mark, double time_s)
{
    const float age = ramp((float)(time_s - mark->time_s), 0, PLUME_LIFE_S);
    const float radius_m = SMOKE_RADIUS_M + SMOKE_SPREAD_M * mark->thickness * sqrtf(age);
    const float distance_m = glms_vec3_distance(mark->position_m, sprites->camera.eye_m);
    const float opacity = SMOKE_OPACITY * mark->thickness * (1 - age) *
                          ramp(distance_m, SMOKE_CLEAR_WITHIN_M, SMOKE_THICK_BEYOND_M);

    return (Knot){
        mark->position_m,
        sprites_visible_radius_m(sprites, mark->position_m, radius_m, SMOKE_LEAST_RAD),
        tint_solid(COLOUR_VAPOUR, opacity),
    };
}

static void add_smoke(Sprites *sprites, const Plume *plume, double time_s)
{
    /* A mark from the future was left by another scene. */
    if (plume->marks[0].time_s > time_s) {
        return;
    }
    for (int i = 1; i < plume->count && (float)(time_s - plume->marks[i - 1].time_s) < PLUME_LIFE_S;
         i++) {
        sprites_ribbon(sprites, smoke_knot(sprites, &plume->marks[i - 1], time_s),
                       smoke_knot(sprites, &plume->marks[i], time_s));
    }
}

static void add_missile(Sprites *sprites, const MissileContact *missile)
{
    const vec3s tail_m = missile->motion.position_m;
    const vec3s forward = vec3_unit(missile->motion.velocity_mps);
    const float body_m = sprites_visible_radius_m(sprites, tail_m, BODY_RADIUS_M, BODY_LEAST_RAD);
    const Tint steel = tint_solid(COLOUR_SMOKE, 1);
    sprites_streak(sprites, (Knot){tail_m, body_m, steel},
                   (Knot){vec3_along(tail_m, forward, BODY_LENGTH_M), body_m, steel});
    if (!missile->is_burning) {
        return;
    }

    const float flame_m =
        sprites_visible_radius_m(sprites, tail_m, FLAME_RADIUS_M, FLAME_LEAST_RAD);
    const vec3s tip_m = vec3_along(tail_m, forward, -FLAME_LENGTH_M);
    sprites_streak(sprites, (Knot){tail_m, flame_m, tint_light(COLOUR_FLASH, 1.8F)},
                   (Knot){tip_m, flame_m, tint_light(COLOUR_FIRE, 1.2F)});
}

void plumes_add(const Plumes *plumes, const View *view, Sprites *sprites, double time_s)
{
    for (int i = 0; i < view->missile_count; i++) {
        if (!view->missiles[i].has_ended) {
            add_missile(sprites, &view->missiles[i]);
        }
    }

    for (int seat = 0; seat < SEATS_MAX; seat++) {
        for (int rail = 0; rail < MISSILES_PER_SEAT; rail++) {
            add_smoke(sprites, &plumes->by_rail[seat][rail], time_s);
        }
    }
}
