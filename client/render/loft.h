/* Stretches a skin of triangles over an aircraft's shape. Uses no OpenGL. */
#ifndef CLIENT_RENDER_LOFT_H
#define CLIENT_RENDER_LOFT_H

#include <stdint.h>

#include "common/flight/maths.h"
#include "common/world/shape.h"

typedef enum Detail {
    DETAIL_FINE,
    DETAIL_COARSE,
    DETAIL_COUNT,
} Detail;

/* How a patch of skin takes the light. */
typedef struct Finish {
    vec3s colour;
    float gloss;  /* 0 is matt, 1 a mirror */
    float livery; /* how much of the pilot's colour replaces `colour` */
    float panels; /* how strongly camouflage and panel lines show */
    float heat;   /* how much it glows with the engine */
} Finish;

/* How a point of a control surface follows the stick. All zero for a fixed point. */
typedef struct Swing {
    float rise_per_pitch; /* as slopes, at full stick */
    float rise_per_roll;
    float right_per_yaw;
    float behind_hinge_m;
} Swing;

typedef struct MeshVertex {
    vec3s position_m;
    vec3s normal;
    Finish finish;
    Swing swing;
} MeshVertex;

/* Triangles run anticlockwise seen from outside. */
typedef struct Mesh {
    MeshVertex *vertices;
    uint32_t *indices;
    uint32_t vertex_count;
    uint32_t index_count;
} Mesh;

/* The shape is within its ranges. Returns false when memory runs out. */
bool loft_mesh(Mesh *mesh, const Shape *shape, Detail detail);
void loft_free(Mesh *mesh);

#endif
