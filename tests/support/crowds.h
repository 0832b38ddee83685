/* Scenes with as much to show as a server can send. */
#ifndef TESTS_SUPPORT_CROWDS_H
#define TESTS_SUPPORT_CROWDS_H

#include "client/scene/scene.h"

/* Every seat is taken, the feed is full, and the pilot is hurt, locked on, and amid a swarm. */
void crowd_fill(Scene *scene, ModeId mode);

/* Gives every figure its greatest value, and everything an awkward name, starting from that of this
 * index. The scene's catalog is replaced by `catalog`, which is filled in. */
void crowd_exaggerate(Scene *scene, Catalog *catalog, int first_name);

/* Makes it the scene of a spectator, who is told all that the bot in this seat can think. */
void crowd_spectate(Scene *scene, SeatId watched);

/* Fills the chat and the leaderboard, and starts a vote. */
void crowd_talk(Scene *scene);

/* Makes all of that as long and as large as the network allows. */
void crowd_rant(Scene *scene, int first_name);

#endif
