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

/* The cosine of the angle between the nose and the target as the pilot sees it, or -1 where the
 * seeker cannot have it. */
static float alignment(const World *world, SeatId pilot, vec3s nose, SeatId target,
                       float rewind_ticks, const Missile *missile)
{
    const OwnJet *shooter = &world->jets[pilot].own;
    const OwnJet *jet = &world->jets[target].own;
    vec3s seen_m;
    if (!sight_is_direct(world, pilot, target) || !teams_are_foes(shooter->team, jet->team) ||
        !world_can_harm(world, pilot, target) ||
        !world_past_position(world, target, rewind_ticks, &seen_m)) {
        return -1;
    }

    const vec3s offset_m = glms_vec3_sub(seen_m, shooter->flight.position_m);
    const float ahead_m = glms_vec3_dot(offset_m, nose);
    if (ahead_m <= 0) {
        return -1;
    }
    const float heat = missile_heat(jet->flight.power, seen_m, jet->flight.velocity_mps,
                                    shooter->flight.position_m);
    const float range_m = glms_vec3_norm(offset_m);
    return range_m < missile->lock_range_m * sqrtf(heat) ? ahead_m / range_m : -1;
}

static void seek(World *world, SeatId seat, float rewind_ticks, const Missile *missile)
{
    OwnJet *jet = &world->jets[seat].own;
    Lock *lock = &jet->lock;
    const vec3s nose = attitude_axes(jet->flight.attitude).forward;
    float best = cosf(missile->lock_cone_deg * RADIANS_PER_DEGREE);

    if (lock->target != NO_SEAT) {
        const bool is_held =
            alignment(world, seat, nose, lock->target, rewind_ticks, missile) > best;
        const float change = (is_held ? 1 : -LOCK_FADING) * TICK_S / missile->lock_s;
        lock->progress = clamp(lock->progress + change, 0, 1);
        if (lock->progress > 0) {
            return;
        }
    }

    lock->target = NO_SEAT;
    for (SeatId target = 0; target < world->seat_count; target++) {
        const float cosine = alignment(world, seat, nose, target, rewind_ticks, missile);
        if (cosine > best) {
            lock->target = target;
            best = cosine;
        }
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
