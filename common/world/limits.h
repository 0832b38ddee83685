/* The sizes and the clock that every part agrees on. */
#ifndef COMMON_WORLD_LIMITS_H
#define COMMON_WORLD_LIMITS_H

#include <stdint.h>

enum {
    TICKS_PER_S = 60,
    SEATS_MIN = 2,
    SEATS_MAX = 256,
    MISSILES_PER_SEAT = 2, /* in the air at once */
    REWIND_MAX_TICKS = 21, /* 350 ms */

    /* No coordinate is larger: the boundary destroys a jet long before. */
    WORLD_REACH_M = 100000,
};

#define TICK_S (1.0F / TICKS_PER_S)

/* Wraps after two years, so compare ticks with ticks_between and never with `<`. */
typedef uint32_t Tick;

/* A seat in the match, and the jet that belongs to it. */
typedef int16_t SeatId;
enum {
    NO_SEAT = -1,
};

/* Positive when `to` is the later. */
static inline int32_t ticks_between(Tick from, Tick to)
{
    return (int32_t)(to - from);
}

static inline Tick tick_after(Tick tick, float seconds)
{
    return tick + (Tick)(seconds * TICKS_PER_S);
}

#endif
