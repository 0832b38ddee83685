/* Where commands come in from this machine: the server's terminal, and a socket in its data folder.
 */
#ifndef SERVER_APP_COUNTER_H
#define SERVER_APP_COUNTER_H

#include <stdint.h>

#include "common/sys/error.h"
#include "common/sys/typist.h"

#define ADMIN_SOCKET "admin.socket"

/* A reply through the socket begins with one of these. */
enum {
    REPLY_DONE = '+',
    REPLY_REFUSED = '-',
};

enum {
    REPLY_BYTES_MAX = 64 * 1024,
    CUSTOMERS_MAX = 8,
    TERMINAL_TICKET = 0,
};

/* Each request gets one counter_reply with its ticket, at once or later. */
typedef struct Clerk {
    void *context;
    void (*serve)(void *context, uint64_t ticket, const char *line);
} Clerk;

typedef struct Customer {
    int socket;
    uint64_t ticket;
} Customer;

typedef struct Counter {
    Typist typist;
    int listener;
    uint64_t tickets_given;
    Customer customers[CUSTOMERS_MAX];
} Counter;

/* Call it before any file is opened. */
Counter counter_open(bool reads_terminal);

bool counter_listen(Counter *counter, const char *folder, Error *error);
void counter_close(Counter *counter);

/* Serves what has come. With nothing to do, it waits this long for it, or for `other` to be
 * readable.
 */
void counter_attend(Counter *counter, Clerk clerk, int other, double timeout_s);

/* Harmless where the asker has gone. */
void counter_reply(Counter *counter, uint64_t ticket, bool is_done, const char *text);

#endif
