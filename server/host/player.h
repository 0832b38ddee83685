/* One connection, from its hello to its goodbye. */
#ifndef SERVER_HOST_PLAYER_H
#define SERVER_HOST_PLAYER_H

#include "common/sys/meter.h"
#include "proto/secure/keys.h"
#include "proto/wire/message.h"
#include "server/coach/prompter.h"
#include "server/host/courier.h"
#include "server/host/idleness.h"
#include "server/host/inbox.h"
#include "server/host/replica.h"
#include "server/match/match.h"

typedef enum Role {
    ROLE_JOINING, /* until its hello */
    ROLE_PILOT,
    ROLE_SPECTATOR,
} Role;

typedef enum Ballot {
    BALLOT_NOT_ASKED,
    BALLOT_AWAITED,
    BALLOT_CAST,
} Ballot;

/* How far a person's order for a block of a recording has come. */
typedef enum ReelErrand {
    ERRAND_NONE,
    ERRAND_WAITING,
    ERRAND_UNDER_WAY,
} ReelErrand;

typedef struct Player {
    PublicKey key;
    Role role;
    bool is_owner;
    uint64_t number; /* from 1, once admitted */
    Name name;
    SeatId seat; /* NO_SEAT but for a pilot */
    SeatId watched;

    Meter turns; /* to speak */
    Meter rebukes;
    Ballot ballot;
    double next_vote_allowed_s;
    bool has_leaderboard;
    Leaderboard leaderboard;
    Habits stored_habits;
    ReelErrand reel_errand;
    ReelOrder reel_order;

    bool wants_hints;
    bool knows_of_hint_ban;
    bool is_owed_a_debrief;
    Prompter prompter;

    int silent_ticks;
    Idleness idleness;
    bool has_echo;
    uint16_t echo_ms;
    Courier courier;
    Inbox inbox;
    Replica replica;
} Player;

/* NULL when memory runs out. Release it with free. */
Player *player_create(const PublicKey *key);

/* With NO_SEAT, that of a spectator. Its inputs and snapshots start afresh. */
void player_take_place(Player *player, SeatId seat);

void player_hear(Player *player, const Input *input, Tick now);

/* Call once a tick. False where it is not this player's turn, or its link has no room. */
bool player_snapshot(Player *player, const Match *match, Archive *archive, const Catalog *catalog,
                     Encoded *encoded);

/* False unless this is a spectator who follows a flying bot, and is due its thoughts. They tell
 * what the bot sees and will do next, which nobody with a seat may know. */
bool player_explanation(const Player *player, const Match *match, const Catalog *catalog,
                        Explanation *explanation);

#endif
