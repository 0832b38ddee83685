/* What a host has to tell the program that runs it. */
#ifndef SERVER_HOST_NOTICE_H
#define SERVER_HOST_NOTICE_H

#include "common/world/chat.h"
#include "proto/secure/keys.h"
#include "proto/wire/transport.h"

enum {
    NOTICES_MAX = 2 * PEERS_MAX,
};

typedef enum NoticeKind {
    /* These have a person's name and key. */
    NOTICE_JOINED,
    NOTICE_WATCHING,
    NOTICE_REJOINED,
    NOTICE_DROPPED, /* and the seat is kept */
    NOTICE_LEFT,    /* the detail, if any, says why */
    NOTICE_IDLED,
    NOTICE_SAID,
    NOTICE_SAID_TO_TEAM,
    NOTICE_COMMANDED, /* an administrator has typed the detail, and awaits host_tell */
    NOTICE_VOTE_CALLED,
    NOTICE_VOTED_OUT,
    NOTICE_HABITS_ERASED, /* at their own wish */

    /* These have only a detail. */
    NOTICE_VOTE_PASSED,
    NOTICE_VOTE_FAILED,
    NOTICE_MATCH_BEGAN,
    NOTICE_MATCH_WON,
    NOTICE_SIDE_WON,
    NOTICE_MATCH_DRAWN,
    NOTICE_KIND_COUNT,
} NoticeKind;

typedef struct Notice {
    NoticeKind kind;
    PeerId peer; /* NO_PEER unless the person was still connected */
    Name name;
    PublicKey key;
    ChatText detail;
} Notice;

#endif
