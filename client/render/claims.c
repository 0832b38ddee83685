#include "client/render/claims.h"

bool box_overlaps(Box a, Box b)
{
    return a.least.x < b.most.x && b.least.x < a.most.x && a.least.y < b.most.y &&
           b.least.y < a.most.y;
}

bool box_holds(Box outer, Box inner)
{
    return outer.least.x <= inner.least.x && inner.most.x <= outer.most.x &&
           outer.least.y <= inner.least.y && inner.most.y <= outer.most.y;
}

void claims_add(Claims *claims, Claim claim)
{
    if (claims->count < CLAIMS_MAX) {
        claims->claims[claims->count++] = claim;
    }
}

bool claims_leave_clear(const Claims *claims, Box box_px)
{
    for (int i = 0; i < claims->count; i++) {
        if (box_overlaps(claims->claims[i].box_px, box_px)) {
            return false;
        }
    }
    return claims->count < CLAIMS_MAX;
}
