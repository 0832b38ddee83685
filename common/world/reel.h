/* What a server tells those who are on it about its recordings. */
#ifndef COMMON_WORLD_REEL_H
#define COMMON_WORLD_REEL_H

#include "common/world/chat.h"

enum {
    REWIND_STEP_S = 5,
    REWIND_REACH_S = 60,

    REEL_BYTES_MAX = 256 * 1024 * 1024, /* that a server offers, or a client takes */
    REEL_BLOCK_BYTES = 16 * 1024,
};

/* Names are those of files in the server's folder of recordings, or empty. A client uses one as a
 * path only if it owns the server. */
typedef struct ReelNews {
    ChatText current;         /* of the match that is being played */
    ChatText finished;        /* of the last match that is over, which anybody may fetch */
    uint16_t finished_number; /* changes with it */
    uint32_t finished_bytes;  /* 0 if it is too large to fetch */
    bool is_practice;         /* this match was rewound or resumed, and counts for nothing */
} ReelNews;

/* Asks for one block of the finished recording. */
typedef struct ReelOrder {
    uint16_t number;
    uint32_t offset;
    uint64_t customer; /* the server's own note of who asked; not sent */
} ReelOrder;

#endif
