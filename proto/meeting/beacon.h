/* Answers the browsers of the LAN, which broadcast a status query to a port that all the servers
 * of a machine share. */
#ifndef PROTO_MEETING_BEACON_H
#define PROTO_MEETING_BEACON_H

#include "common/sys/meter.h"
#include "proto/link/status.h"

enum {
    DISCOVERY_PORT = 27459,
};

typedef struct Beacon {
    int socket;       /* NO_SOCKET while it is dark */
    uint32_t game_ip; /* to which the server is bound; may be IP_ANY */
    Meter answers;
} Beacon;

#define BEACON_DARK ((Beacon){.socket = NO_SOCKET})

bool beacon_light(Beacon *beacon, uint32_t game_ip, Error *error);
void beacon_put_out(Beacon *beacon);

/* Answers from the game's own mailbox, which tells the asker where to go. */
void beacon_answer(Beacon *beacon, const ServerStatus *status, Mailbox game, double now_s);

#endif
