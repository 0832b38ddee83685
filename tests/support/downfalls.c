#include "tests/support/downfalls.h"

#include <stdlib.h>

#include "tests/support/scenes.h"
#include "tests/support/testing.h"

Downfall *downfall_create(void)
{
    Downfall *downfall = calloc(1, sizeof *downfall);
    assert_non_null(downfall);
    downfall->live = scene_in_play();
    return downfall;
}

Contact *downfall_add_killer(Downfall *downfall, vec3s offset_m)
{
    Contact *killer = scene_add_foe(&downfall->live, DOWNFALL_KILLER, offset_m);
    killer->firing = true;
    return killer;
}

void downfall_launch(Downfall *downfall, float range_m, float flight_s)
{
    View *view = &downfall->live.view;
    const FlightState *jet = &view->self.flight;
    view->missiles[view->missile_count++] = (MissileContact){
        .motion.position_m = glms_vec3_add(jet->position_m, vec3_of(-range_m, 0, 0)),
        .motion.velocity_mps = glms_vec3_add(jet->velocity_mps, vec3_of(range_m / flight_s, 0, 0)),
        .shooter = DOWNFALL_KILLER,
        .is_burning = true,
        .target = view->seat,
    };
}

static void move_on(View *view)
{
    FlightState *own = &view->self.flight;
    if (view->self.status == JET_FLYING) {
        own->position_m = vec3_along(own->position_m, own->velocity_mps, TICK_S);
    }
    for (int i = 0; i < view->contact_count; i++) {
        Contact *jet = &view->contacts[i];
        jet->position_m = vec3_along(jet->position_m, jet->velocity_mps, TICK_S);
    }
    for (int i = 0; i < view->missile_count && !view->missiles[i].has_ended; i++) {
        Motion *motion = &view->missiles[i].motion;
        motion->position_m = vec3_along(motion->position_m, motion->velocity_mps, TICK_S);
    }
}

void downfall_run(Downfall *downfall, float seconds)
{
    Scene *live = &downfall->live;
    for (long frame = lroundf(seconds * TICKS_PER_S); frame > 0; frame--) {
        live->time_s += (double)TICK_S;
        live->respawn_in_s = greater(live->respawn_in_s - TICK_S, 0);
        move_on(&live->view);
        flashback_update(&downfall->flashback, live);
    }
}

void downfall_kill(Downfall *downfall, DeathCause cause)
{
    Scene *live = &downfall->live;
    const bool was_shot = cause == DEATH_GUNS || cause == DEATH_MISSILE;
    const SeatId killer = (SeatId)(was_shot ? DOWNFALL_KILLER : NO_SEAT);
    live->view.self.status = JET_WRECKED;
    live->view.missiles[0].has_ended = true;
    live->respawn_in_s = 3;
    live->demise = (FeedEntry){
        .kill = {live->view.seat, killer, cause, NO_SEAT},
        .victim = scene_name(live, live->view.seat),
        .killer = scene_name(live, killer),
    };
}

void downfall_relive(Downfall *downfall, DeathCause cause)
{
    downfall_kill(downfall, cause);
    for (int frame = 0; flashback_scene(&downfall->flashback) == NULL; frame++) {
        assert_true(frame < 2 * TICKS_PER_S);
        downfall_run(downfall, TICK_S);
    }
}

void downfall_respawn(Downfall *downfall)
{
    downfall->live.view.self.status = JET_FLYING;
    downfall->live.view.self.life++;
    downfall_run(downfall, TICK_S);
}
