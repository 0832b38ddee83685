/* Everything that client and server say to each other. One message is one packet. */
#ifndef PROTO_WIRE_MESSAGE_H
#define PROTO_WIRE_MESSAGE_H

#include "common/world/standing.h"
#include "proto/wire/delivery.h"
#include "proto/wire/explanation.h"
#include "proto/wire/owner_command.h"
#include "proto/wire/snapshot.h"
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
    MESSAGE_KIND_COUNT,
} MessageKind;

enum {
    STANDINGS_PER_MESSAGE = 16,
    PING_MAX_MS = 1023,
};

/* The protocol comes first in every version, and the rest is read only if it is ours. */
typedef struct Hello {
    uint16_t protocol;
    bool wants_manifest; /* and no seat yet, so the rest is not sent */
    Name name;
    bool spectates; /* wants no seat, so the choice is not sent */
    Choice choice;
} Hello;

typedef enum Goodbye {
    GOODBYE_PROTOCOL,
    GOODBYE_FULL,
    GOODBYE_SILENT,
    GOODBYE_STOPPING,
    GOODBYE_NO_SPECTATORS,
    GOODBYE_SPECTATORS_FULL,
    GOODBYE_OWNER_LEFT,
    GOODBYE_COUNT,
} Goodbye;

/* As phrases, such as "the server is full". */
extern const char *const GOODBYE_REASONS[GOODBYE_COUNT];

typedef struct Welcome {
    Name server_name;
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
