/* What a server tells those who are on it about its recordings. */
#ifndef COMMON_WORLD_REEL_H
#define COMMON_WORLD_REEL_H

#include "common/world/chat.h"

enum {
    REWIND_STEP_S = 5,
    REWIND_REACH_S = 60,

    REEL_BYTES_MAX = 256 * 1024 * 1024, /* that a server offers, or a client takes */
};

/* Names are those of files in the server's folder of recordings, or empty. A client uses one as a
 * path only if it owns the server. */
typedef struct ReelNews {
    ChatText current;  /* of the match that is being played */
    ChatText finished; /* of the last match that is over, which anybody may fetch */
    uint32_t finished_bytes;
    bool is_practice; /* this match was rewound or resumed, and counts for nothing */
} ReelNews;

#endif
