/* Everything that is in the air, and the tick that moves it. Only this decides what is hit. */
#ifndef SERVER_SIM_WORLD_H
#define SERVER_SIM_WORLD_H

#include "common/combat/ballistics.h"
#include "common/world/rng.h"
#include "common/world/standing.h"
#include "common/world/view.h"

enum {
    TRAIL_TICKS = 32,

    /* Enough for every jet to fire the fastest cannon with the longest-lived rounds. */
    ROUNDS_MAX = SEATS_MAX * 64,
};

/* What one pilot wants of one tick. */
typedef struct Order {
    Controls controls;
    float rewind_ticks; /* how old the pilot's picture of the others was; 0 to REWIND_MAX_TICKS */
} Order;

typedef struct Jet {
    OwnJet own;
    vec3s acceleration_mps2;
    Tick spawned;
    SeatId last_attacker; /* NO_SEAT while unhurt */
    Tick last_attacked;
    vec3s trail_m[TRAIL_TICKS]; /* its positions since it spawned, by tick */
} Jet;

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
    int seat_count;
    Jet jets[SEATS_MAX];

    int kill_count; /* of the last tick */
    Kill kills[SEATS_MAX];

    int round_count;
    Round rounds[ROUNDS_MAX];
} World;

/* Puts a whole, shielded jet in the air in place of whatever the seat had. */
void world_spawn(World *world, SeatId seat, uint8_t aircraft, FlightState flight);

/* Takes away the seat's jet and its rounds, with no kill. */
void world_remove(World *world, SeatId seat);

/* Keeps the jet flying for a new pilot, who neither inherits its rounds nor owes for its hits. */
void world_change_pilot(World *world, SeatId seat);

/* One tick, with one order for each of the world's seats. */
void world_step(World *world, const Order *orders, const Catalog *catalog);

#endif
