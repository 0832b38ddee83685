#include "server/bot/situation.h"

#include "server/bot/awareness.h"

#define THIRD_PARTY_RANGE_M 2000.0F
#define FLOOR_FORESIGHT_S 1.0F

enum {
    FLOOR_SAMPLES = 4,
};

static Combatant own_combatant(const View *view)
{
    const Airframe *airframe = view_airframe(view);
    const FlightReadings now = flight_read(&view->self.flight, airframe);
    const float pull_mps2 = flight_load_g(&now, airframe) * GRAVITY_MPS2;
    return (Combatant){
        .flight = view->self.flight,
        .acceleration_mps2 = vec3_along(vec3_of(0, 0, -GRAVITY_MPS2), now.lift_axis, pull_mps2),
        .health = view->self.health,
        .aircraft = view->self.aircraft,
    };
}

/* Smoke shows how hurt a jet is, but not where, so the harm is taken to be spread evenly. */
static Combatant seen_combatant(const Contact *contact)
{
    const float harm = (1 - contact->health) / 2;
    const FlightState flight = {
        .attitude = contact->attitude,
        .position_m = contact->position_m,
        .velocity_mps = contact->velocity_mps,
        .power = contact->power,
        .damage = {harm, harm, harm},
    };
    return (Combatant){flight, contact->acceleration_mps2, contact->health, contact->aircraft};
}

static void find_third_party(Situation *situation, const View *view)
{
    float most = 0;
    for (int i = 0; i < view->contact_count; i++) {
        const Contact *other = &view->contacts[i];
        if (!other->foe || other->status != JET_FLYING || other->seat == situation->foe_seat) {
            continue;
        }

        const vec3s to_us_m = glms_vec3_sub(view->self.flight.position_m, other->position_m);
        const float facing = glms_vec3_dot(vec3_unit(to_us_m), vec3_unit(other->velocity_mps));
        const float danger = (1 + facing) * ramp(glms_vec3_norm(to_us_m), THIRD_PARTY_RANGE_M, 0);
        if (danger > most) {
            most = danger;
            situation->third_presence = 1;
            situation->third_position_m = other->position_m;
            situation->third_velocity_mps = other->velocity_mps;
        }
    }
}

static float floor_ahead_m(const View *view)
{
    const FlightState *jet = &view->self.flight;
    float floor_m = 0;
    for (int i = 0; i < FLOOR_SAMPLES; i++) {
        const vec3s at_m =
            vec3_along(jet->position_m, jet->velocity_mps, (float)i * FLOOR_FORESIGHT_S);
        floor_m = greater(floor_m, terrain_height_m(view->terrain, at_m.x, at_m.y));
    }
    return floor_m;
}

Situation situation_of(const View *view, const Contact *foe)
{
    const float limit_g = view->catalog->aircraft[foe->aircraft].airframe.g_limit;
    const float cold_readiness = 0.3F;
    Situation situation = {
        .self = own_combatant(view),
        .foe = seen_combatant(foe),
        .foe_seat = foe->seat,
        .sector = awareness_sector(view, foe->position_m, foe->velocity_mps),
        .foe_pull = lesser(glms_vec3_norm(foe->acceleration_mps2) / (limit_g * GRAVITY_MPS2), 1),
        .gun_readiness = view->self.cannon.overheated ? cold_readiness : 1,
        .arena = view->arena,
        .floor_m = floor_ahead_m(view),
    };
    find_third_party(&situation, view);
    return situation;
}
