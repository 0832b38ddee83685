#include "common/world/jet.h"

bool jet_step(OwnJet *jet, Controls controls, bool weapons_hot, const Catalog *catalog)
{
    const Airframe *airframe = &catalog->aircraft[jet->aircraft].airframe;
    jet->flight = flight_step(jet->flight, controls, airframe, TICK_S);

    const bool trigger = controls.fire && weapons_hot;
    const bool fired = cannon_step(&jet->cannon, trigger, &catalog->cannon, TICK_S);
    if (fired) {
        jet->rounds_fired++;
        jet->shield_s = 0;
    } else if (weapons_hot) {
        jet->shield_s = greater(jet->shield_s - TICK_S, 0);
    }
    return fired;
}
