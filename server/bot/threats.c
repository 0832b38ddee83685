#include "server/bot/threats.h"

#include "common/pilot/evasion.h"

/* In gun ranges: where a cannon begins to matter, and where it matters fully. */
#define GUNS_FARTHEST 1.8F
#define GUNS_NEAREST 0.7F

/* Cosines of the target's angle off the shooter's path. */
#define GUNS_WIDEST 0.5F
#define GUNS_ON 0.95F

/* A pass from ahead is brief, and its hits are weak. */
#define HEAD_ON_SHARE 0.4F

#define LOCK_LEVEL 0.7F
#define LOCKING_COSINE 0.95F
#define MISSILE_FORESIGHT_S 8.0F

#define FORESIGHT_S 3.0F
#define TERRAIN_MARGIN_M 400.0F
#define BOUNDARY_MARGIN_M 600.0F

float threats_of_guns(Motion shooter, Motion target, const Cannon *cannon)
{
    const vec3s offset_m = glms_vec3_sub(target.position_m, shooter.position_m);
    const float gun_ranges = glms_vec3_norm(offset_m) / cannon->effective_range_m;
    if (gun_ranges > GUNS_FARTHEST) {
        return 0;
    }

    const vec3s sight = vec3_unit(offset_m);
    const float facing = glms_vec3_dot(sight, vec3_unit(shooter.velocity_mps));
    const float behind = glms_vec3_dot(sight, vec3_unit(target.velocity_mps));
    return ramp(gun_ranges, GUNS_FARTHEST, GUNS_NEAREST) * ramp(facing, GUNS_WIDEST, GUNS_ON) *
           mix(HEAD_ON_SHARE, 1, ramp(behind, -1, 0));
}

static float gun_level(const Foe *foe, const View *view)
{
    const FlightState *jet = &view->self.flight;
    const Motion shooter = {.position_m = foe->position_m,
                            .velocity_mps = foe->contact.velocity_mps};
    const Motion own = {.position_m = jet->position_m, .velocity_mps = jet->velocity_mps};
    return threats_of_guns(shooter, own, &view->catalog->cannon);
}

/* The warning does not say whose lock it is, so any foe that could have it is suspected. */
static float lock_level(const Foe *foe, const View *view)
{
    const bool could_lock = foe->sector.range != RANGE_FAR && foe->facing > LOCKING_COSINE;
    return could_lock ? LOCK_LEVEL * view->self.lock_warning : 0;
}

float threats_of_foe(const Foe *foe, const View *view)
{
    return greater(gun_level(foe, view), lock_level(foe, view));
}

/* A full list drops the least. */
static void add(Threats *threats, Threat threat)
{
    if (threat.level <= 0) {
        return;
    }

    int place = threats->count;
    for (; place > 0 && threat.level > threats->worst[place - 1].level; place--) {
        if (place < THREATS_MAX) {
            threats->worst[place] = threats->worst[place - 1];
        }
    }
    if (place < THREATS_MAX) {
        threats->worst[place] = threat;
        threats->count += threats->count < THREATS_MAX;
    }
}

static void rate_bodies(Threats *threats, const View *view)
{
    const MissileContact *missile = view_incoming(view);
    if (missile != NULL) {
        const Motion *motion = &missile->motion;
        add(threats,
            (Threat){THREAT_MISSILE, missile->shooter,
                     awareness_sector(view, motion->position_m, motion->velocity_mps),
                     ramp(evasion_time_to_impact_s(view, missile), MISSILE_FORESIGHT_S, 1)});
    }

    const Contact *jet = evasion_collision_ahead(view, EVASION_DODGE_S);
    if (jet != NULL) {
        add(threats, (Threat){THREAT_COLLISION, jet->seat,
                              awareness_sector(view, jet->position_m, jet->velocity_mps), 1});
    }
}

static void rate_surroundings(Threats *threats, const View *view)
{
    const FlightState *jet = &view->self.flight;
    const vec3s soon_m = vec3_along(jet->position_m, jet->velocity_mps, FORESIGHT_S);
    const vec3s ground_m =
        vec3_of(soon_m.x, soon_m.y, terrain_height_m(view->terrain, soon_m.x, soon_m.y));
    const vec3s still = glms_vec3_zero();

    add(threats, (Threat){THREAT_TERRAIN, NO_SEAT, awareness_sector(view, ground_m, still),
                          ramp(soon_m.z - ground_m.z, TERRAIN_MARGIN_M, 0)});
    add(threats, (Threat){THREAT_BOUNDARY, NO_SEAT, awareness_sector(view, soon_m, still),
                          ramp(arena_margin_m(&view->arena, soon_m), BOUNDARY_MARGIN_M, 0)});
}

Threats threats_rate(const Awareness *awareness, const View *view)
{
    Threats threats = {0};
    for (int i = 0; i < awareness->foe_count; i++) {
        const Foe *foe = &awareness->foes[i];
        add(&threats, (Threat){THREAT_GUNS, foe->contact.seat, foe->sector, gun_level(foe, view)});
        add(&threats, (Threat){THREAT_LOCK, foe->contact.seat, foe->sector, lock_level(foe, view)});
    }
    rate_bodies(&threats, view);
    rate_surroundings(&threats, view);
    return threats;
}
