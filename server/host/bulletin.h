/* The news that everybody gets reliably: the match's phase, the scoreboard, kills and pings. */
#ifndef SERVER_HOST_BULLETIN_H
#define SERVER_HOST_BULLETIN_H

#include "proto/wire/message.h"
#include "server/match/match.h"

/* What has been published so far. All zero is what a newcomer knows. */
typedef struct Bulletin {
    bool has_status;
    MatchStatus status;
    Standing standings[SEATS_MAX];
} Bulletin;

typedef struct Audience {
    Transport transport;
    int count;
    PeerId peers[PEERS_MAX];
} Audience;

/* Sends whatever has changed since the bulletin was last published. */
void bulletin_publish(Bulletin *bulletin, const Match *match, const Audience *audience);

void bulletin_report_events(const Match *match, const Audience *audience);
void bulletin_report_pings(const Match *match, const Audience *audience);

#endif
