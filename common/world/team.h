/* Sides, and the flags that they fight over. */
#ifndef COMMON_WORLD_TEAM_H
#define COMMON_WORLD_TEAM_H

#include "common/world/arena.h"
#include "common/world/limits.h"
#include "common/world/terrain.h"

typedef enum Team {
    TEAM_NONE, /* everybody's foe */
    TEAM_BLUE,
    TEAM_RED,
    TEAM_COUNT,
} Team;

enum {
    SIDES = 2,
};

/* As flags and JSON spell them. */
extern const char *const TEAM_NAMES[TEAM_COUNT];

/* A jet within this distance of a flag or a base has flown through it. */
#define TEAM_FLAG_REACH_M 90.0F

typedef enum TeamFlagState {
    TEAM_FLAG_HOME,
    TEAM_FLAG_CARRIED,
    TEAM_FLAG_DROPPED,
    TEAM_FLAG_STATE_COUNT,
} TeamFlagState;

typedef struct TeamFlag {
    Team team; /* whose it is */
    TeamFlagState state;
    SeatId carrier; /* NO_SEAT unless carried */
    vec3s position_m;
    float returns_in_s; /* unless it is home */
} TeamFlag;

static inline bool teams_are_foes(Team a, Team b)
{
    return a == TEAM_NONE || a != b;
}

/* These take blue or red. `side` is 0 for blue, which has the west, and 1 for red. */
int team_side(Team team);
Team team_of_side(int side);
Team team_opposite(Team team);
vec3s team_base_m(Team team, const Arena *arena, const Terrain *terrain);

#endif
