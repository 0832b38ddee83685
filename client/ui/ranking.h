/* The pilots of a match from first to last. */
#ifndef CLIENT_UI_RANKING_H
#define CLIENT_UI_RANKING_H

#include "client/scene/scene.h"

typedef struct Ranking {
    int count;
    int own_place; /* from 0; -1 until the pilot is on the roster */
    SeatId seats[SEATS_MAX];
} Ranking;

Ranking ranking_of(const Scene *scene);

/* The place to show on a row of a table with `rows` of them: the pilot always gets one. */
int ranking_place_on_row(const Ranking *ranking, int row, int rows);

#endif
