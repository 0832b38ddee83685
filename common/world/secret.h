/* What proves that somebody owns a server. It belongs in no log and on no command line. */
#ifndef COMMON_WORLD_SECRET_H
#define COMMON_WORLD_SECRET_H

#include <stdbool.h>
#include <stdint.h>

enum {
    SECRET_BYTES = 16,
    SECRET_DIGITS = 2 * SECRET_BYTES,
};

typedef struct Secret {
    uint8_t bytes[SECRET_BYTES];
} Secret;

/* Lower-case hexadecimal. */
typedef struct SecretText {
    char text[SECRET_DIGITS + 1];
} SecretText;

SecretText secret_text(const Secret *secret);

/* False, leaving the secret alone, unless the text is one that secret_text can give. */
bool secret_parse(const char *text, Secret *secret);

/* Takes as long wherever the two differ. */
bool secrets_match(const Secret *a, const Secret *b);

#endif
