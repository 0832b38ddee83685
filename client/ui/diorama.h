/* A turning point's paths as a model on a table, along which the jets fly again and again. */
#ifndef CLIENT_UI_DIORAMA_H
#define CLIENT_UI_DIORAMA_H

#include "client/render/canvas.h"
#include "common/world/debrief.h"

/* How the model is held. Whatever its turn, it keeps its size and stays in its box. */
typedef struct Diorama {
    vec2s centre; /* of the table, on the canvas */
    vec3s centre_m;
    float radius_m;
    float units_per_m;
    float turn_rad; /* the direction that is to the right, anticlockwise from east */
} Diorama;

/* With no `turn_rad` the paths are seen broadside on, and the pilot sets off away from the eye. */
Diorama diorama_fit(Box box, const TurningPoint *point, float turn_rad);
vec2s diorama_place(const Diorama *diorama, vec3s position_m);

/* `shown_s` is how long it has been on show. */
void diorama_draw(Canvas *canvas, Box box, const TurningPoint *point, float turn_rad,
                  float shown_s);

#endif
