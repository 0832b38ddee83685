/* What an aircraft looks like: the drawings from which a client lofts its mesh.
 * In the jet's frame: x forward, y left, z up. A part that leaves the centre line is mirrored. */
#ifndef COMMON_WORLD_SHAPE_H
#define COMMON_WORLD_SHAPE_H

#include <stdbool.h>

#include "common/flight/figure.h"

enum {
    SHAPE_BODIES_MAX = 16,
    SHAPE_SURFACES_MAX = 12,
    SHAPE_STATIONS_MIN = 2, /* sections of a body, or ribs of a surface */
    SHAPE_SECTIONS_MAX = 12,
    SHAPE_RIBS_MAX = 6,
};

/* No section or leading edge lies further ahead of the origin, or behind it. */
#define SHAPE_REACH_M 15.0F

/* Neighbouring sections or ribs stand at least this far apart. */
#define SHAPE_SPACING_MIN_M 0.01F

typedef enum PartKind {
    PART_SKIN,
    PART_LIVERY, /* painted in its pilot's colour */
    PART_RADOME,
    PART_CANOPY,
    PART_STORE,
    PART_INTAKE, /* as a body, open at the front */
    PART_NOZZLE, /* as a body, open at the back, where the flame comes out */
    PART_KIND_COUNT,
} PartKind;

/* As files spell them. */
extern const char *const PART_KIND_NAMES[PART_KIND_COUNT];

/* A cut across a body. y and z place the middle of its widest line. */
typedef struct Section {
    float x_m;
    float y_m;
    float z_m;
    float half_width_m;
    float top_m;      /* above the widest line */
    float bottom_m;   /* below it */
    float squareness; /* 1 is a diamond, 2 an ellipse, 6 nearly a box */
} Section;

/* A fuselage, nacelle, canopy or missile: a smooth skin over sections, from front to back. */
typedef struct Body {
    PartKind kind;
    int section_count;
    Section sections[SHAPE_SECTIONS_MAX];
} Body;

/* A cut along the airflow through a surface. x, y and z place its leading edge. */
typedef struct Rib {
    float x_m;
    float y_m;
    float z_m;
    float chord_m;
    float thickness_m;
} Rib;

/* What of a surface follows the stick. */
typedef enum Movement {
    MOVEMENT_NONE,
    MOVEMENT_AILERON,    /* its last quarter, with roll */
    MOVEMENT_ELEVON,     /* its last quarter, with pitch and roll */
    MOVEMENT_STABILATOR, /* all of it, with pitch and a little with roll */
    MOVEMENT_RUDDER,     /* its last quarter, with yaw */
    MOVEMENT_COUNT,
} Movement;

extern const char *const MOVEMENT_NAMES[MOVEMENT_COUNT];

/* A wing, strake, tailplane or fin: straight panels between ribs, from root to tip. */
typedef struct Surface {
    PartKind kind;
    Movement movement;
    int rib_count;
    Rib ribs[SHAPE_RIBS_MAX];
} Surface;

/* One place on the jet. It is not mirrored, so y is negative on the right. */
typedef struct Spot {
    float x_m;
    float y_m;
    float z_m;
} Spot;

/* Each from 0 to 1. */
typedef struct JetPaint {
    float red;
    float green;
    float blue;
} JetPaint;

typedef struct Shape {
    JetPaint paint; /* of the skin */
    Spot muzzle;    /* where the cannon flashes */
    int body_count; /* at least 1 */
    Body bodies[SHAPE_BODIES_MAX];
    int surface_count; /* at least 1 */
    Surface surfaces[SHAPE_SURFACES_MAX];
} Shape;

extern const FigureTable JET_PAINT_FIGURES;
extern const FigureTable SPOT_FIGURES;
extern const FigureTable SECTION_FIGURES;
extern const FigureTable RIB_FIGURES;

/* Whether `next` may follow `previous`: a section lies further back, a rib somewhere beside. */
bool section_may_follow(const Section *previous, const Section *next);
bool rib_may_follow(const Rib *previous, const Rib *next);

#endif
