#include "server/sim/seeker.h"

#include "server/sim/missiles.h"
#include "server/sim/sight.h"

/* A lock that slips out of the cone fades this many times faster than it grew. */
#define LOCK_FADING 3.0F

static void refill(Store *store, float carried, float refill_s)
{
    if (store->count >= (uint8_t)carried) {
        return;
    }
    store->refill += TICK_S / refill_s;
    if (store->refill >= 1) {
        *store = (Store){.count = (uint8_t)(store->count + 1)};
    }
}

/* A seeker as its pilot has it in one tick. */
typedef struct Seeker {
    SeatId pilot;
    vec3s position_m;
    vec3s nose;
    float cone_cosine;
    float range_m; /* against a jet with a heat of 1 */
    float rewind_ticks;
    SeatSet in_sight;
} Seeker;

/* The cosine of the angle between the nose and the target as the pilot sees it, or -1 where the
 * seeker cannot have it. */
static float alignment(const World *world, const Seeker *seeker, SeatId target)
{
    const OwnJet *jet = &world->jets[target].own;
    vec3s seen_m;
    if (!seat_set_has(&seeker->in_sight, target) ||
        !teams_are_foes(world->jets[seeker->pilot].own.team, jet->team) ||
        !world_can_harm(world, seeker->pilot, target) ||
        !world_past_position(world, target, seeker->rewind_ticks, &seen_m)) {
        return -1;
    }

    const vec3s offset_m = glms_vec3_sub(seen_m, seeker->position_m);
    const float ahead_m = glms_vec3_dot(offset_m, seeker->nose);
    const float range_m = glms_vec3_norm(offset_m);
    if (ahead_m <= 0 || ahead_m / range_m <= seeker->cone_cosine) {
        return -1;
    }
    const float heat =
        missile_heat(jet->flight.power, seen_m, jet->flight.velocity_mps, seeker->position_m);
    return range_m < seeker->range_m * sqrtf(heat) ? ahead_m / range_m : -1;
}

/* From the middle of a cone, nothing in it is further off than its rim. */
static SeatSet near_the_cone(const World *world, const Seeker *seeker)
{
    const float length_m = seeker->range_m * sqrtf(MISSILE_HEAT_MAX);
    const float to_rim_m = length_m * sqrtf(1.25F - seeker->cone_cosine);
    const float flown_since_m = FLIGHT_SPEED_MAX_MPS * seeker->rewind_ticks * TICK_S;
    return grid_near(&world->grid, vec3_along(seeker->position_m, seeker->nose, length_m / 2),
                     to_rim_m + flown_since_m);
}

static SeatId best_aligned(const World *world, const Seeker *seeker)
{
    SeatId best = NO_SEAT;
    float most = -1;

    SeatSet near = near_the_cone(world, seeker);
    seat_set_remove(&near, seeker->pilot);
    SeatId target = NO_SEAT;
    while (seat_set_take(&near, &target)) {
        const float cosine = alignment(world, seeker, target);
        if (cosine > most) {
            best = target;
            most = cosine;
        }
    }
    return best;
}

static void seek(World *world, SeatId seat, float rewind_ticks, const Missile *missile)
{
    OwnJet *jet = &world->jets[seat].own;
    const Seeker seeker = {
        .pilot = seat,
        .position_m = jet->flight.position_m,
        .nose = attitude_axes(jet->flight.attitude).forward,
        .cone_cosine = cosf(missile->lock_cone_deg * RADIANS_PER_DEGREE),
        .range_m = missile->lock_range_m,
        .rewind_ticks = rewind_ticks,
        .in_sight = sight_of_own_eyes(world, seat),
    };

    Lock *lock = &jet->lock;
    if (lock->target != NO_SEAT) {
        const bool is_held = alignment(world, &seeker, lock->target) > 0;
        const float change = (is_held ? 1 : -LOCK_FADING) * TICK_S / missile->lock_s;
        lock->progress = clamp(lock->progress + change, 0, 1);
    }
    if (lock->target == NO_SEAT || lock->progress <= 0) {
        lock->target = best_aligned(world, &seeker);
    }
}

static void work_missiles(World *world, SeatId seat, const Order *order, const Missile *missile)
{
    OwnJet *jet = &world->jets[seat].own;
    refill(&jet->missiles, missile->carried, missile->refill_s);
    if (jet->missiles.count == 0 || !world->weapons_hot ||
        !missiles_have_a_free_rail(world, seat)) {
        jet->lock = (Lock){.target = NO_SEAT};
        return;
    }

    /* The pilot pressed the button on the lock as it was shown, so launch before it can slip. */
    if (order->controls.launch && jet->lock.progress >= 1) {
        missiles_launch(world, seat, jet->lock.target);
        jet->missiles.count--;
        jet->lock.progress = 0;
        jet->shield_s = 0;
    }
    seek(world, seat, order->rewind_ticks, missile);
}

static void work_flares(World *world, SeatId seat, bool wanted, const Flare *flare)
{
    Jet *jet = &world->jets[seat];
    refill(&jet->own.flares, flare->carried, flare->refill_s);
    jet->flare_wait_s = greater(jet->flare_wait_s - TICK_S, 0);

    if (wanted && jet->own.flares.count > 0 && jet->flare_wait_s <= 0) {
        jet->own.flares.count--;
        jet->own.flares_dropped++;
        jet->flare_wait_s = flare->interval_s;
        missiles_tempt(world, seat, flare);
    }
}

void seekers_step(World *world, const Order *orders, const Catalog *catalog)
{
    for (SeatId seat = 0; seat < world->seat_count; seat++) {
        OwnJet *jet = &world->jets[seat].own;
        jet->lock_warning = 0;
        if (jet->status == JET_FLYING) {
            work_missiles(world, seat, &orders[seat], &catalog->missile);
            work_flares(world, seat, orders[seat].controls.flare, &catalog->flare);
        } else {
            jet->lock = (Lock){.target = NO_SEAT};
        }
    }

    for (SeatId seat = 0; seat < world->seat_count; seat++) {
        const Lock lock = world->jets[seat].own.lock;
        if (lock.target != NO_SEAT) {
            float *warning = &world->jets[lock.target].own.lock_warning;
            *warning = greater(*warning, lock.progress);
        }
    }
}
