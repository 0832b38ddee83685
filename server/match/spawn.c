#include "server/match/spawn.h"

enum {
    PLACES_TRIED = 24,
};

#define SPAWN_SPEED_MPS 230.0F
#define LOWEST_M 1200.0F
#define HIGHEST_M 2400.0F
#define SHARE_OF_ARENA 0.8F

#define IDEAL_RANGE_M 1900.0F

/* A place that is too near counts as this many times worse than one too far. */
#define CROWDING_PENALTY 4.0F

static void spawn_facing(Match *match, SeatId seat, vec3s position_m, vec3s goal_m,
                         const Catalog *catalog)
{
    const float heading_rad = atan2f(goal_m.y - position_m.y, goal_m.x - position_m.x);
    Seat *pilot = &match->seats[seat];
    pilot->standing.aircraft = pilot->choice.aircraft;
    const Spawn spawn = {pilot->choice.aircraft, pilot->standing.team,
                         flight_level(position_m, heading_rad, SPAWN_SPEED_MPS)};
    world_spawn(&match->world, seat, spawn, catalog);
}

/* The middle of the arena stands in where the sky is empty. */
static vec3s nearest_jet_m(const World *world, SeatId except, vec3s position_m)
{
    vec3s nearest_m = vec3_of(0, 0, position_m.z);
    float least_m = INFINITY;
    for (SeatId seat = 0; seat < world->seat_count; seat++) {
        const OwnJet *jet = &world->jets[seat].own;
        const float range_m = glms_vec3_distance(jet->flight.position_m, position_m);
        if (seat != except && jet->status == JET_FLYING && range_m < least_m) {
            nearest_m = jet->flight.position_m;
            least_m = range_m;
        }
    }
    return nearest_m;
}

static vec3s random_place_m(Match *match)
{
    const float reach_m = match->world.arena.half_width_m * SHARE_OF_ARENA;
    const float x_m = rng_between(&match->rng, -reach_m, reach_m);
    const float y_m = rng_between(&match->rng, -reach_m, reach_m);
    return vec3_of(x_m, y_m, rng_between(&match->rng, LOWEST_M, HIGHEST_M));
}

void spawn_near_the_fight(Match *match, SeatId seat, const Catalog *catalog)
{
    vec3s best_m = glms_vec3_zero();
    float least_fault_m = INFINITY;
    for (int i = 0; i < PLACES_TRIED; i++) {
        const vec3s place_m = random_place_m(match);
        const vec3s nearest_m = nearest_jet_m(&match->world, seat, place_m);
        const float excess_m = glms_vec3_distance(nearest_m, place_m) - IDEAL_RANGE_M;
        const float fault_m = greater(excess_m, -excess_m * CROWDING_PENALTY);
        if (fault_m < least_fault_m) {
            best_m = place_m;
            least_fault_m = fault_m;
        }
    }
    spawn_facing(match, seat, best_m, nearest_jet_m(&match->world, seat, best_m), catalog);
}

/* On a square of half width 1, a whole number of `sides` is a corner. */
static vec3s point_on_square(float sides)
{
    const vec3s corners[] = {{{-1, -1, 0}}, {{1, -1, 0}}, {{1, 1, 0}}, {{-1, 1, 0}}};
    const int side = (int)sides;
    return glms_vec3_lerp(corners[side % 4], corners[(side + 1) % 4], sides - (float)side);
}

void spawn_round_the_edge(Match *match, const Catalog *catalog)
{
    SeatId order[SEATS_MAX] = {0};
    int count = 0;
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        if (match->seats[seat].standing.occupant != OCCUPANT_NONE) {
            const int place = rng_below(&match->rng, count + 1);
            order[count++] = order[place];
            order[place] = seat;
        }
    }

    const float reach_m = match->world.arena.half_width_m * SHARE_OF_ARENA;
    const float first_corner = (float)rng_below(&match->rng, 4);
    for (int i = 0; i < count; i++) {
        const float sides = first_corner + 4 * (float)i / (float)count;
        vec3s place_m = glms_vec3_scale(point_on_square(sides), reach_m);
        place_m.z = HIGHEST_M;
        spawn_facing(match, order[i], place_m, glms_vec3_zero(), catalog);
    }
}
