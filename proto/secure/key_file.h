/* A key pair on disk: {"format": 1, "secret": "<64 digits>"}, which only its owner may read. */
#ifndef PROTO_SECURE_KEY_FILE_H
#define PROTO_SECURE_KEY_FILE_H

#include "proto/secure/keys.h"

bool key_file_read(const char *path, KeyPair *keys, Error *error);

/* Leaves a file that is there alone, and fails. */
bool key_file_write(const char *path, const KeyPair *keys, Error *error);

/* Makes the pair at the first start. A damaged file is an error, and is never replaced. */
bool key_file_open(const char *path, KeyPair *keys, Error *error);

#endif
