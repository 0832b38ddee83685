/* What is seen behind the menus: the chosen jet, circling over the chosen map with two others. */
#ifndef CLIENT_APP_SHOWROOM_H
#define CLIENT_APP_SHOWROOM_H

#include "client/menu/menu.h"
#include "client/scene/camera.h"

/* Starts zeroed, which is over open sea. */
typedef struct Showroom {
    Terrain land; /* outside a match */
    Scene scene;
    Camera camera;
} Showroom;

/* Makes the land of the player's plan, unless it is there already. */
void showroom_furnish(Showroom *showroom, const Catalog *catalog, const MatchPlan *plan);

void showroom_update(Showroom *showroom, const Surroundings *around, double now_s);

#endif
