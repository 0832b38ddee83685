/* The aircraft and weapons that a match is played with. Fixed while it runs. */
#ifndef COMMON_WORLD_CATALOG_H
#define COMMON_WORLD_CATALOG_H

#include <stdint.h>

#include "common/combat/cannon.h"
#include "common/flight/airframe.h"
#include "common/world/name.h"
#include "common/world/shape.h"

enum {
    AIRCRAFT_MAX = 16,
};

typedef struct Aircraft {
    Name id;   /* the file's name without ".json", as flags spell it */
    Name name; /* as people read it */
    Airframe airframe;
    float hit_points;
    float hit_radius_m;
    float sight_range_m;
    Shape shape;
} Aircraft;

/* The floats that stand in Aircraft itself. */
extern const FigureTable AIRCRAFT_FIGURES;

typedef struct Catalog {
    Aircraft aircraft[AIRCRAFT_MAX]; /* sorted by id */
    uint8_t aircraft_count;          /* at least 1 */
    Cannon cannon;
} Catalog;

/* The index of the aircraft with this id, or -1. */
int catalog_find_aircraft(const Catalog *catalog, const char *id);

#endif
