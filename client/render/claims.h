/* Which parts of the screen a frame has used, so that labels can keep out of each other's way. */
#ifndef CLIENT_RENDER_CLAIMS_H
#define CLIENT_RENDER_CLAIMS_H

#include "common/flight/maths.h"

enum {
    CLAIMS_MAX = 1024,
    CLAIM_OPENING_BYTES = 30,
};

typedef struct Box {
    vec2s least; /* the top left corner */
    vec2s most;
} Box;

typedef enum ClaimKind {
    CLAIM_ROOM,
    CLAIM_PANEL,
    CLAIM_TEXT,
} ClaimKind;

typedef struct Claim {
    ClaimKind kind;
    Box box_px;

    /* Of text, so that a check of the layout can say what is missing or in the way. */
    char opening[CLAIM_OPENING_BYTES + 1];
    bool is_cut_short;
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

static inline bool box_overlaps(Box a, Box b)
{
    return a.least.x < b.most.x && b.least.x < a.most.x && a.least.y < b.most.y &&
           b.least.y < a.most.y;
}

static inline bool box_holds(Box outer, Box inner)
{
    return outer.least.x <= inner.least.x && inner.most.x <= outer.most.x &&
           outer.least.y <= inner.least.y && inner.most.y <= outer.most.y;
}

/* Once the list is full, further claims are lost and nothing is clear. */
void claims_add(Claims *claims, Claim claim);
bool claims_leave_clear(const Claims *claims, Box box_px);

#endif
