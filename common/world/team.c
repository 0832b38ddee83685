#include "common/world/team.h"

#define BASE_SHARE_OF_ARENA 0.6F
#define BASE_CLEARANCE_M 500.0F

const char *const TEAM_NAMES[TEAM_COUNT] = {
    [TEAM_NONE] = "none",
    [TEAM_BLUE] = "blue",
    [TEAM_RED] = "red",
};

int team_side(Team team)
{
    return team == TEAM_RED;
}

Team team_of_side(int side)
{
    return side == 0 ? TEAM_BLUE : TEAM_RED;
}

Team team_opposite(Team team)
{
    return team_of_side(1 - team_side(team));
}

/* Both bases are at one height, above every peak, so that no map favours a side. */
vec3s team_base_m(Team team, const Arena *arena, const Terrain *terrain)
{
    const float reach_m = arena->half_width_m * BASE_SHARE_OF_ARENA;
    return vec3_of(team == TEAM_BLUE ? -reach_m : reach_m, 0,
                   terrain->highest_m + BASE_CLEARANCE_M);
}
