/* One client's side of a match: its clock, prediction and interpolation. Touches no socket. */
#ifndef CLIENT_SESSION_SESSION_H
#define CLIENT_SESSION_SESSION_H

#include "client/scene/scene.h"
#include "common/world/secret.h"
#include "proto/wire/transport.h"

typedef struct Session Session;

/* Whoever flies the jet. It is asked once a tick, also while the jet is not flying. */
typedef struct Pilot {
    void *context;
    Controls (*fly)(void *context, const View *view);
} Pilot;

typedef enum SessionState {
    SESSION_JOINING,
    SESSION_PLAYING, /* from the first snapshot on */
    SESSION_ENDED,   /* refused, sent away, or the server fell silent for 4 s */
} SessionState;

/* Totals since joining. */
typedef struct SessionTotals {
    uint32_t snapshots;
    uint32_t rounds;
    uint32_t hits;
    uint32_t kills;
    uint32_t deaths;
} SessionTotals;

/* How far a snapshot moved the predicted jet. */
typedef struct Correction {
    bool measured; /* not for other packets, nor for a spawn or a jet that is not flying */
    float distance_m;
    float angle_rad;
} Correction;

/* Says hello at once, so call it when the transport is connected. The catalog outlives the
 * session. Returns NULL when memory runs out. */
Session *session_create(const Name *name, Choice choice, const Catalog *catalog,
                        Transport transport, double now_s);

/* The same with no seat: it only watches, and what its pilot answers goes nowhere. */
Session *session_create_spectator(const Name *name, const Catalog *catalog, Transport transport,
                                  double now_s);
void session_destroy(Session *session);

/* Any bytes are safe. Those that are no valid message are dropped. */
Correction session_receive(Session *session, Packet packet, double clock_s);

/* Flies and sends every tick that has come due. Call it once a frame, or once a tick. */
void session_update(Session *session, Pilot pilot, double clock_s);

/* The instant of the last update. Only while playing; valid until the next call on the session. */
const Scene *session_scene(Session *session);

/* Names the jet that a pilot with none is watching, so that news of it comes first. A spectator
 * is also told its thoughts, if it is a bot's and the server allows that. */
void session_watch(Session *session, SeatId seat);

/* Asks for another aircraft, paint or side. */
void session_choose(Session *session, Choice choice);

/* For a spectator, also one that the server has made of an idle pilot. */
void session_take_seat(Session *session);

/* Any text is safe. "/mute NAME" and "/unmute NAME" are carried out here, and the server has the
 * other commands: "/vote map|mode|skill|kick NAME", "/yes" and "/no". */
void session_say(Session *session, bool is_for_team, const char *text);
void session_mute(Session *session, PilotTag tag, bool is_muted);

/* At any time, and as often as you like: only a change is sent. A session starts without. */
void session_want_hints(Session *session, bool wants_hints);

/* In a pause: the debrief of the match so far then comes into the scene's counsel. */
void session_ask_for_debrief(Session *session);

/* The counsel's habits are blank once the server has done it. */
void session_erase_habits(Session *session);

/* In the lobby. It lapses when the rules change or the match starts. */
void session_set_ready(Session *session, bool is_ready);

/* Makes this the session of the server's owner, whose leaving ends the match for all. */
void session_claim(Session *session, const Secret *secret);

/* The owner's commands. The server ignores one from anybody else or at the wrong moment, and
 * `match` in the scene shows what came of it. */

/* Only outside the lobby, while nobody else flies or watches; a newcomer ends the pause. */
void session_pause(Session *session);
void session_resume(Session *session);

/* The same match on the same land, from its warm-up or from the moment that it was resumed at.
 * Ends a pause. */
void session_restart(Session *session);

/* Leaves the lobby whoever is ready, and abandons a match for the lobby. */
void session_start_match(Session *session);
void session_return_to_lobby(Session *session);

/* In the lobby or the results: opens the next match under these rules. */
void session_set_rules(Session *session, Rules rules);

/* While nobody else is on: puts the match back by REWIND_STEP_S, and by more with each call that
 * soon follows, as far as REWIND_REACH_S. Also in the results. Ends a pause. */
void session_rewind(Session *session);

/* At any time. `publicity` in the scene's society shows what came of it. */
void session_set_openness(Session *session, Openness openness);

/* Fetches the finished recording that `reels` in the scene's society names, while play goes on.
 * The sink gets its bytes in order, and then one call with none. */
typedef struct ReelSink {
    void *context;
    void (*take)(void *context, const uint8_t *bytes, size_t size);
} ReelSink;

typedef enum ReelState {
    REEL_UNASKED,
    REEL_COMING,
    REEL_WHOLE,
    REEL_LOST, /* the server no longer has it, or the connection broke */
} ReelState;

void session_fetch_reel(Session *session, ReelSink sink);

/* `share` runs from 0 to 1. */
ReelState session_reel_state(const Session *session, float *share);

/* Paused, and not asked to go on: a few updates a second are then enough. */
bool session_is_resting(const Session *session);

SessionState session_state(const Session *session);

/* Once ended: why, as a phrase such as "the server is full". */
const char *session_end_reason(const Session *session);

/* Once ended: whether it was by silence, on either side, and not by anybody's will. */
bool session_was_cut_off(const Session *session);

/* For one that has played and lost its connection: it plays on, with a scene that stands still,
 * until session_rejoin gives it another connection to the same server. */
void session_suspend(Session *session);
void session_rejoin(Session *session, Transport transport, double clock_s);

SessionTotals session_totals(const Session *session);

#endif
