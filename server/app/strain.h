/* Decides from the ticks' lateness how much of their thinking the bots must give up. */
#ifndef SERVER_APP_STRAIN_H
#define SERVER_APP_STRAIN_H

#include "server/match/thrift.h"

/* Starts zeroed. */
typedef struct Strain {
    Thrift thrift;
    int ticks; /* in this half second */
    int hard_ticks;
    int busy_ticks;
    int easy_spells; /* half seconds in a row */
} Strain;

/* Takes the time from when a tick was due until it was done, and returns the thrift for the next.
 */
Thrift strain_follow(Strain *strain, double taken_s);

#endif
