/* Turns what changes from one view to the next into a scene's effects, ghosts and kill feed. */
#ifndef CLIENT_SCENE_STAGE_H
#define CLIENT_SCENE_STAGE_H

#include "client/scene/scene.h"

/* How long a ghost takes to fade. */
#define GHOST_LIFE_S 2.5F

/* The missile from one rail, as it was last shown. */
typedef struct Prop {
    uint8_t serial;
    bool has_ended;
} Prop;

/* A seat's jet and missiles, as they were last shown. */
typedef struct Actor {
    Contact jet;
    float next_round_s;
    Prop missiles[MISSILES_PER_SEAT];
} Actor;

typedef struct Stage {
    Scene scene;
    Actor actors[SEATS_MAX];
    uint16_t hits_scored;
} Stage;

/* `stage` must be all zero. */
void stage_start(Stage *stage, double now_s);

/* Lets time pass for everything in the scene but its view. */
void stage_advance(Stage *stage, double now_s, const Cannon *cannon);

/* Call once the scene's view has moved on by `elapsed_s`. */
void stage_react(Stage *stage, float elapsed_s);

void stage_report_kill(Stage *stage, const Kill *kill);
void stage_announce(Stage *stage, const Announcement *announcement);

/* One that has been overtaken by a newer is dropped. */
void stage_report_thought(Stage *stage, SeatId seat, Tick tick, const Thought *thought,
                          double now_s);

#endif
