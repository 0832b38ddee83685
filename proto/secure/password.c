#include "proto/secure/password.h"

#include <sodium.h>
#include <stdio.h>

#include "common/world/name.h"

bool password_set(Password *password, const char *text)
{
    if (!text_is_plain(text, PASSWORD_BYTES_MAX)) {
        return false;
    }
    *password = (Password){0};
    snprintf(password->text, sizeof password->text, "%s", text);
    return true;
}

bool password_is_set(const Password *password)
{
    return password->text[0] != '\0';
}

bool passwords_match(const Password *a, const Password *b)
{
    return sodium_memcmp(a->text, b->text, sizeof a->text) == 0;
}

static bool parse_password(const char *text, void *target)
{
    return password_set(target, text);
}

Flag flag_password(Password *target, const char *help)
{
    Flag flag = flag_checked_text("password", "TEXT", parse_password, target, PASSWORD_RULE, help);
    flag.is_secret = true;
    return flag;
}
