/* Everything that client and server say to each other. One message is one packet. */
#ifndef PROTO_WIRE_MESSAGE_H
#define PROTO_WIRE_MESSAGE_H

#include "common/world/standing.h"
#include "proto/wire/coaching.h"
#include "proto/wire/delivery.h"
#include "proto/wire/explanation.h"
#include "proto/wire/goodbye.h"
#include "proto/wire/owner_command.h"
#include "proto/wire/reels.h"
#include "proto/wire/schooling.h"
#include "proto/wire/snapshot.h"
#include "proto/wire/society.h"
#include "proto/wire/transport.h"

/* The numbers are on the wire: add new kinds at the end. */
typedef enum MessageKind {
    MESSAGE_HELLO,
    MESSAGE_GOODBYE,
    MESSAGE_WELCOME,
    MESSAGE_INPUT,
    MESSAGE_SNAPSHOT,
    MESSAGE_STATUS,
    MESSAGE_STANDINGS,
    MESSAGE_PINGS,
    MESSAGE_KILL,
    MESSAGE_ANNOUNCEMENT,
    MESSAGE_CHOICE,
    MESSAGE_MANIFEST,
    MESSAGE_REQUEST,
    MESSAGE_PIECE,
    MESSAGE_EXPLANATION,
    MESSAGE_READY,
    MESSAGE_COMMAND,
    MESSAGE_LEAVE,
    MESSAGE_TAKE_SEAT,
    MESSAGE_SAYING,
    MESSAGE_CHAT,
    MESSAGE_POLL,
    MESSAGE_LEADERBOARD,
    MESSAGE_PUBLICITY,
    MESSAGE_HINT_WISH,
    MESSAGE_HINT_BAN,
    MESSAGE_HINT,
    MESSAGE_DEBRIEF,
    MESSAGE_TURNING_POINT,
    MESSAGE_DEBRIEF_WISH,
    MESSAGE_REELS,
    MESSAGE_REEL_ORDER,
    MESSAGE_REEL_PIECE,
    MESSAGE_LESSON,
    MESSAGE_HABITS,
    MESSAGE_ERASE_HABITS,
    MESSAGE_KIND_COUNT,
} MessageKind;

enum {
    STANDINGS_PER_MESSAGE = 16,
    PING_MAX_MS = 1023,
};

typedef struct Hello {
    bool wants_manifest; /* and no seat yet, so the rest is not sent */
    Name name;
    bool rejoins;   /* so any connection that this key still has is dead */
    bool spectates; /* wants no seat, so the choice is not sent */
    Choice choice;
} Hello;

/* Comes again whenever the connection gains or loses its seat. */
typedef struct Welcome {
    Name server_name;
    Name name;   /* the one that the server knows this pilot by */
    SeatId seat; /* NO_SEAT for a spectator */
    Tick tick;
    bool explains; /* this connection will be sent the thoughts of a bot that it follows */
} Welcome;

/* The lines of the scoreboard that have changed, pings aside. */
typedef struct Standings {
    uint8_t count;
    SeatId seats[STANDINGS_PER_MESSAGE];
    Standing lines[STANDINGS_PER_MESSAGE];
} Standings;

typedef struct Pings {
    uint16_t count;
    uint16_t ping_ms[SEATS_MAX]; /* by seat */
} Pings;

typedef struct Message {
    MessageKind kind;
    union {
        Hello hello;
        Goodbye goodbye;
        Welcome welcome;
        Input input;
        Snapshot snapshot;
        MatchStatus status;
        Standings standings;
        Pings pings;
        Kill kill;
        Announcement announcement;
        Choice choice;
        ManifestLine manifest;
        PieceId request;
        Piece piece;
        Explanation explanation;
        bool is_ready;
        OwnerCommand command;
        Saying saying;
        ChatLine chat;
        Poll poll;
        Leaderboard leaderboard;
        Publicity publicity;
        ReelNews reels;
        ReelOrder reel_order;
        ReelPiece reel_piece;
        bool wants_hints;
        bool forbids_hints;
        Hint hint;
        PilotDebrief debrief; /* its turning points follow, a message each */
        TurningPoint turning_point;
        LessonReport lesson;
        Habits habits;
    };
} Message;

typedef struct Encoded {
    Channel channel;
    size_t size;
    uint8_t bytes[PACKET_BYTES_MAX];
} Encoded;

/* The message must be valid and fit a packet. Its rounded values are left as they will be read. */
void message_encode(Message *message, Encoded *encoded);

Packet encoded_packet(const Encoded *encoded);

void message_send(Transport transport, PeerId peer, Message *message);

/* Any bytes are safe. False unless they are exactly one valid message on its proper channel. */
bool message_decode(Packet packet, Message *message);

#endif
