/* Turns what changes from one view to the next into a scene's tracers, bursts and kill feed. */
#ifndef CLIENT_SCENE_STAGE_H
#define CLIENT_SCENE_STAGE_H

#include "client/scene/scene.h"

/* A jet as it was last shown. */
typedef struct Actor {
    JetStatus status;
    uint8_t life;
    uint8_t hits_taken;
    float next_round_s;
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

#endif
