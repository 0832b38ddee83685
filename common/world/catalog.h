/* The aircraft, weapons and maps that a match is played with. Fixed while it runs. */
#ifndef COMMON_WORLD_CATALOG_H
#define COMMON_WORLD_CATALOG_H

#include <stdint.h>

#include "common/combat/cannon.h"
#include "common/combat/missile.h"
#include "common/flight/airframe.h"
#include "common/world/map.h"
#include "common/world/name.h"
#include "common/world/shape.h"

enum {
    AIRCRAFT_MAX = 16,
};

typedef struct Aircraft {
    Name id;      /* the file's name without ".json", as flags spell it */
    Name name;    /* as people read it */
    Name best_at; /* a word or two, for whoever chooses an aircraft */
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
    Missile missile;
    Flare flare;
    Map maps[MAPS_MAX]; /* sorted by id */
    uint8_t map_count;  /* at least 1 */
} Catalog;

/* The index of the one with this id, or -1. */
int catalog_find_aircraft(const Catalog *catalog, const char *id);
int catalog_find_map(const Catalog *catalog, const char *id);

/* The F-16, or the first aircraft of a catalog that has none. */
uint8_t catalog_default_aircraft(const Catalog *catalog);

#endif
