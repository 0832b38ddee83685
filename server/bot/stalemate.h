/* Notices a fight that is going nowhere, so that the bot looks for another. */
#ifndef SERVER_BOT_STALEMATE_H
#define SERVER_BOT_STALEMATE_H

#include <stdbool.h>

#include "common/world/limits.h"

/* After this long on one foe with no shot, a bot is weary of it for a while. */
#define STALEMATE_S 40.0F
#define WEARY_S 15.0F

/* Starts zeroed. */
typedef struct Stalemate {
    SeatId opponent;
    float fruitless_s;
    SeatId stale_foe;
    float weary_s;
} Stalemate;

/* Call once a tick. `opponent` may be NO_SEAT. */
void stalemate_watch(Stalemate *stalemate, SeatId opponent, bool shoots);

/* NO_SEAT unless the bot is weary of one. */
SeatId stalemate_foe(const Stalemate *stalemate);

#endif
