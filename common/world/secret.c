#include "common/world/secret.h"

#include <sodium.h>
#include <string.h>

SecretText secret_text(const Secret *secret)
{
    SecretText spelled;
    sodium_bin2hex(spelled.text, sizeof spelled.text, secret->bytes, SECRET_BYTES);
    return spelled;
}

bool secret_parse(const char *text, Secret *secret)
{
    return strlen(text) == SECRET_DIGITS &&
           sodium_hex2bin(secret->bytes, SECRET_BYTES, text, SECRET_DIGITS, NULL, NULL, NULL) == 0;
}

bool secrets_match(const Secret *a, const Secret *b)
{
    return sodium_memcmp(a->bytes, b->bytes, SECRET_BYTES) == 0;
}
