#include "client/ui/ranking.h"

Ranking ranking_of(const Scene *scene)
{
    Ranking ranking = {.own_place = -1};
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        const Standing *standing = &scene->standings[seat];
        if (standing->occupant == OCCUPANT_NONE) {
            continue;
        }

        int place = ranking.count++;
        while (place > 0 &&
               standing_compare(standing, &scene->standings[ranking.seats[place - 1]]) < 0) {
            ranking.seats[place] = ranking.seats[place - 1];
            place--;
        }
        ranking.seats[place] = (SeatId)seat;
    }

    for (int place = 0; place < ranking.count; place++) {
        if (ranking.seats[place] == scene->view.seat) {
            ranking.own_place = place;
        }
    }
    return ranking;
}

int ranking_place_on_row(const Ranking *ranking, int row, int rows)
{
    return row == rows - 1 && ranking->own_place > row ? ranking->own_place : row;
}
