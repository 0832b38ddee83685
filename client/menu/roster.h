/* The lobby's list of who has come, and who is ready. */
#ifndef CLIENT_MENU_ROSTER_H
#define CLIENT_MENU_ROSTER_H

#include "client/render/canvas.h"
#include "client/scene/scene.h"

#define ROSTER_WIDTH 540.0F

/* The people of a match. */
typedef struct Company {
    int count;
    int guests;
    int ready;               /* of the guests */
    SeatId seats[SEATS_MAX]; /* the player's own comes first */
} Company;

Company company_of(const Scene *scene);

/* On the right, clear of the page, from `top` down. */
void roster_draw(Canvas *canvas, const Scene *scene, const Company *company, float top);

#endif
