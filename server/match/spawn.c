#include "server/match/spawn.h"

enum {
    PLACES_TRIED = 24,
    PLACES_TRIED_MAX = 240, /* while none is safe */
};

#define SPAWN_SPEED_MPS 230.0F
#define LOWEST_M 1200.0F
#define HIGHEST_M 2400.0F
#define LINE_UP_LOWEST_M 1500.0F
#define SHARE_OF_ARENA 0.8F

/* The land is cleared for as far as ten seconds of afterburner reach. */
#define CLEAR_RUN_M 3200.0F
#define CLEARANCE_M 400.0F

#define IDEAL_RANGE_M 1900.0F
#define SAFE_GUN_RANGES 1.2F

/* A place that is too near counts as this many times worse than one too far. */
#define CROWDING_PENALTY 4.0F

#define ABREAST_SHARE_OF_ARENA 0.7F
#define ABREAST_SPACING_M 500.0F

/* From the middle, so that the sides meet as soon in a large arena as in a small one. */
#define ABREAST_DEPTH_MAX_M 3000.0F

typedef struct Place {
    vec3s position_m;
    vec3s goal_m;
    bool is_safe;
    float fault_m;
} Place;

static void spawn_flying(Match *match, SeatId seat, FlightState flight, const Catalog *catalog)
{
    Seat *pilot = &match->seats[seat];
    if (pilot->standing.occupant == OCCUPANT_BOT) {
        pilot->choice.aircraft = (uint8_t)rng_below(&match->rng, catalog->aircraft_count);
    }

    pilot->standing.aircraft = pilot->choice.aircraft;
    const Spawn spawn = {pilot->choice.aircraft, pilot->standing.team, flight};
    world_spawn(&match->world, seat, spawn, catalog);
}

static void spawn_facing(Match *match, SeatId seat, vec3s position_m, vec3s goal_m,
                         const Catalog *catalog)
{
    const float heading_rad = atan2f(goal_m.y - position_m.y, goal_m.x - position_m.x);
    spawn_flying(match, seat, flight_level(position_m, heading_rad, SPAWN_SPEED_MPS), catalog);
}

void spawn_in_place(Match *match, SeatId seat, const Catalog *catalog)
{
    OwnJet *jet = &match->world.jets[seat].own;
    const OwnJet before = *jet;
    spawn_flying(match, seat, before.flight, catalog);
    jet->missiles = before.missiles;
    jet->flares = before.flares;
}

/* NULL where no foe is flying. */
static const vec3s *nearest_foe_m(const Match *match, SeatId seat, vec3s position_m)
{
    const Team team = match->seats[seat].standing.team;
    const vec3s *nearest_m = NULL;
    float least_m2 = INFINITY;
    for (SeatId other = 0; other < match->settings.slots; other++) {
        const OwnJet *jet = &match->world.jets[other].own;
        const float range_m2 = glms_vec3_distance2(jet->flight.position_m, position_m);
        if (other != seat && jet->status == JET_FLYING && teams_are_foes(team, jet->team) &&
            range_m2 < least_m2) {
            nearest_m = &jet->flight.position_m;
            least_m2 = range_m2;
        }
    }
    return nearest_m;
}

static float lowest_safe_height_m(const Terrain *terrain, vec3s from_m, vec3s goal_m)
{
    if (from_m.z >= terrain->highest_m + CLEARANCE_M) {
        return from_m.z;
    }

    const vec3s heading = vec3_unit(vec3_of(goal_m.x - from_m.x, goal_m.y - from_m.y, 0));
    const int steps = (int)(CLEAR_RUN_M / terrain->cell_m) + 1;
    float height_m = from_m.z;
    for (int step = 0; step <= steps; step++) {
        const vec3s point_m = vec3_along(from_m, heading, (float)step * terrain->cell_m);
        height_m = greater(height_m, terrain_height_m(terrain, point_m.x, point_m.y) + CLEARANCE_M);
    }
    return height_m;
}

static float towards_own_wall(Team team)
{
    return team == TEAM_BLUE ? -1.0F : 1.0F;
}

static Place draw_place(Match *match, SeatId seat, Zone zone, const Catalog *catalog)
{
    const float half_width_m = match->world.arena.half_width_m;
    const float depth = rng_between(&match->rng, zone.nearest, zone.furthest);
    const float across = rng_between(&match->rng, -SHARE_OF_ARENA, SHARE_OF_ARENA);

    Place place = {0};
    place.position_m =
        vec3_of(towards_own_wall(match->seats[seat].standing.team) * depth * half_width_m,
                across * half_width_m, rng_between(&match->rng, LOWEST_M, HIGHEST_M));

    /* The middle of the arena stands in where the sky is empty. */
    const vec3s *foe_m = nearest_foe_m(match, seat, place.position_m);
    place.goal_m = foe_m != NULL ? *foe_m : vec3_of(0, 0, place.position_m.z);
    place.position_m.z =
        lowest_safe_height_m(&match->world.terrain, place.position_m, place.goal_m);

    /* Raised over the land, it may be nearer to another foe. */
    foe_m = nearest_foe_m(match, seat, place.position_m);
    const float range_m =
        glms_vec3_distance(foe_m != NULL ? *foe_m : place.goal_m, place.position_m);
    place.is_safe = foe_m == NULL || range_m > SAFE_GUN_RANGES * catalog->cannon.effective_range_m;
    place.fault_m = greater(range_m - IDEAL_RANGE_M, (IDEAL_RANGE_M - range_m) * CROWDING_PENALTY);
    return place;
}

void spawn_within(Match *match, SeatId seat, Zone zone, const Catalog *catalog)
{
    Place best = draw_place(match, seat, zone, catalog);
    for (int tried = 1; tried < (best.is_safe ? PLACES_TRIED : PLACES_TRIED_MAX); tried++) {
        const Place place = draw_place(match, seat, zone, catalog);
        if (place.is_safe == best.is_safe ? place.fault_m < best.fault_m : place.is_safe) {
            best = place;
        }
    }
    spawn_facing(match, seat, best.position_m, best.goal_m, catalog);
}

void spawn_anywhere(Match *match, SeatId seat, const Catalog *catalog)
{
    spawn_within(match, seat, (Zone){-SHARE_OF_ARENA, SHARE_OF_ARENA}, catalog);
}

/* One height for all, over every peak, so that the land favours nobody. */
static float line_up_height_m(const Match *match)
{
    return greater(LINE_UP_LOWEST_M, match->world.terrain.highest_m + CLEARANCE_M);
}

/* On a square of half width 1, a whole number of `sides` is a corner. */
static vec3s point_on_square(float sides)
{
    const vec3s corners[] = {{{-1, -1, 0}}, {{1, -1, 0}}, {{1, 1, 0}}, {{-1, 1, 0}}};
    const int side = (int)sides;
    return glms_vec3_lerp(corners[side % 4], corners[(side + 1) % 4], sides - (float)side);
}

void spawn_round_the_edge(Match *match, const SeatId *seats, int count, const Catalog *catalog)
{
    const float reach_m = match->world.arena.half_width_m * SHARE_OF_ARENA;
    const float first_corner = (float)rng_below(&match->rng, 4);
    for (int i = 0; i < count; i++) {
        const float sides = first_corner + 4 * (float)i / (float)count;
        vec3s place_m = glms_vec3_scale(point_on_square(sides), reach_m);
        place_m.z = line_up_height_m(match);
        spawn_facing(match, seats[i], place_m, glms_vec3_zero(), catalog);
    }
}

void spawn_abreast(Match *match, Team team, const Catalog *catalog)
{
    SeatId seats[SEATS_MAX];
    int count = 0;
    for (SeatId seat = 0; seat < match->settings.slots; seat++) {
        if (match->seats[seat].standing.team == team) {
            seats[count++] = seat;
        }
    }

    const float reach_m = match->world.arena.half_width_m * ABREAST_SHARE_OF_ARENA;
    const float depth_m = lesser(reach_m, ABREAST_DEPTH_MAX_M);
    for (int i = 0; i < count; i++) {
        const float spacing_m = lesser(ABREAST_SPACING_M, 2 * reach_m / (float)count);
        const float y_m = spacing_m * ((float)i - (float)(count - 1) / 2);
        const vec3s place_m =
            vec3_of(towards_own_wall(team) * depth_m, y_m, line_up_height_m(match));
        spawn_facing(match, seats[i], place_m, vec3_of(0, y_m, 0), catalog);
    }
}
