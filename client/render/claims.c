#include "client/render/claims.h"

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
