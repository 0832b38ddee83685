/* A body is a jet or a missile. Each seat has a place for its jet, and one for each of its rails.
 */
#ifndef COMMON_WORLD_BODY_H
#define COMMON_WORLD_BODY_H

#include "common/world/seat_set.h"

typedef uint16_t BodyId;

enum {
    PLACE_OF_JET = 0,
    PLACE_OF_FIRST_RAIL,
    BODIES_PER_SEAT = PLACE_OF_FIRST_RAIL + MISSILES_PER_SEAT,
    BODIES_MAX = SEATS_MAX * BODIES_PER_SEAT,
};

/* All zero is empty. */
typedef struct BodySet {
    SeatSet by_place[BODIES_PER_SEAT];
} BodySet;

static inline BodyId body_at(SeatId seat, int place)
{
    return (BodyId)(place * SEATS_MAX + seat);
}

static inline BodyId body_of_jet(SeatId seat)
{
    return body_at(seat, PLACE_OF_JET);
}

static inline BodyId body_of_missile(SeatId shooter, int rail)
{
    return body_at(shooter, PLACE_OF_FIRST_RAIL + rail);
}

static inline SeatId body_seat(BodyId body)
{
    return (SeatId)(body % SEATS_MAX);
}

static inline int body_place(BodyId body)
{
    return body / SEATS_MAX;
}

static inline int body_rail(BodyId missile)
{
    return body_place(missile) - PLACE_OF_FIRST_RAIL;
}

static inline bool body_set_has(const BodySet *set, BodyId body)
{
    return seat_set_has(&set->by_place[body_place(body)], body_seat(body));
}

static inline void body_set_add(BodySet *set, BodyId body)
{
    seat_set_add(&set->by_place[body_place(body)], body_seat(body));
}

static inline void body_set_remove(BodySet *set, BodyId body)
{
    seat_set_remove(&set->by_place[body_place(body)], body_seat(body));
}

/* Takes out the lowest body. False if there is none. */
static inline bool body_set_take(BodySet *set, BodyId *body)
{
    SeatId seat = NO_SEAT;
    for (int place = 0; place < BODIES_PER_SEAT; place++) {
        if (seat_set_take(&set->by_place[place], &seat)) {
            *body = body_at(seat, place);
            return true;
        }
    }
    return false;
}

/* The seats that have a missile in the set. */
static inline SeatSet body_set_shooters(const BodySet *set)
{
    SeatSet shooters = {0};
    for (int place = PLACE_OF_FIRST_RAIL; place < BODIES_PER_SEAT; place++) {
        shooters = seat_set_either(shooters, set->by_place[place]);
    }
    return shooters;
}

#endif
