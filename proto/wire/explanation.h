/* The message in which a spectator is told what the bot that it follows is thinking. */
#ifndef PROTO_WIRE_EXPLANATION_H
#define PROTO_WIRE_EXPLANATION_H

#include "common/world/thought.h"
#include "proto/wire/wire.h"

enum {
    EXPLANATION_TICKS = TICKS_PER_S / 5, /* from one to the next */
};

typedef struct Explanation {
    Tick tick;
    SeatId seat;
    Thought thought;
} Explanation;

void wire_explanation(Wire *wire, Explanation *explanation);

#endif
