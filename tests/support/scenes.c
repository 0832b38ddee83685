#include "tests/support/scenes.h"

#include <stdio.h>

#include "tests/support/flying.h"

Scene scene_in_play(void)
{
    return (Scene){
        .view =
            {
                .catalog = test_catalog(),
                .terrain = test_open_sea(),
                .arena = {.half_width_m = 6000, .ceiling_m = 8000},
                .weapons_hot = true,
                .self = {.flight = jet_level_at(3000, 230),
                         .status = JET_FLYING,
                         .health = 1,
                         .hit_bearing = NO_BEARING},
                .bearing = NO_BEARING,
            },
        .match = {.phase = PHASE_PLAY, .winner = NO_SEAT},
        .since_hit_scored_s = INFINITY,
        .since_hit_taken_s = INFINITY,
        .headline.age_s = INFINITY,
        .standings = {{.occupant = OCCUPANT_PERSON, .name = {"Me"}}},
    };
}

Contact *scene_add_foe(Scene *scene, SeatId seat, vec3s offset_m)
{
    Standing *standing = &scene->standings[seat];
    standing->occupant = OCCUPANT_BOT;
    snprintf(standing->name.text, sizeof standing->name.text, "Foe %d", seat);

    Contact *foe = &scene->view.contacts[scene->view.contact_count++];
    *foe = jet_contact(&scene->view.self, seat);
    foe->position_m = glms_vec3_add(foe->position_m, offset_m);
    foe->status = JET_FLYING;
    foe->foe = true;
    return foe;
}
