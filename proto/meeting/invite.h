/* The link that takes a friend to a match:
 *
 *     furball://HOST:PORT/FINGERPRINT?lan=ADDRESS:PORT&via=DIRECTORY:PORT
 *
 * What follows the fingerprint is optional, and keys that a later version adds are passed over. */
#ifndef PROTO_MEETING_INVITE_H
#define PROTO_MEETING_INVITE_H

#include "common/world/publicity.h"
#include "proto/link/address.h"
#include "proto/secure/keys.h"

enum {
    DIRECTORY_PORT = 27450,
};

/* An address with an empty host is absent. */
typedef struct Invite {
    Address server;
    Address lan;       /* where the server's neighbours find it, if that is elsewhere */
    Address directory; /* which can introduce and relay */
    bool has_fingerprint;
    Fingerprint fingerprint;
} Invite;

/* Takes an invite, or a bare HOST[:PORT], which has no fingerprint. Blanks and line breaks around
 * it are ignored. The error is a phrase such as "this invite is cut short: ...". */
bool invite_parse(const char *text, Invite *invite, Error *error);

/* A bare address, unless it has a fingerprint. */
InviteText invite_text(const Invite *invite);

/* HOST[:PORT], with the directory's default port. */
bool directory_parse(const char *text, Address *directory);
Flag flag_directory(Address *target, const char *help);

#endif
