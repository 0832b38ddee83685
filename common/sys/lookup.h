/* Finds the IPv4 address of a host name on a thread of its own, as DNS can take many seconds. */
#ifndef COMMON_SYS_LOOKUP_H
#define COMMON_SYS_LOOKUP_H

#include <stdint.h>

#include "common/sys/error.h"

enum {
    HOST_NAME_BYTES_MAX = 253,
};

typedef struct Lookup Lookup;

typedef enum LookupState {
    LOOKUP_PENDING,
    LOOKUP_FOUND,
    LOOKUP_FAILED,
} LookupState;

/* A dotted address is found at once. Returns NULL when memory or threads run out. */
Lookup *lookup_start(const char *host);

/* Never blocks. Sets `ip`, in network order, once found, and `error` once failed. */
LookupState lookup_poll(const Lookup *lookup, uint32_t *ip, Error *error);

/* Never blocks either: a pending lookup is abandoned. */
void lookup_end(Lookup *lookup);

/* All of the above, for a caller with nothing else to do. */
bool lookup_wait(const char *host, double timeout_s, uint32_t *ip, Error *error);

#endif
