#include "server/bot/scrutiny.h"

#define CHASE_RANGE_M 1400.0F
#define HEAD_ON_RANGE_M 1700.0F
#define MERGE_RANGE_M 500.0F
#define POINTING_COSINE 0.9F
#define SAME_WAY_COSINE 0.5F

/* One who is turning harder than this has made the choice already. */
#define COMMITTED_MPS2 (3.5F * GRAVITY_MPS2)

/* A path that bends by this much is a response; one that has not in time is straight. */
#define RESPONDED_RAD 0.25F
#define HINTED_RAD 0.06F
static const float PATIENCE_S[] = {
    [ENCOUNTER_CHASED] = 2.0F,
    [ENCOUNTER_HEAD_ON] = 2.0F,
    [ENCOUNTER_MERGE] = 3.5F,
};

/* In a steeper climb or dive the horizon has no left and right. */
#define STEEPEST_SINE 0.85F

/* One who is this near the boundary turns for its sake, and not by habit. */
#define CORNERED_S 6.0F

vec3s response_way(Response response, vec3s path)
{
    const vec3s right = vec3_unit(vec3_of(path.y, -path.x, 0));
    const vec3s up = glms_vec3_cross(right, path);
    const bool is_level = response == RESPONSE_LEFT || response == RESPONSE_RIGHT;
    const bool is_reversed = response == RESPONSE_LEFT || response == RESPONSE_DOWN;
    return glms_vec3_scale(is_level ? right : up, is_reversed ? -1.0F : 1.0F);
}

/* Whoever has climbed or dived comes back to the horizon, which tells nothing about them. */
static bool only_levels_out(Response response, const Contact *foe)
{
    const float climb_mps = foe->velocity_mps.z;
    return (response == RESPONSE_DOWN && climb_mps > 0) ||
           (response == RESPONSE_UP && climb_mps < 0);
}

static Response response_so_far(const Scrutiny *scrutiny, const Contact *foe, float least_rad)
{
    const vec3s bend_rad = glms_vec3_sub(vec3_unit(foe->velocity_mps), scrutiny->first_path);
    Response likest = RESPONSE_STRAIGHT;
    for (Response response = RESPONSE_LEFT; response < RESPONSE_COUNT; response++) {
        const float along_rad =
            glms_vec3_dot(bend_rad, response_way(response, scrutiny->first_path));
        if (along_rad > least_rad && !only_levels_out(response, foe)) {
            likest = response;
            least_rad = along_rad;
        }
    }
    return likest;
}

static bool is_committed(const Contact *foe)
{
    return glms_vec3_norm(foe->acceleration_mps2) > COMMITTED_MPS2;
}

static bool is_cornered(const Contact *foe, const Arena *arena)
{
    return arena_margin_m(arena, vec3_along(foe->position_m, foe->velocity_mps, CORNERED_S)) < 0;
}

/* ENCOUNTER_COUNT for none. */
static Encounter encounter_now(const View *view, const Contact *foe)
{
    const FlightState *jet = &view->self.flight;
    const vec3s offset_m = glms_vec3_sub(foe->position_m, jet->position_m);
    const float range_m = glms_vec3_norm(offset_m);
    const vec3s sight = vec3_unit(offset_m);
    const vec3s path = vec3_unit(foe->velocity_mps);
    if (fabsf(path.z) > STEEPEST_SINE || is_committed(foe) || is_cornered(foe, &view->arena)) {
        return ENCOUNTER_COUNT;
    }

    const float going_away = glms_vec3_dot(path, sight);
    if (range_m < MERGE_RANGE_M &&
        glms_vec3_dot(path, vec3_unit(jet->velocity_mps)) < -SAME_WAY_COSINE) {
        return ENCOUNTER_MERGE;
    }
    if (glms_vec3_dot(attitude_axes(jet->attitude).forward, sight) < POINTING_COSINE) {
        return ENCOUNTER_COUNT;
    }
    if (range_m < CHASE_RANGE_M && going_away > SAME_WAY_COSINE) {
        return ENCOUNTER_CHASED;
    }
    return range_m < HEAD_ON_RANGE_M && going_away < -POINTING_COSINE ? ENCOUNTER_HEAD_ON
                                                                      : ENCOUNTER_COUNT;
}

static void await_response(Scrutiny *scrutiny, const View *view, const Contact *foe, Habits *habits)
{
    const bool is_provoked = view->self.cannon.firing || scrutiny->encounter == ENCOUNTER_MERGE;
    if (is_provoked || scrutiny->provoked_s > 0) {
        scrutiny->provoked_s += TICK_S;
    }

    /* To fly straight on is a choice only for one who has had cause to turn. */
    const float patience_s = PATIENCE_S[scrutiny->encounter];
    const Response response = response_so_far(scrutiny, foe, RESPONDED_RAD);
    const bool flies_on = scrutiny->provoked_s > patience_s && !is_committed(foe);
    if (response != RESPONSE_STRAIGHT || flies_on) {
        habits_note(habits, scrutiny->encounter, (int)response);
        scrutiny->has_responded = true;
    } else if (scrutiny->provoked_s == 0 && scrutiny->watched_s > patience_s) {
        scrutiny->is_watching = false;
    }
}

void scrutiny_watch(Scrutiny *scrutiny, const View *view, const Contact *foe, Habits *habits)
{
    scrutiny->watched_s += TICK_S;
    if (!scrutiny->is_watching) {
        const Encounter encounter = encounter_now(view, foe);
        *scrutiny = (Scrutiny){.is_watching = encounter != ENCOUNTER_COUNT,
                               .encounter = encounter,
                               .first_path = vec3_unit(foe->velocity_mps)};
    } else if (!scrutiny->has_responded) {
        await_response(scrutiny, view, foe, habits);
    } else {
        const float turned = glms_vec3_dot(vec3_unit(foe->velocity_mps), scrutiny->first_path);
        scrutiny->is_watching = is_committed(foe) && turned > SAME_WAY_COSINE;
    }
}

Hunch scrutiny_hunch(const Scrutiny *scrutiny, const Contact *foe, const Habits *habits)
{
    const int usual = scrutiny->is_watching ? habits_usual(habits, scrutiny->encounter) : NO_HABIT;
    if (usual == NO_HABIT) {
        return (Hunch){0};
    }

    const Response hinted = response_so_far(scrutiny, foe, HINTED_RAD);
    Hunch hunch = {.is_held = hinted == RESPONSE_STRAIGHT || (int)hinted == usual,
                   .usual = (Response)usual,
                   .first_path = scrutiny->first_path};
    for (Response response = 0; response < RESPONSE_COUNT; response++) {
        hunch.odds[response] = (float)habits->counts[scrutiny->encounter][response] /
                               (float)habits_sightings(habits, scrutiny->encounter);
    }
    return hunch;
}
