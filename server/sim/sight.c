#include "server/sim/sight.h"

#include <string.h>

enum {
    JET_BIT = 1,
};

/* A wreck lies on the ground, and is seen and sees from a little above it. */
#define EYE_HEIGHT_M 3.0F

static uint8_t missile_bit(int rail)
{
    return (uint8_t)(JET_BIT << (1 + rail));
}

static bool can_see(const World *world, const OwnJet *viewer, vec3s point_m, const Catalog *catalog)
{
    const float sight_m = catalog->aircraft[viewer->aircraft].sight_range_m;
    const vec3s lift_m = vec3_of(0, 0, EYE_HEIGHT_M);
    return glms_vec3_distance2(viewer->flight.position_m, point_m) <= sight_m * sight_m &&
           !terrain_blocks(&world->terrain, glms_vec3_add(viewer->flight.position_m, lift_m),
                           glms_vec3_add(point_m, lift_m));
}

static uint8_t look_at(const World *world, const OwnJet *viewer, SeatId seat,
                       const Catalog *catalog)
{
    const OwnJet *jet = &world->jets[seat].own;
    uint8_t seen = 0;
    if (jet->status != JET_ABSENT && (!teams_are_foes(viewer->team, jet->team) ||
                                      can_see(world, viewer, jet->flight.position_m, catalog))) {
        seen |= JET_BIT;
    }
    for (int i = 0; i < MISSILES_PER_SEAT; i++) {
        const Rail *rail = &world->rails[seat][i];
        if (rail->is_launched && can_see(world, viewer, rail->missile.motion.position_m, catalog)) {
            seen |= missile_bit(i);
        }
    }
    return seen;
}

void sight_step(World *world, const Catalog *catalog)
{
    Sightings *sightings = &world->sightings;
    for (SeatId seat = (SeatId)(world->tick % SIGHT_TICKS); seat < world->seat_count;
         seat += SIGHT_TICKS) {
        memset(sightings->by_team[seat], 0, sizeof sightings->by_team[seat]);
        for (SeatId viewer = 0; viewer < world->seat_count; viewer++) {
            const OwnJet *jet = &world->jets[viewer].own;
            const uint8_t seen = jet->status == JET_ABSENT ? 0 : look_at(world, jet, seat, catalog);
            sightings->by_seat[seat][viewer] = seen;
            if (jet->status == JET_FLYING && jet->team != TEAM_NONE) {
                sightings->by_team[seat][jet->team] |= seen;
            }
        }
    }
}

void sight_forget(World *world, SeatId seat)
{
    Sightings *sightings = &world->sightings;
    for (SeatId other = 0; other < world->seat_count; other++) {
        sightings->by_seat[other][seat] = 0;
        sightings->by_seat[seat][other] &= (uint8_t)~JET_BIT;
    }
    for (Team team = 0; team < TEAM_COUNT; team++) {
        sightings->by_team[seat][team] &= (uint8_t)~JET_BIT;
    }
}

void sight_notice_launch(World *world, SeatId shooter, int rail)
{
    world->sightings.by_seat[shooter][shooter] |= missile_bit(rail);
}

static uint8_t seen_of(const World *world, SeatId viewer, SeatId seat)
{
    const Team team = world->jets[viewer].own.team;
    return world->sightings.by_seat[seat][viewer] | world->sightings.by_team[seat][team];
}

bool sight_is_direct(const World *world, SeatId viewer, SeatId seat)
{
    return (world->sightings.by_seat[seat][viewer] & JET_BIT) != 0;
}

bool sight_has_jet(const World *world, SeatId viewer, SeatId seat)
{
    return (seen_of(world, viewer, seat) & JET_BIT) != 0;
}

/* A jet's own sensors warn of a missile that follows it, whatever its pilot sees. */
bool sight_has_missile(const World *world, SeatId viewer, SeatId shooter, int rail)
{
    return (seen_of(world, viewer, shooter) & missile_bit(rail)) != 0 ||
           world->rails[shooter][rail].missile.target == viewer;
}
