/* Which parts of the screen a frame has used, so that labels can keep out of each other's way. */
#ifndef CLIENT_RENDER_CLAIMS_H
#define CLIENT_RENDER_CLAIMS_H

#include "common/flight/maths.h"

enum {
    CLAIMS_MAX = 1024,
};

typedef struct Box {
    vec2s least; /* the top left corner */
    vec2s most;
} Box;

typedef struct Claim {
    Box box_px;
    bool is_text;
} Claim;

typedef struct Claims {
    int count;
    Claim claims[CLAIMS_MAX];
} Claims;

static inline Box box_around(vec2s centre, float half_width, float half_height)
{
    const vec2s half = {{half_width, half_height}};
    return (Box){glms_vec2_sub(centre, half), glms_vec2_add(centre, half)};
}

bool box_overlaps(Box a, Box b);
bool box_holds(Box outer, Box inner);

/* Once the list is full, further claims are lost and nothing is clear. */
void claims_add(Claims *claims, Claim claim);
bool claims_leave_clear(const Claims *claims, Box box_px);

#endif
