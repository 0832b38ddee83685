/* One person's inputs, waiting for their ticks. However many come, each tick takes exactly one. */
#ifndef SERVER_HOST_INBOX_H
#define SERVER_HOST_INBOX_H

#include "proto/wire/snapshot.h"
#include "server/sim/world.h"

enum {
    INBOX_TICKS = 64,

    /* The last controls are repeated this long. Then the jet stops firing and levels off. */
    REPEAT_TICKS = 15,
};

typedef struct Posted {
    bool is_filled;
    Tick tick;
    Order order;
} Posted;

typedef struct Inbox {
    Posted posted[INBOX_TICKS]; /* by tick */
    Order last;
    bool has_begun;   /* an input has come in time */
    int missed_ticks; /* in a row, up to REPEAT_TICKS */
} Inbox;

#define INBOX_EMPTY ((Inbox){.missed_ticks = REPEAT_TICKS})

/* `now` is the last tick that has been flown. Controls that are late or far ahead are dropped. */
void inbox_post(Inbox *inbox, const Input *input, Tick now);

Order inbox_take(Inbox *inbox, Tick tick, const OwnJet *jet, const Catalog *catalog);

#endif
