/* Limits how often something may happen. The caller supplies the time. */
#ifndef COMMON_SYS_METER_H
#define COMMON_SYS_METER_H

#include <stdbool.h>
#include <stdint.h>

enum {
    METER_SETS = 1024,
    METERS_PER_SET = 4,
};

typedef struct Rate {
    double burst; /* how many may come at once */
    double per_s; /* and after that */
} Rate;

/* All zero is unspent, at any time from 0 on. */
typedef struct Meter {
    double rested_s; /* when the whole burst is allowed again */
} Meter;

typedef struct KeyedMeter {
    uint64_t key;
    Meter meter;
} KeyedMeter;

/* A meter for each of any number of keys, in fixed memory. The least spent are forgotten first. */
typedef struct Meters {
    uint64_t salt; /* keeps strangers from choosing keys that crowd one set */
    KeyedMeter sets[METER_SETS][METERS_PER_SET];
} Meters;

bool meter_has_room(const Meter *meter, Rate rate, double now_s);

/* False, and nothing is spent, unless there is room. */
bool meter_spend(Meter *meter, Rate rate, double now_s);

/* The same for several at once, such as the bytes of a datagram. */
bool meter_spend_many(Meter *meter, Rate rate, double count, double now_s);

/* Valid until the next call. */
Meter *meters_find(Meters *meters, uint64_t key);

#endif
