#include "client/render/banners.h"

#include "client/render/all_eyes.h"

#define BEAM_RADIUS_M 14.0F
#define BEAM_LEAST_RAD 0.006F
#define BEAM_HEIGHT_M 2500.0F
#define HOOP_RADIUS_M 4.0F
#define HOOP_LEAST_RAD 0.003F

#define CLOTH_SIZE_M 50.0F
#define CLOTH_LEAST_RAD 0.016F
#define CLOTH_CLEAR_WITHIN_M 40.0F /* of the eye, so that nobody flies into it blind */
#define CLOTH_WHOLE_BEYOND_M 200.0F
#define WAVE_RADPS 5.0F
#define WAVE_RAD_ALONG 7.0F

#define STREAMER_LENGTH_S 0.5F /* of the carrier's flight */
#define STREAMER_RADIUS_M 2.5F
#define STREAMER_LEAST_RAD 0.008F
#define HALO_RADIUS_M 12.0F
#define HALO_LEAST_RAD 0.025F

enum {
    HOOP_PIECES = 40,
    CLOTH_PIECES = 8,
    CLOTH_STRIPES = 5,
};

static const vec3s SKYWARD = {{0, 0, 1}};

static Knot knot_at(const Sprites *sprites, vec3s position_m, float radius_m, float least_rad,
                    Tint tint)
{
    return (Knot){position_m, sprites_visible_radius_m(sprites, position_m, radius_m, least_rad),
                  tint};
}

/* Level, and to the right as the eye sees this point. */
static vec3s right_at(const Sprites *sprites, vec3s position_m)
{
    return vec3_unit(glms_vec3_cross(glms_vec3_sub(position_m, sprites->camera.eye_m), SKYWARD));
}

void banners_add_hoop(Sprites *sprites, vec3s centre_m, float radius_m, Tint tint)
{
    const vec3s right = right_at(sprites, centre_m);
    const vec3s up =
        vec3_unit(glms_vec3_cross(right, glms_vec3_sub(centre_m, sprites->camera.eye_m)));

    Knot previous = {0};
    for (int piece = 0; piece <= HOOP_PIECES; piece++) {
        const float angle_rad = 2 * GLM_PIf * (float)piece / HOOP_PIECES;
        const vec3s beside_m = vec3_along(centre_m, right, radius_m * cosf(angle_rad));
        const Knot knot = knot_at(sprites, vec3_along(beside_m, up, radius_m * sinf(angle_rad)),
                                  HOOP_RADIUS_M, HOOP_LEAST_RAD, tint);
        if (piece > 0) {
            sprites_ribbon(sprites, previous, knot);
        }
        previous = knot;
    }
}

static void add_hoop(Sprites *sprites, vec3s centre_m, Colour colour)
{
    banners_add_hoop(sprites, centre_m, TEAM_FLAG_REACH_M, tint_light(colour, 1.4F));
}

/* A pillar of light from the ground to the hoop, and on into the sky. */
static void add_base(Sprites *sprites, vec3s base_m, Colour colour)
{
    const float foot_m[] = {-TEAM_FLAG_REACH_M, TEAM_FLAG_REACH_M};
    const float head_m[] = {-base_m.z, BEAM_HEIGHT_M};
    const float head_brightness[] = {0.6F, 0};
    for (int part = 0; part < 2; part++) {
        sprites_ribbon(sprites,
                       knot_at(sprites, vec3_along(base_m, SKYWARD, foot_m[part]), BEAM_RADIUS_M,
                               BEAM_LEAST_RAD, tint_light(colour, 1.2F)),
                       knot_at(sprites, vec3_along(base_m, SKYWARD, head_m[part]), BEAM_RADIUS_M,
                               BEAM_LEAST_RAD, tint_light(colour, head_brightness[part])));
    }
    add_hoop(sprites, base_m, colour);
}

/* `along` runs from 0 at the pole to 1. */
static float wave(float along, float time_s)
{
    return along * sinf(WAVE_RAD_ALONG * along - WAVE_RADPS * time_s);
}

/* Ribbons have soft sides, so a cloth is made of stripes that overlap. */
static void add_cloth(Sprites *sprites, vec3s centre_m, Colour colour, float time_s)
{
    const float size_m = sprites_visible_radius_m(sprites, centre_m, CLOTH_SIZE_M, CLOTH_LEAST_RAD);
    const float opacity = ramp(glms_vec3_distance(centre_m, sprites->camera.eye_m),
                               CLOTH_CLEAR_WITHIN_M, CLOTH_WHOLE_BEYOND_M);
    const vec3s right = right_at(sprites, centre_m);
    const vec3s pole_m = vec3_along(centre_m, right, -0.7F * size_m);

    for (int stripe = 0; stripe < CLOTH_STRIPES; stripe++) {
        Knot previous = {0};
        for (int piece = 0; piece <= CLOTH_PIECES; piece++) {
            const float along = (float)piece / CLOTH_PIECES;
            const float ripple = wave(along, time_s);
            const float rise = 0.7F * (float)stripe / CLOTH_STRIPES + 0.12F * ripple;
            const Knot knot = {
                vec3_along(vec3_along(pole_m, right, 1.5F * size_m * along), SKYWARD,
                           size_m * rise),
                0.3F * size_m,
                tint_solid(glms_vec4_scale(colour, 0.9F + 0.2F * ripple), opacity),
            };
            if (piece > 0) {
                sprites_ribbon(sprites, previous, knot);
            }
            previous = knot;
        }
    }

    const Tint white = tint_solid(COLOUR_VAPOUR, opacity);
    sprites_ribbon(sprites, (Knot){vec3_along(pole_m, SKYWARD, -size_m), 0.08F * size_m, white},
                   (Knot){vec3_along(pole_m, SKYWARD, 0.8F * size_m), 0.08F * size_m, white});
}

static void add_carried(Sprites *sprites, const Contact *carrier, Colour colour)
{
    const vec3s jet_m = carrier->position_m;
    const vec3s end_m = vec3_along(jet_m, carrier->velocity_mps, -STREAMER_LENGTH_S);
    sprites_ribbon(
        sprites,
        knot_at(sprites, jet_m, STREAMER_RADIUS_M, STREAMER_LEAST_RAD, tint_light(colour, 1.4F)),
        knot_at(sprites, end_m, STREAMER_RADIUS_M, STREAMER_LEAST_RAD, tint_light(colour, 0)));
    sprites_glow(sprites, jet_m,
                 sprites_visible_radius_m(sprites, jet_m, HALO_RADIUS_M, HALO_LEAST_RAD),
                 tint_light(colour, 0.6F));
}

/* The pilot's own streamer would fill the screen, so the HUD alone tells of it. */
void banners_add(Sprites *sprites, const View *view, bool safe_colours, float time_s)
{
    for (int side = 0; side < view->flag_count; side++) {
        const TeamFlag *flag = &view->flags[side].flag;
        const Colour own = colour_of_side(team_of_side(side));
        const Colour colour = safe_colours ? colour_for_all_eyes(own) : own;
        add_base(sprites, view->flags[side].base_m, colour);

        const Contact *carrier = view_contact(view, flag->carrier);
        if (flag->state != TEAM_FLAG_CARRIED) {
            add_cloth(sprites, flag->position_m, colour, time_s);
        } else if (carrier != NULL) {
            add_carried(sprites, carrier, colour);
        }
        if (flag->state == TEAM_FLAG_DROPPED) {
            add_hoop(sprites, flag->position_m, colour);
        }
    }
}
