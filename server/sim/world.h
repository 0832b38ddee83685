/* Everything that is in the air, and the tick that moves it. Only this decides what is hit. */
#ifndef SERVER_SIM_WORLD_H
#define SERVER_SIM_WORLD_H

#include "common/combat/ballistics.h"
#include "common/world/body.h"
#include "common/world/rng.h"
#include "common/world/standing.h"
#include "common/world/view.h"
#include "server/sim/grid.h"

enum {
    TRAIL_TICKS = 32,
    ATTACKS_KEPT = 4,

    /* Enough for every jet to fire the fastest cannon with the longest-lived rounds. */
    ROUNDS_MAX = SEATS_MAX * 64,
};

/* What one pilot wants of one tick. */
typedef struct Order {
    Controls controls;
    float rewind_ticks; /* how old the pilot's picture of the others was; 0 to REWIND_MAX_TICKS */
} Order;

/* What one pilot has done to a jet in this life. */
typedef struct Attack {
    SeatId attacker; /* NO_SEAT where unused */
    Tick last_hit;
    float share; /* of the jet's health */
} Attack;

/* A missile's place on a jet, and the missile once it has left. */
typedef struct Rail {
    bool is_launched;
    MissileContact missile;
    float age_s; /* since the launch, or since it ended */
    bool is_fooled;
    Motion flare; /* that it follows while fooled */
} Rail;

typedef struct Jet {
    OwnJet own;
    vec3s acceleration_mps2;
    Tick spawned;
    float flare_wait_s;
    Attack attacks[ATTACKS_KEPT];
    vec3s trail_m[TRAIL_TICKS]; /* its positions since it spawned, by tick */
} Jet;

/* What each seat and each side sees, renewed every few ticks. */
typedef struct Sightings {
    BodySet by_seat[SEATS_MAX];
    BodySet by_team[TEAM_COUNT];
} Sightings;

typedef struct Round {
    Trajectory trajectory;
    vec3s position_m;
    float rewind_ticks;
    uint16_t age_ticks;
    SeatId shooter;
} Round;

/* Plain data. */
typedef struct World {
    Tick tick;
    Rng rng;
    Arena arena;
    bool weapons_hot; /* while they are cold, the boundary does not hurt either */
    bool has_missiles;
    bool friendly_fire; /* without it, friends pass through each other too */
    int seat_count;
    Jet jets[SEATS_MAX];
    Rail rails[SEATS_MAX][MISSILES_PER_SEAT];
    Sightings sightings;
    Grid grid; /* holds only within a tick, once the jets have flown */

    /* The match moves these; the world only shows them. */
    int flag_count;
    TeamFlag flags[SIDES];

    int kill_count; /* of the last tick */
    Kill kills[SEATS_MAX];

    int round_count;
    Round rounds[ROUNDS_MAX];

    Terrain terrain;
} World;

typedef struct Spawn {
    uint8_t aircraft;
    Team team;
    FlightState flight;
} Spawn;

/* Puts a whole, armed and shielded jet in the air in place of whatever the seat had. */
void world_spawn(World *world, SeatId seat, Spawn spawn, const Catalog *catalog);

/* Takes away the seat's jet, rounds and missiles, with no kill. */
void world_remove(World *world, SeatId seat);

/* Takes away every jet, round, missile and flag. */
void world_clear_sky(World *world);

/* Keeps the jet flying for a new pilot, who neither inherits its shots nor owes for its hits. */
void world_change_pilot(World *world, SeatId seat);

/* Whether the weapons of one seat, or its jet, can harm the jet of another. */
bool world_can_harm(const World *world, SeatId attacker, SeatId victim);

/* False if the jet was not yet in the air that long ago. At most REWIND_MAX_TICKS + 1. */
bool world_past_position(const World *world, SeatId seat, float ticks_ago, vec3s *position_m);

/* One tick, with one order for each of the world's seats. */
void world_step(World *world, const Order *orders, const Catalog *catalog);

#endif
