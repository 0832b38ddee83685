/* Sets of seats, and of the jets and missiles that belong to them, at a bit each. */
#ifndef COMMON_WORLD_SEAT_SET_H
#define COMMON_WORLD_SEAT_SET_H

#include <stdbool.h>

#include "common/world/limits.h"

enum {
    SEATS_PER_WORD = 64,
    SEAT_WORDS = SEATS_MAX / SEATS_PER_WORD,
};

/* All zero is empty. */
typedef struct SeatSet {
    uint64_t words[SEAT_WORDS];
} SeatSet;

static inline uint64_t seat_bit(SeatId seat)
{
    return UINT64_C(1) << (unsigned)seat % SEATS_PER_WORD;
}

static inline bool seat_set_has(const SeatSet *set, SeatId seat)
{
    return (set->words[(unsigned)seat / SEATS_PER_WORD] & seat_bit(seat)) != 0;
}

static inline void seat_set_add(SeatSet *set, SeatId seat)
{
    set->words[(unsigned)seat / SEATS_PER_WORD] |= seat_bit(seat);
}

static inline void seat_set_remove(SeatSet *set, SeatId seat)
{
    set->words[(unsigned)seat / SEATS_PER_WORD] &= ~seat_bit(seat);
}

/* Takes out the lowest seat. False if there is none. */
static inline bool seat_set_take(SeatSet *set, SeatId *seat)
{
    for (int word = 0; word < SEAT_WORDS; word++) {
        if (set->words[word] != 0) {
            *seat = (SeatId)(word * SEATS_PER_WORD + __builtin_ctzll(set->words[word]));
            set->words[word] &= set->words[word] - 1;
            return true;
        }
    }
    return false;
}

static inline SeatSet seat_set_either(SeatSet one, SeatSet other)
{
    for (int word = 0; word < SEAT_WORDS; word++) {
        one.words[word] |= other.words[word];
    }
    return one;
}

static inline SeatSet seat_set_both(SeatSet one, SeatSet other)
{
    for (int word = 0; word < SEAT_WORDS; word++) {
        one.words[word] &= other.words[word];
    }
    return one;
}

static inline SeatSet seat_set_without(SeatSet set, SeatSet removed)
{
    for (int word = 0; word < SEAT_WORDS; word++) {
        set.words[word] &= ~removed.words[word];
    }
    return set;
}

#endif
