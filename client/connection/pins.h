/* The key that each server had when it was first joined: one file a server, in a folder. */
#ifndef CLIENT_CONNECTION_PINS_H
#define CLIENT_CONNECTION_PINS_H

#include "proto/link/address.h"
#include "proto/secure/keys.h"

typedef enum Pin {
    PIN_NONE,
    PIN_FOUND,
    PIN_DAMAGED, /* and the error says how, and what to do */
} Pin;

Pin pin_read(const char *folder, const Address *server, PublicKey *key, Error *error);
bool pin_write(const char *folder, const Address *server, const PublicKey *key, Error *error);

#endif
