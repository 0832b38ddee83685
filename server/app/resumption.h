/* A moment of a recording, from which a server's first match starts. */
#ifndef SERVER_APP_RESUMPTION_H
#define SERVER_APP_RESUMPTION_H

#include "proto/record/recording.h"
#include "server/app/options.h"

/* Large: keep it off the stack. */
typedef struct Resumption {
    Recording *recording;
    Moment moment;
    SeatId seat;
} Resumption;

/* By --resume, --at and --seat. NULL on failure. */
Resumption *resumption_open(const Run *run, Error *error);

/* Takes NULL. */
void resumption_close(Resumption *resumption);

#endif
