/* What the debrief screen remembers. */
#ifndef CLIENT_MENU_DEBRIEFING_H
#define CLIENT_MENU_DEBRIEFING_H

#include "client/menu/analyst.h"

typedef struct Debriefing {
    bool is_of_recording; /* or else it is the server's, in the scene */
    Analyst analyst;
    int count_awaited; /* of the server's debriefs, before there is one to show */

    int chosen;      /* turning point */
    double chosen_s; /* on the clock */
    float turn_rad;  /* that the player has given its model */
    bool holds_model;
    float held_at_x;
} Debriefing;

#endif
