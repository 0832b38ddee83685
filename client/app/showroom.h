/* What is seen behind the menus: the chosen jet, circling over the sea. */
#ifndef CLIENT_APP_SHOWROOM_H
#define CLIENT_APP_SHOWROOM_H

#include "client/menu/menu.h"
#include "client/render/camera.h"

/* Starts zeroed. */
typedef struct Showroom {
    Terrain sea;
    Scene scene;
    Camera camera;
} Showroom;

void showroom_update(Showroom *showroom, const Surroundings *around, double now_s);

#endif
