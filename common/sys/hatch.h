/* A socket in a folder, through which the same user's programs send one request and get one reply.
 * Sockets are plain descriptors, and -1 is none. */
#ifndef COMMON_SYS_HATCH_H
#define COMMON_SYS_HATCH_H

#include <stddef.h>

#include "common/sys/error.h"

/* Replaces the socket of an earlier run, so hold the folder's lock. */
int hatch_listen(const char *folder, const char *name, Error *error);
int hatch_dial(const char *folder, const char *name, Error *error);

/* Never blocks. */
int hatch_accept(int listener);

/* A whole text of one byte or more. Never blocks. */
bool hatch_send(int socket, const char *text);

/* A whole text, cut to fit. Call it once the socket is readable; false if the other side has gone.
 */
bool hatch_receive(int socket, char *text, size_t size);

void hatch_close(int socket);

#endif
