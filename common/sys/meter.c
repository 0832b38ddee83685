#include "common/sys/meter.h"

#include <math.h>

static bool has_room_for(const Meter *meter, Rate rate, double count, double now_s)
{
    /* The slack keeps rounding from costing the last of a burst. */
    return fmax(meter->rested_s - now_s, 0) * rate.per_s < rate.burst - count + 1e-3;
}

bool meter_has_room(const Meter *meter, Rate rate, double now_s)
{
    return has_room_for(meter, rate, 1, now_s);
}

bool meter_spend(Meter *meter, Rate rate, double now_s)
{
    return meter_spend_many(meter, rate, 1, now_s);
}

bool meter_spend_many(Meter *meter, Rate rate, double count, double now_s)
{
    if (!has_room_for(meter, rate, count, now_s)) {
        return false;
    }
    meter->rested_s = fmax(meter->rested_s, now_s) + count / rate.per_s;
    return true;
}

Meter *meters_find(Meters *meters, uint64_t key)
{
    const uint64_t golden = UINT64_C(0x9E3779B97F4A7C15);
    const uint64_t once = (key ^ meters->salt) * golden;
    const uint64_t twice = (once ^ once >> 32) * golden;
    KeyedMeter *set = meters->sets[(twice >> 32) % METER_SETS];

    KeyedMeter *least_spent = set;
    for (KeyedMeter *way = set; way < set + METERS_PER_SET; way++) {
        if (way->key == key) {
            return &way->meter;
        }
        if (way->meter.rested_s < least_spent->meter.rested_s) {
            least_spent = way;
        }
    }
    *least_spent = (KeyedMeter){.key = key};
    return &least_spent->meter;
}
