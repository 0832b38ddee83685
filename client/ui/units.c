#include "client/ui/units.h"

#include <math.h>
#include <stdio.h>

typedef struct Unit {
    const char *name;
    float size; /* in metres, or metres a second */
} Unit;

static const struct {
    Unit speed;
    Unit near;
    Unit far;
} SYSTEMS[UNITS_COUNT] = {
    [UNITS_METRIC] = {{"km/h", 1 / 3.6F}, {"m", 1}, {"km", 1000}},
    [UNITS_AVIATION] = {{"kt", 1852.0F / 3600}, {"ft", 0.3048F}, {"nm", 1852}},
};

Measure units_speed(Units units, float speed_mps)
{
    const Unit unit = SYSTEMS[units].speed;
    return (Measure){lroundf(speed_mps / unit.size), unit.name};
}

Measure units_height(Units units, float height_m)
{
    const Unit unit = SYSTEMS[units].near;
    return (Measure){10 * lroundf(height_m / unit.size / 10), unit.name};
}

RangeText units_range(Units units, float range_m)
{
    const Measure near = units_height(units, range_m);
    const Unit far = SYSTEMS[units].far;

    RangeText range;
    if ((float)near.figure * SYSTEMS[units].near.size < far.size) {
        snprintf(range.text, sizeof range.text, "%ld %s", near.figure, near.unit);
    } else {
        snprintf(range.text, sizeof range.text, "%.1f %s", (double)(range_m / far.size), far.name);
    }
    return range;
}
