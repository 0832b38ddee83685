#include "server/host/idleness.h"

#include <stdlib.h>

enum {
    /* Mouse aim and a worn stick move the controls a little by themselves. */
    STICK_CHANGE = STICK_MAX / 4,
    THROTTLE_CHANGE = THROTTLE_MAX / 10,

    /* And a client sets them afresh for each new jet. */
    SETTLING_TICKS = 3 * TICKS_PER_S,
};

static bool differ(Controls a, Controls b)
{
    return a.fire != b.fire || a.launch != b.launch || a.flare != b.flare ||
           abs(a.throttle - b.throttle) > THROTTLE_CHANGE ||
           abs(a.pitch - b.pitch) > STICK_CHANGE || abs(a.roll - b.roll) > STICK_CHANGE ||
           abs(a.yaw - b.yaw) > STICK_CHANGE;
}

void idleness_watch(Idleness *idleness, Controls controls, const Match *match, SeatId seat)
{
    const Jet *jet = &match->world.jets[seat];
    const bool is_settled = jet->own.status == JET_FLYING &&
                            ticks_between(jet->spawned, match->world.tick) > SETTLING_TICKS;
    if (!is_settled) {
        idleness->last = controls;
    } else if (differ(controls, idleness->last)) {
        *idleness = (Idleness){.last = controls};
    }
    idleness->ticks += match->status.phase == PHASE_PLAY && !match->seats[seat].standing.eliminated;
}
