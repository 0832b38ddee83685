/* The password that a server may ask of those who join. */
#ifndef PROTO_SECURE_PASSWORD_H
#define PROTO_SECURE_PASSWORD_H

#include "common/sys/flags.h"

/* For messages about a refused password. */
#define PASSWORD_RULE "1 to 127 bytes of UTF-8, not all blank, with no control characters"

enum {
    PASSWORD_BYTES_MAX = 127,
};

/* Padded with zeros, and sent whole, so that its length stays hidden. All zero is none. */
typedef struct Password {
    char text[PASSWORD_BYTES_MAX + 1];
} Password;

/* Returns false, and leaves the password alone, unless the text is valid. */
bool password_set(Password *password, const char *text);

bool password_is_set(const Password *password);

/* Takes as long wherever the two differ. */
bool passwords_match(const Password *a, const Password *b);

/* --password */
Flag flag_password(Password *target, const char *help);

#endif
