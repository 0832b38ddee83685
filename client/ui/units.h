/* Speeds, heights and ranges in the units that the player has chosen. */
#ifndef CLIENT_UI_UNITS_H
#define CLIENT_UI_UNITS_H

#include "client/settings/preferences.h"

typedef struct Measure {
    long figure;
    const char *unit;
} Measure;

typedef struct RangeText {
    char text[32];
} RangeText;

Measure units_speed(Units units, float speed_mps);

/* Rounded to tens, so that the last digit does not blur. */
Measure units_height(Units units, float height_m);

/* Such as "640 m" and "4.1 km", or "2100 ft" and "2.2 nm". */
RangeText units_range(Units units, float range_m);

#endif
