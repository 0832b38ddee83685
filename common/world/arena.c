#include "common/world/arena.h"

#define SMALLEST_HALF_WIDTH_M 3000.0F
#define HALF_WIDTH_PER_ROOT_SEAT_M 1150.0F
#define CEILING_M 8000.0F

float arena_margin_m(const Arena *arena, vec3s position_m)
{
    const float reach_m = greater(fabsf(position_m.x), fabsf(position_m.y));
    return lesser(arena->half_width_m - reach_m, arena->ceiling_m - position_m.z);
}

Arena arena_for_seats(int seats)
{
    const float half_width_m = roundf(HALF_WIDTH_PER_ROOT_SEAT_M * sqrtf((float)seats));
    return (Arena){
        .half_width_m = greater(half_width_m, SMALLEST_HALF_WIDTH_M),
        .ceiling_m = CEILING_M,
    };
}
