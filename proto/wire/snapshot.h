/* The two messages of flight: a pilot's inputs going up, and the sky coming down. */
#ifndef PROTO_WIRE_SNAPSHOT_H
#define PROTO_WIRE_SNAPSHOT_H

#include "proto/wire/tidings.h"

enum {
    INPUT_HISTORY_MAX = 6,
    INTERPOLATION_DELAY_MAX_TICKS = 9, /* 150 ms */
};

/* The snapshots that have arrived. */
typedef struct Receipt {
    Tick newest;
    uint32_t mask; /* bit n stands for n snapshots before the newest */
} Receipt;

typedef struct Input {
    Tick tick;                           /* that the first of the history is for */
    uint8_t count;                       /* recent ticks travel again, so a loss loses no input */
    Controls history[INPUT_HISTORY_MAX]; /* newest first */
    float rewind_ticks;                  /* how far behind its own jet the pilot sees the others */
    uint16_t sent_ms;                    /* on the client's clock, for the snapshots to echo */
    Receipt receipt;
    SeatId watched; /* by a spectator or a pilot who is out of play, or NO_SEAT */
} Input;

typedef struct Snapshot {
    OwnJet self;
    Tick tick;
    Arena arena;
    float respawn_in_s;
    bool weapons_hot;
    bool has_missiles;
    int8_t bearing;

    bool has_echo; /* an input has come since the last snapshot */
    uint16_t echo_ms;

    int flag_count;
    FlagSighting flags[SIDES]; /* with no bases, and a position only where dropped */

    Tidings tidings;
} Snapshot;

void wire_input(Wire *wire, Input *input);
void wire_snapshot(Wire *wire, Snapshot *snapshot);

#endif
