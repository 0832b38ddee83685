#include "server/sim/missiles.h"

#include <assert.h>

#include "server/sim/damage.h"
#include "server/sim/sight.h"

/* An ended missile stays in sight this long, so that every client hears how it ended. */
#define LINGER_S 0.6F

#define BELOW_THE_WING_M 1.0F
#define LAUNCH_KICK_MPS 40.0F
#define FLARE_SLOWING_PER_S 1.5F
#define FLARE_FALL_MPS 30.0F
#define EDGE_OF_BLAST_SHARE 0.5F

enum {
    TERRAIN_CHECK_TICKS = 6,
};

static int free_rail(const World *world, SeatId shooter)
{
    int rail = 0;
    while (rail < MISSILES_PER_SEAT && world->rails[shooter][rail].is_launched) {
        rail++;
    }
    return rail;
}

bool missiles_have_a_free_rail(const World *world, SeatId shooter)
{
    return free_rail(world, shooter) < MISSILES_PER_SEAT;
}

void missiles_launch(World *world, SeatId shooter, SeatId target)
{
    const int index = free_rail(world, shooter);
    assert(index < MISSILES_PER_SEAT);
    const FlightState *jet = &world->jets[shooter].own.flight;
    const Axes axes = attitude_axes(jet->attitude);
    const float speed_mps = glms_vec3_norm(jet->velocity_mps) + LAUNCH_KICK_MPS;

    Rail *rail = &world->rails[shooter][index];
    const MissileContact missile = {
        .motion.position_m = vec3_along(jet->position_m, axes.up, -BELOW_THE_WING_M),
        .motion.velocity_mps =
            glms_vec3_scale(axes.forward, lesser(speed_mps, FLIGHT_SPEED_MAX_MPS)),
        .shooter = shooter,
        .rail = (uint8_t)index,
        .serial = (uint8_t)(rail->missile.serial + 1),
        .is_burning = true,
        .target = target,
    };
    *rail = (Rail){.is_launched = true, .missile = missile};
    sight_notice_launch(world, shooter, index);
}

static Motion motion_of(const Jet *jet)
{
    return (Motion){jet->own.flight.position_m, jet->own.flight.velocity_mps,
                    jet->acceleration_mps2};
}

/* What the seeker has in view, if anything. Once lost, a jet is never found again. */
static bool look(const World *world, Rail *rail, const Missile *figures, Motion *quarry)
{
    MissileContact *missile = &rail->missile;
    if (rail->is_fooled) {
        Motion *flare = &rail->flare;
        flare->velocity_mps = glms_vec3_lerp(flare->velocity_mps, vec3_of(0, 0, -FLARE_FALL_MPS),
                                             FLARE_SLOWING_PER_S * TICK_S);
        flare->position_m = vec3_along(flare->position_m, flare->velocity_mps, TICK_S);
        *quarry = *flare;
        rail->is_fooled = missile_can_follow(missile->motion, *quarry, figures);
        return rail->is_fooled;
    }
    if (missile->target == NO_SEAT) {
        return false;
    }

    /* The jet has flown this tick and the missile has not, so look at where it was. */
    const Jet *jet = &world->jets[missile->target];
    *quarry = motion_of(jet);
    quarry->position_m = vec3_along(quarry->position_m, quarry->velocity_mps, -TICK_S);
    const bool is_masked =
        world->tick % TERRAIN_CHECK_TICKS == 0 &&
        terrain_blocks(&world->terrain, missile->motion.position_m, quarry->position_m);

    /* Just off the rail, it is still swinging onto its course. */
    const bool is_followed =
        rail->age_s < figures->arm_s || missile_can_follow(missile->motion, *quarry, figures);
    if (jet->own.status != JET_FLYING || is_masked || !is_followed) {
        missile->target = NO_SEAT;
    }
    return missile->target != NO_SEAT;
}

static void end(Rail *rail, SeatId victim)
{
    rail->missile.has_ended = true;
    rail->missile.is_burning = false;
    rail->missile.target = victim;
    rail->age_s = 0;
}

/* The fuse waits for the closest approach to any jet that it can harm. */
static bool detonate(World *world, Rail *rail, vec3s from_m, const Catalog *catalog)
{
    Motion *flight = &rail->missile.motion;
    const Missile *figures = &catalog->missile;
    const float reach_m = figures->fuse_m + glms_vec3_distance(from_m, flight->position_m) +
                          FLIGHT_SPEED_MAX_MPS * TICK_S;

    SeatSet near = grid_near(&world->grid, flight->position_m, reach_m);
    SeatId seat = NO_SEAT;
    while (seat_set_take(&near, &seat)) {
        vec3s was_m;
        if (!world_can_harm(world, rail->missile.shooter, seat) ||
            !world_past_position(world, seat, 1, &was_m)) {
            continue;
        }

        const FlightState *jet = &world->jets[seat].own.flight;
        const vec3s offset_m = glms_vec3_sub(flight->position_m, jet->position_m);
        const vec3s miss_m = ballistics_nearest_m(glms_vec3_sub(from_m, was_m), offset_m);
        const vec3s drift_mps = glms_vec3_sub(flight->velocity_mps, jet->velocity_mps);
        const float edge = glms_vec3_norm(miss_m) / figures->fuse_m;
        if (edge > 1 || glms_vec3_dot(offset_m, drift_mps) < 0) {
            continue;
        }

        const float points = figures->damage * mix(1, EDGE_OF_BLAST_SHARE, edge);
        flight->position_m = glms_vec3_add(jet->position_m, miss_m);
        end(rail, seat);
        damage_strike(
            world, seat,
            (Blow){rail->missile.shooter, DEATH_MISSILE, points, miss_m, vec3_unit(drift_mps)},
            catalog);
        return true;
    }
    return false;
}

static void fly(World *world, Rail *rail, const Catalog *catalog)
{
    const Missile *figures = &catalog->missile;
    MissileContact *missile = &rail->missile;
    const vec3s from_m = missile->motion.position_m;

    Motion quarry;
    const bool is_guided = look(world, rail, figures, &quarry);
    missile->motion =
        missile_step(missile->motion, rail->age_s, is_guided ? &quarry : NULL, figures, TICK_S);
    missile->is_burning = rail->age_s < figures->burn_s;

    const bool is_armed = world->weapons_hot && rail->age_s >= figures->arm_s;
    if (is_armed && detonate(world, rail, from_m, catalog)) {
        return;
    }
    if (rail->age_s >= figures->life_s || !world->weapons_hot ||
        terrain_contains(&world->terrain, missile->motion.position_m)) {
        end(rail, NO_SEAT);
    }
}

void missiles_step(World *world, const Catalog *catalog)
{
    for (SeatId seat = 0; seat < world->seat_count; seat++) {
        for (int i = 0; i < MISSILES_PER_SEAT; i++) {
            Rail *rail = &world->rails[seat][i];
            if (!rail->is_launched) {
                continue;
            }
            rail->age_s += TICK_S;
            if (rail->missile.has_ended) {
                rail->is_launched = rail->age_s < LINGER_S;
            } else {
                fly(world, rail, catalog);
            }
        }
    }
}

/* The rails of all seats as one run. NULL unless this one's missile follows the target. */
static Rail *follower(World *world, int index, SeatId target)
{
    Rail *rail = &world->rails[index / MISSILES_PER_SEAT][index % MISSILES_PER_SEAT];
    return rail->is_launched && !rail->missile.has_ended && rail->missile.target == target ? rail
                                                                                           : NULL;
}

void missiles_tempt(World *world, SeatId target, const Flare *flare)
{
    const Jet *jet = &world->jets[target];
    const FlightState *flight = &jet->own.flight;
    for (int i = 0; i < world->seat_count * MISSILES_PER_SEAT; i++) {
        Rail *rail = follower(world, i, target);
        if (rail == NULL) {
            continue;
        }

        const vec3s seeker_m = rail->missile.motion.position_m;
        const float heat =
            missile_heat(flight->power, flight->position_m, flight->velocity_mps, seeker_m);
        const float range_m = glms_vec3_distance(seeker_m, flight->position_m);
        if (rng_between(&world->rng, 0, 1) < flare_chance(flare, heat, range_m)) {
            rail->missile.target = NO_SEAT;
            rail->is_fooled = true;
            rail->flare = motion_of(jet);
        }
    }
}

void missiles_lose(World *world, SeatId target)
{
    for (int i = 0; i < world->seat_count * MISSILES_PER_SEAT; i++) {
        Rail *rail = follower(world, i, target);
        if (rail != NULL) {
            rail->missile.target = NO_SEAT;
        }
    }
}

void missiles_forget(World *world, SeatId shooter)
{
    for (int i = 0; i < MISSILES_PER_SEAT; i++) {
        world->rails[shooter][i].is_launched = false;
    }
}
