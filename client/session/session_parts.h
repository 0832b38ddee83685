/* The inside of a session, for the files that make it up. Nothing else includes this. */
#ifndef CLIENT_SESSION_SESSION_PARTS_H
#define CLIENT_SESSION_SESSION_PARTS_H

#include "client/scene/stage.h"
#include "client/session/predictor.h"
#include "client/session/session.h"
#include "client/session/sky.h"
#include "proto/wire/message.h"

typedef struct Download {
    ReelState state;
    ReelSink sink;
    uint16_t number;
    uint32_t size;
    uint32_t received;
} Download;

struct Session {
    Snapshot newest;
    Timeline timeline;
    Predictor predictor;
    Sky sky;
    Stage stage;
    Terrain terrain;

    const Catalog *catalog;
    Transport transport;
    SessionState state;
    GoodbyeText end_reason;
    bool was_cut_off;
    Hello hello;
    double hello_s;
    double heard_s; /* the newest snapshot, or before the first, the hello or the welcome */

    bool spectates;
    bool wants_hints;
    bool is_welcomed; /* on this connection */
    bool is_in_step;  /* a snapshot has come since the newest welcome */
    Tick welcome_tick;
    SeatId seat; /* NO_SEAT until welcomed, and for a spectator */
    SeatId watched;
    SessionTotals totals;
    float correction_m;
    float corrected;

    /* All other times here are the caller's less the pauses, so that nothing ages in one. */
    double pauses_s;
    double paused_at_s;
    double rested_s; /* on the caller's clock: when an answer was last not awaited */
    bool is_waking;  /* has asked for something that ends the pause */

    Secret secret;
    Download download;
};

/* Goes nowhere while the session has no connection. */
void session_send(const Session *session, Message *message);

void download_hear(Session *session, const ReelPiece *piece);

#endif
