/* Has `furball-lab debrief` study a recording, as a child, while the window goes on. */
#ifndef CLIENT_MENU_ANALYST_H
#define CLIENT_MENU_ANALYST_H

#include "common/sys/child.h"
#include "common/sys/files.h"
#include "common/world/debrief.h"

enum {
    ANALYST_PILOTS_MAX = 2 * SEATS_MAX, /* seats change hands */
};

typedef enum AnalystState {
    ANALYST_IDLE,
    ANALYST_BUSY,
    ANALYST_DONE,
    ANALYST_FAILED,
} AnalystState;

/* Starts zeroed. */
typedef struct Analyst {
    AnalystState state;
    Path recording;
    Child child;
    char *output; /* while busy */
    size_t output_size;

    PilotDebrief debrief;
    ChatText flaw; /* of a damaged recording; or empty */
    Error failure;

    /* Known from the first debrief of a recording on. */
    int pilot_count;
    Name pilots[ANALYST_PILOTS_MAX];
    int pilot; /* who is being studied, or has been */
} Analyst;

/* With NO_SEAT it takes the first person, or else the first seat. */
void analyst_open(Analyst *analyst, const char *path, SeatId seat);

/* Goes on to another of its pilots, and drops the work in hand. */
void analyst_turn_to(Analyst *analyst, int pilot);

/* Never waits. */
void analyst_update(Analyst *analyst);

/* Ends the child, if there is one. */
void analyst_stop(Analyst *analyst);

#endif
