/* The player's key pair, by which servers know them, and how it goes to another machine. */
#ifndef CLIENT_SETTINGS_IDENTITY_H
#define CLIENT_SETTINGS_IDENTITY_H

#include "common/sys/files.h"
#include "proto/secure/keys.h"

typedef struct Identity {
    KeyPair keys;
    bool is_kept; /* otherwise it lasts only for this run */
} Identity;

/* Reads `pilot.key` in the user's folder, and makes it at the first start. Where that fails, the
 * file is left alone and the keys are throwaway ones. */
bool identity_open(Identity *identity, Error *error);

/* Reads another file, which must exist. */
bool identity_borrow(Identity *identity, const char *path, Error *error);

/* In both, a path may begin with "~/", and `outcome` says what was done or why not. */

/* Never replaces a file. */
bool identity_export(const Identity *identity, const char *path, Error *outcome);

/* Makes the file's pair that of `pilot.key`, whose old one is kept beside it. */
bool identity_import(Identity *identity, const char *path, Error *outcome);

#endif
