#include "common/world/secret.h"

#include <string.h>

static const char DIGITS[] = "0123456789abcdef";

enum {
    BASE = sizeof DIGITS - 1,
};

SecretText secret_text(const Secret *secret)
{
    SecretText spelled = {0};
    for (size_t i = 0; i < SECRET_BYTES; i++) {
        spelled.text[2 * i] = DIGITS[secret->bytes[i] / BASE];
        spelled.text[2 * i + 1] = DIGITS[secret->bytes[i] % BASE];
    }
    return spelled;
}

static long value_of(char digit)
{
    return strchr(DIGITS, digit) - DIGITS;
}

bool secret_parse(const char *text, Secret *secret)
{
    if (strspn(text, DIGITS) != SECRET_DIGITS || text[SECRET_DIGITS] != '\0') {
        return false;
    }
    for (size_t i = 0; i < SECRET_BYTES; i++) {
        secret->bytes[i] = (uint8_t)(value_of(text[2 * i]) * BASE + value_of(text[2 * i + 1]));
    }
    return true;
}

bool secrets_match(const Secret *a, const Secret *b)
{
    int differences = 0;
    for (size_t i = 0; i < SECRET_BYTES; i++) {
        differences |= a->bytes[i] ^ b->bytes[i];
    }
    return differences == 0;
}
