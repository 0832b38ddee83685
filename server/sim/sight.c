#include "server/sim/sight.h"

#include <assert.h>

static_assert(SIGHT_TICKS == 4, "EVERY_FOURTH_SEAT picks the seats of one turn");
#define EVERY_FOURTH_SEAT UINT64_C(0x1111111111111111)

/* A wreck lies on the ground, and is seen and sees from a little above it. */
#define EYE_HEIGHT_M 3.0F

static float longest_sight_m(const Catalog *catalog)
{
    float longest_m = 0;
    for (int i = 0; i < catalog->aircraft_count; i++) {
        longest_m = greater(longest_m, catalog->aircraft[i].sight_range_m);
    }
    return longest_m;
}

static bool can_see(const World *world, const OwnJet *viewer, vec3s point_m, const Catalog *catalog)
{
    const float sight_m = catalog->aircraft[viewer->aircraft].sight_range_m;
    const vec3s lift_m = vec3_of(0, 0, EYE_HEIGHT_M);
    return glms_vec3_distance2(viewer->flight.position_m, point_m) <= sight_m * sight_m &&
           !terrain_blocks(&world->terrain, glms_vec3_add(viewer->flight.position_m, lift_m),
                           glms_vec3_add(point_m, lift_m));
}

static void show_to(World *world, SeatSet viewers, BodyId body, vec3s position_m,
                    const Catalog *catalog)
{
    SeatId viewer = NO_SEAT;
    while (seat_set_take(&viewers, &viewer)) {
        const OwnJet *jet = &world->jets[viewer].own;
        if (!can_see(world, jet, position_m, catalog)) {
            continue;
        }
        body_set_add(&world->sightings.by_seat[viewer], body);
        if (jet->status == JET_FLYING && jet->team != TEAM_NONE) {
            body_set_add(&world->sightings.by_team[jet->team], body);
        }
    }
}

static void forget_seats(BodySet *seen, SeatSet seats)
{
    for (int place = 0; place < BODIES_PER_SEAT; place++) {
        seen->by_place[place] = seat_set_without(seen->by_place[place], seats);
    }
}

/* Everybody forgets the seats whose turn it is, but for teammates, who are always in sight. */
static void begin_turn(World *world, SeatId first, SeatSet *teams)
{
    SeatSet turn;
    for (int word = 0; word < SEAT_WORDS; word++) {
        turn.words[word] = EVERY_FOURTH_SEAT << first;
    }
    for (SeatId seat = 0; seat < world->seat_count; seat++) {
        const OwnJet *jet = &world->jets[seat].own;
        if (jet->status != JET_ABSENT && jet->team != TEAM_NONE) {
            seat_set_add(&teams[jet->team], seat);
        }
        forget_seats(&world->sightings.by_seat[seat], turn);
    }

    for (Team team = 0; team < TEAM_COUNT; team++) {
        BodySet *seen = &world->sightings.by_team[team];
        forget_seats(seen, turn);
        seen->by_place[PLACE_OF_JET] =
            seat_set_either(seen->by_place[PLACE_OF_JET], seat_set_both(teams[team], turn));
    }
}

/* A jet's own sensors warn of a missile that follows it, whatever its pilot sees. */
static void warn_targets(World *world)
{
    for (SeatId seat = 0; seat < world->seat_count; seat++) {
        for (int i = 0; i < MISSILES_PER_SEAT; i++) {
            const Rail *rail = &world->rails[seat][i];
            if (rail->is_launched && rail->missile.target != NO_SEAT) {
                body_set_add(&world->sightings.by_seat[rail->missile.target],
                             body_of_missile(seat, i));
            }
        }
    }
}

void sight_step(World *world, const Catalog *catalog)
{
    const float range_m = longest_sight_m(catalog);
    const SeatId first = (SeatId)(world->tick % SIGHT_TICKS);
    SeatSet teams[TEAM_COUNT] = {0};
    begin_turn(world, first, teams);

    for (SeatId seat = first; seat < world->seat_count; seat += SIGHT_TICKS) {
        const OwnJet *jet = &world->jets[seat].own;
        if (jet->status != JET_ABSENT) {
            const SeatSet near = grid_near(&world->grid, jet->flight.position_m, range_m);
            show_to(world, seat_set_without(near, teams[jet->team]), body_of_jet(seat),
                    jet->flight.position_m, catalog);
        }

        for (int i = 0; i < MISSILES_PER_SEAT; i++) {
            const Rail *rail = &world->rails[seat][i];
            if (rail->is_launched) {
                const vec3s position_m = rail->missile.motion.position_m;
                show_to(world, grid_near(&world->grid, position_m, range_m),
                        body_of_missile(seat, i), position_m, catalog);
            }
        }
    }
    warn_targets(world);
}

void sight_forget(World *world, SeatId seat)
{
    Sightings *sightings = &world->sightings;
    sightings->by_seat[seat] = (BodySet){0};
    for (SeatId other = 0; other < world->seat_count; other++) {
        body_set_remove(&sightings->by_seat[other], body_of_jet(seat));
    }
    for (Team team = 0; team < TEAM_COUNT; team++) {
        body_set_remove(&sightings->by_team[team], body_of_jet(seat));
    }
}

void sight_notice_launch(World *world, SeatId shooter, int rail)
{
    const BodyId missile = body_of_missile(shooter, rail);
    body_set_add(&world->sightings.by_seat[shooter], missile);
    body_set_add(&world->sightings.by_seat[world->rails[shooter][rail].missile.target], missile);
}

SeatSet sight_of_own_eyes(const World *world, SeatId viewer)
{
    return world->sightings.by_seat[viewer].by_place[PLACE_OF_JET];
}

BodySet sight_of(const World *world, SeatId viewer)
{
    const BodySet *shared = &world->sightings.by_team[world->jets[viewer].own.team];
    BodySet seen = world->sightings.by_seat[viewer];
    for (int place = 0; place < BODIES_PER_SEAT; place++) {
        seen.by_place[place] = seat_set_either(seen.by_place[place], shared->by_place[place]);
    }
    return seen;
}
