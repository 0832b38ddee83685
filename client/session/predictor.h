/* The own jet, flown ahead of the server with the inputs that it has yet to answer. */
#ifndef CLIENT_SESSION_PREDICTOR_H
#define CLIENT_SESSION_PREDICTOR_H

#include "client/session/blend.h"
#include "client/session/session.h"
#include "proto/wire/snapshot.h"

enum {
    /* Prediction runs at most this far past a snapshot. */
    HISTORY_TICKS = 256,
};

typedef struct Predictor {
    const Catalog *catalog;
    Tick tick;
    OwnJet jet;         /* after `tick` */
    FlightState before; /* one tick earlier */
    bool weapons_hot;
    Controls history[HISTORY_TICKS]; /* by tick */
    Blend blend;
} Predictor;

void predictor_start(Predictor *predictor, const Catalog *catalog, Tick tick);

/* Flies the next tick. */
void predictor_step(Predictor *predictor, Controls controls);

/* Carries on from another tick, as if the last controls had been held. */
void predictor_skip_to(Predictor *predictor, Tick tick);

/* Starts again from the server's word, and flies the later inputs anew. */
Correction predictor_reconcile(Predictor *predictor, const Snapshot *snapshot);

/* The jet as it is drawn, `share` of the way through the newest tick. */
OwnJet predictor_drawn(const Predictor *predictor, float share);

Controls predictor_controls(const Predictor *predictor, Tick tick);

#endif
