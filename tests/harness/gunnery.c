#include "tests/harness/gunnery.h"

#include "tests/harness/stand_ins.h"
#include "tests/support/testing.h"

enum {
    PASSES = 100,
    PASS_TICKS = 8 * TICKS_PER_S,
};

Gunnery gunnery_measure(Weather weather, Hooks hooks)
{
    Rig *rig = rig_create(rig_empty_match(12, 1));
    Chaser chaser = chaser_create(FLAWS_NONE, 1);
    Jinker jinker = {0};
    Client *shooter = rig_connect(rig, weather, stand_in_chasing(&chaser));
    const Client *target = rig_connect(rig, WEATHER_PERFECT, stand_in_jinking(&jinker));
    shooter->hooks = hooks;
    rig_run(rig, WARM_UP_S + 1);

    OwnJet *victim = &client_true_jet(target)->own;
    const SessionTotals before = session_totals(shooter->session);
    for (int pass = 0; pass < PASSES; pass++) {
        jinker = (Jinker){.rng = {(uint64_t)pass}};
        client_place(shooter, flight_level(vec3_of(-500, 0, 3000), 0, 230));
        client_place(target, flight_level(vec3_of(0, 0, 3000), 0, 230));
        for (int tick = 0; tick < PASS_TICKS; tick++) {
            victim->health = 1;
            rig_run(rig, 1.0 / TICKS_PER_S);
        }
    }

    const SessionTotals after = session_totals(shooter->session);
    rig_destroy(rig);
    const float hits = (float)(after.hits - before.hits);
    return (Gunnery){hits, hits / (float)(after.rounds - before.rounds)};
}
