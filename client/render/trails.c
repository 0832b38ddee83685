#include "client/render/trails.h"

#include <string.h>

#define MARK_EVERY_S 0.08
#define TRAIL_LIFE_S ((float)MARK_EVERY_S * (TRAIL_MARKS - 2))
#define BROKEN_AFTER_S 0.5     /* unseen for so long, a jet starts a new trail */
#define STRETCH_REACH_M 120.0F /* from one mark to anything that is drawn up to the next */

#define VAPOUR_BEGINS_G 3.5F
#define VAPOUR_FULL_G 7.5F
#define VAPOUR_OPACITY 0.5F
#define VAPOUR_RADIUS_M 0.1F
#define VAPOUR_SPREAD_M 0.9F
#define VAPOUR_LEAST_RAD 0.0013F
#define VAPOUR_CLEAR_WITHIN_M 10.0F /* of the eye */
#define VAPOUR_THICK_BEYOND_M 22.0F
#define VAPOUR_FADES_M 1400.0F
#define VAPOUR_GONE_M 2400.0F

#define SMOKE_BEGINS_HEALTH 0.95F
#define SMOKE_FULL_HEALTH 0.3F
#define SMOKE_OPACITY 0.7F
#define SMOKE_RADIUS_M 0.6F
#define SMOKE_SPREAD_M 7.0F
#define SMOKE_CLEAR_WITHIN_M 8.0F /* so that nobody is blinded by their own */
#define SMOKE_THICK_BEYOND_M 40.0F

static TrailMark mark_of(const Contact *jet, const Fittings *fittings, double time_s)
{
    const vec3s left_m = fittings->left_wingtip_m;
    const vec3s right_m = vec3_of(left_m.x, -left_m.y, left_m.z);
    const vec3s pull_mps2 = glms_vec3_add(jet->acceleration_mps2, vec3_of(0, 0, GRAVITY_MPS2));

    return (TrailMark){
        .time_s = time_s,
        .wingtips_m = {cast_place_m(jet, left_m), cast_place_m(jet, right_m)},
        .vapour = ramp(glms_vec3_norm(pull_mps2) / GRAVITY_MPS2, VAPOUR_BEGINS_G, VAPOUR_FULL_G),
        .smoke = ramp(jet->health, SMOKE_BEGINS_HEALTH, SMOKE_FULL_HEALTH),
    };
}

static void extend(Trail *trail, uint8_t life, TrailMark mark)
{
    if (trail->life != life || fabs(mark.time_s - trail->marks[0].time_s) > BROKEN_AFTER_S) {
        trail->life = life;
        trail->count = 0;
    }

    if (trail->count < 2 || trail->marks[0].time_s - trail->marks[1].time_s >= MARK_EVERY_S) {
        memmove(&trail->marks[1], &trail->marks[0], (TRAIL_MARKS - 1) * sizeof(TrailMark));
        trail->count += trail->count < TRAIL_MARKS;
    }
    trail->marks[0] = mark;
}

void trails_extend(Trails *trails, const Cast *cast, const Fittings *fittings, double time_s)
{
    for (int i = 0; i < cast->count; i++) {
        const Contact *jet = &cast->jets[i];
        extend(&trails->by_seat[jet->seat], jet->life,
               mark_of(jet, &fittings[jet->aircraft], time_s));
    }
}

/* From 0 when it is made to 1 when it is gone. Another scene's clock may have run ahead. */
static float age_of(const TrailMark *mark, double time_s)
{
    return ramp((float)fabs(time_s - mark->time_s), 0, TRAIL_LIFE_S);
}

static Knot vapour_knot(const Sprites *sprites, const TrailMark *mark, int side, double time_s)
{
    const float age = age_of(mark, time_s);
    const vec3s position_m = mark->wingtips_m[side];
    const float true_m = VAPOUR_RADIUS_M + VAPOUR_SPREAD_M * age;
    const float distance_m = glms_vec3_distance(position_m, sprites->camera.eye_m);
    const float drawn_m = greater(true_m, VAPOUR_LEAST_RAD * distance_m);

    const float opacity = VAPOUR_OPACITY * mark->vapour * (1 - age) * sqrtf(true_m / drawn_m) *
                          ramp(distance_m, VAPOUR_CLEAR_WITHIN_M, VAPOUR_THICK_BEYOND_M) *
                          ramp(distance_m, VAPOUR_GONE_M, VAPOUR_FADES_M);
    return (Knot){position_m, drawn_m, tint_solid(COLOUR_VAPOUR, opacity)};
}

static Knot smoke_knot(const Sprites *sprites, const TrailMark *mark, double time_s)
{
    const float age = age_of(mark, time_s);
    const vec3s position_m = glms_vec3_center(mark->wingtips_m[0], mark->wingtips_m[1]);
    const float distance_m = glms_vec3_distance(position_m, sprites->camera.eye_m);

    const float opacity = SMOKE_OPACITY * mark->smoke * (1 - age) *
                          ramp(distance_m, SMOKE_CLEAR_WITHIN_M, SMOKE_THICK_BEYOND_M);
    return (Knot){position_m, SMOKE_RADIUS_M + SMOKE_SPREAD_M * sqrtf(age),
                  tint_solid(COLOUR_SMOKE, opacity)};
}

static void add_stretch(Sprites *sprites, const TrailMark *from, const TrailMark *to, double time_s)
{
    const vec3s place_m = from->wingtips_m[0];
    if (!sprites_in_view(sprites, place_m, STRETCH_REACH_M)) {
        return;
    }

    const bool shows_vapour = from->vapour + to->vapour > 0 &&
                              glms_vec3_distance(place_m, sprites->camera.eye_m) < VAPOUR_GONE_M;
    for (int side = 0; side < 2 && shows_vapour; side++) {
        sprites_ribbon(sprites, vapour_knot(sprites, from, side, time_s),
                       vapour_knot(sprites, to, side, time_s));
    }
    if (from->smoke + to->smoke > 0) {
        sprites_ribbon(sprites, smoke_knot(sprites, from, time_s), smoke_knot(sprites, to, time_s));
    }
}

void trails_add(const Trails *trails, Sprites *sprites, double time_s)
{
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        const Trail *trail = &trails->by_seat[seat];
        for (int i = 1; i < trail->count && age_of(&trail->marks[i - 1], time_s) < 1; i++) {
            add_stretch(sprites, &trail->marks[i - 1], &trail->marks[i], time_s);
        }
    }
}
