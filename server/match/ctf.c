/* Capture the flag: fly through theirs to take it, and through your own base to score.
 *
 * A capture counts wherever the side's own flag is, and a flag that is carried for too long goes
 * home. So two carriers have nothing to wait for, and one gains nothing by hiding. */
#include "server/match/mode.h"
#include "server/match/score.h"
#include "server/match/sides.h"

#define HANG_S 20.0F

/* A carrier has time to fly from base to base this slowly, and some to spare. */
#define CARRY_SPEED_MPS 150.0F
#define CARRY_SPARE_S 60.0F

/* A dropped flag hangs where a jet can fly through it and live. */
#define HANG_CLEARANCE_M 300.0F
#define HANG_MARGIN_M 800.0F

/* Round the base, so that the fallen come back behind a carrier and not in its way. */
static const Zone HOME_END = {.nearest = 0.55F, .furthest = 0.85F};

static vec3s base_m(const World *world, Team team)
{
    return team_base_m(team, &world->arena, &world->terrain);
}

static TeamFlag flag_at_home(const World *world, Team team)
{
    return (TeamFlag){.team = team, .carrier = NO_SEAT, .position_m = base_m(world, team)};
}

static void send_flags_home(World *world)
{
    world->flag_count = SIDES;
    for (int side = 0; side < SIDES; side++) {
        world->flags[side] = flag_at_home(world, team_of_side(side));
    }
}

static void line_up(Match *match, const Catalog *catalog)
{
    send_flags_home(&match->world);
    sides_line_up(match, catalog);
}

/* Along the whole of the last tick's path, and in the server's time. */
static bool has_flown_through(const World *world, SeatId seat, vec3s point_m)
{
    const OwnJet *jet = &world->jets[seat].own;
    vec3s was_m;
    return jet->status == JET_FLYING && world_past_position(world, seat, 1, &was_m) &&
           ballistics_closest_m(glms_vec3_sub(was_m, point_m),
                                glms_vec3_sub(jet->flight.position_m, point_m)) < TEAM_FLAG_REACH_M;
}

static SeatId first_through(const World *world, Team team, vec3s point_m)
{
    for (SeatId seat = 0; seat < world->seat_count; seat++) {
        if (world->jets[seat].own.team == team && has_flown_through(world, seat, point_m)) {
            return seat;
        }
    }
    return NO_SEAT;
}

static void take(Match *match, TeamFlag *flag, SeatId seat)
{
    World *world = &match->world;
    const float way_m = glms_vec3_distance(base_m(world, TEAM_BLUE), base_m(world, TEAM_RED));
    flag->state = TEAM_FLAG_CARRIED;
    flag->carrier = seat;
    flag->position_m = world->jets[seat].own.flight.position_m;
    flag->returns_in_s = CARRY_SPARE_S + way_m / CARRY_SPEED_MPS;

    world->jets[seat].own.shield_s = 0;
    match_announce(match, ANNOUNCE_FLAG_TAKEN, flag->team, seat);
}

static void drop(Match *match, TeamFlag *flag)
{
    match_announce(match, ANNOUNCE_FLAG_DROPPED, flag->team, flag->carrier);
    flag->state = TEAM_FLAG_DROPPED;
    flag->carrier = NO_SEAT;
    flag->returns_in_s = HANG_S;

    const World *world = &match->world;
    const float reach_m = world->arena.half_width_m - HANG_MARGIN_M;
    vec3s *place_m = &flag->position_m;
    place_m->x = clamp(place_m->x, -reach_m, reach_m);
    place_m->y = clamp(place_m->y, -reach_m, reach_m);
    const float ground_m = terrain_height_m(&world->terrain, place_m->x, place_m->y);
    place_m->z =
        clamp(place_m->z, ground_m + HANG_CLEARANCE_M, world->arena.ceiling_m - HANG_MARGIN_M);
}

static void send_home(Match *match, TeamFlag *flag, AnnouncementKind why, SeatId seat)
{
    match_announce(match, why, flag->team, seat);
    *flag = flag_at_home(&match->world, flag->team);
}

static void carry(Match *match, TeamFlag *flag)
{
    const OwnJet *jet = &match->world.jets[flag->carrier].own;
    flag->position_m = jet->flight.position_m;

    if (jet->status != JET_FLYING) {
        drop(match, flag);
    } else if (has_flown_through(&match->world, flag->carrier, base_m(&match->world, jet->team))) {
        match->seats[flag->carrier].standing.captures++;
        match->status.side_scores[team_side(jet->team)]++;
        send_home(match, flag, ANNOUNCE_FLAG_CAPTURED, flag->carrier);
    }
}

/* Its own side has the first claim on a flag that both fly through at once. */
static void hang(Match *match, TeamFlag *flag)
{
    if (flag->state == TEAM_FLAG_DROPPED) {
        const SeatId rescuer = first_through(&match->world, flag->team, flag->position_m);
        if (rescuer != NO_SEAT) {
            send_home(match, flag, ANNOUNCE_FLAG_RETURNED, rescuer);
            return;
        }
    }

    const SeatId raider = first_through(&match->world, team_opposite(flag->team), flag->position_m);
    if (raider != NO_SEAT) {
        take(match, flag, raider);
    }
}

static void move_flags(Match *match)
{
    for (int side = 0; side < SIDES; side++) {
        TeamFlag *flag = &match->world.flags[side];
        if (flag->state == TEAM_FLAG_CARRIED) {
            carry(match, flag);
        } else {
            hang(match, flag);
        }

        if (flag->state != TEAM_FLAG_HOME) {
            flag->returns_in_s -= TICK_S;
            if (flag->returns_in_s <= 0) {
                send_home(match, flag, ANNOUNCE_FLAG_RETURNED, NO_SEAT);
            }
        }
    }
}

static void respawn(Match *match, SeatId seat, const Catalog *catalog)
{
    sides_respawn(match, seat, HOME_END, catalog);
}

static void reseat(Match *match, SeatId seat, const Catalog *catalog)
{
    for (int side = 0; side < SIDES; side++) {
        if (match->world.flags[side].carrier == seat) {
            drop(match, &match->world.flags[side]);
        }
    }
    sides_reseat(match, seat, HOME_END, catalog);
}

static void finish(Match *match)
{
    send_flags_home(&match->world);
    sides_finish(match);
}

const Mode CTF = {
    .score_limit = 3,
    .time_limit_s = 12 * 60,
    .has_sides = true,
    .arena = arena_for_seats,
    .line_up = line_up,
    .respawn = respawn,
    .reseat = reseat,
    .play = move_flags,
    .is_decided = score_side_has_won,
    .finish = finish,
};
