/* Hides a correction: the jet is drawn where it was, and slides to where it is. */
#ifndef CLIENT_SESSION_BLEND_H
#define CLIENT_SESSION_BLEND_H

#include "common/flight/maths.h"

typedef struct Pose {
    versors attitude;
    vec3s position_m;
} Pose;

/* What is left to hide. All zero is nothing. */
typedef struct Blend {
    vec3s shift_m;
    vec3s turn_rad;
} Blend;

/* The shortest turn between two attitudes, as a world axis times an angle. */
vec3s turn_between(versors from, versors to);

/* Takes up the step from one pose to another. One too large to slide is left as a jump. */
void blend_absorb(Blend *blend, Pose before, Pose after);

float blend_share_left(float elapsed_s);
void blend_fade(Blend *blend, float share_left);
Pose blend_apply(const Blend *blend, Pose pose);

#endif
