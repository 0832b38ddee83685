#include "server/bot/stalemate.h"

void stalemate_watch(Stalemate *stalemate, SeatId opponent, bool shoots)
{
    const bool drags_on = opponent != NO_SEAT && opponent == stalemate->opponent && !shoots;
    stalemate->fruitless_s = drags_on ? stalemate->fruitless_s + TICK_S : 0;
    stalemate->opponent = opponent;

    stalemate->weary_s -= TICK_S;
    if (stalemate->fruitless_s > STALEMATE_S) {
        stalemate->stale_foe = opponent;
        stalemate->weary_s = WEARY_S;
    }
}

SeatId stalemate_foe(const Stalemate *stalemate)
{
    return (SeatId)(stalemate->weary_s > 0 ? stalemate->stale_foe : NO_SEAT);
}
