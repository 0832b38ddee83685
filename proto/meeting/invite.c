#include "proto/meeting/invite.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#define SCHEME "furball://"
#define BLANKS " \t\r\n"
#define ASK_AGAIN "; ask the host to copy it again"

typedef struct Part {
    char text[INVITE_BYTES_MAX + 1];
} Part;

/* Takes what comes before any of the stops, and leaves `rest` at that stop. */
static Part take_until(const char **rest, const char *stops)
{
    const size_t length = strcspn(*rest, stops);
    Part part;
    snprintf(part.text, sizeof part.text, "%.*s", (int)length, *rest);
    *rest += length;
    return part;
}

static bool skip(const char **rest, const char *opening)
{
    const bool is_there = strncasecmp(*rest, opening, strlen(opening)) == 0;
    *rest += is_there ? strlen(opening) : 0;
    return is_there;
}

static bool parse_extras(const char *rest, Invite *invite, Error *error)
{
    while (skip(&rest, "?") || skip(&rest, "&")) {
        const bool is_lan = skip(&rest, "lan=");
        const bool is_directory = !is_lan && skip(&rest, "via=");
        const Part value = take_until(&rest, "&");
        if ((is_lan && !address_parse(value.text, &invite->lan)) ||
            (is_directory && !directory_parse(value.text, &invite->directory))) {
            return error_set(error, "this invite is damaged, as its %s is no address" ASK_AGAIN,
                             is_lan ? "'lan'" : "directory");
        }
    }
    return *rest == '\0' ||
           error_set(error, "this invite has something stray at its end" ASK_AGAIN);
}

static bool parse_link(const char *rest, Invite *invite, Error *error)
{
    if (!address_parse(take_until(&rest, "/?").text, &invite->server)) {
        return error_set(error, "this invite is damaged, as it names no server" ASK_AGAIN);
    }

    skip(&rest, "/");
    const Part digits = take_until(&rest, "/?");
    if (strlen(digits.text) < FINGERPRINT_DIGITS) {
        return error_set(error, "this invite is cut short" ASK_AGAIN);
    }
    if (strlen(digits.text) > FINGERPRINT_DIGITS ||
        !fingerprint_parse(digits.text, &invite->fingerprint)) {
        return error_set(
            error,
            "this invite is damaged, as its fingerprint is not %d hexadecimal digits" ASK_AGAIN,
            FINGERPRINT_DIGITS);
    }
    invite->has_fingerprint = true;

    skip(&rest, "/"); /* which some browsers add */
    return parse_extras(rest, invite, error);
}

bool invite_parse(const char *text, Invite *invite, Error *error)
{
    *invite = (Invite){0};
    text += strspn(text, BLANKS);
    if (!skip(&text, SCHEME)) {
        return address_parse(text, &invite->server) ||
               error_set(error,
                         "an invite begins with " SCHEME ", and an address is " ADDRESS_RULE);
    }

    const size_t length = strcspn(text, BLANKS);
    if (length > INVITE_BYTES_MAX - strlen(SCHEME)) {
        return error_set(error, "this invite is longer than %d bytes" ASK_AGAIN, INVITE_BYTES_MAX);
    }
    const Part link = take_until(&text, BLANKS);
    if (text[strspn(text, BLANKS)] != '\0') {
        return error_set(error, "this invite has a space or a line break in it" ASK_AGAIN);
    }
    return parse_link(link.text, invite, error);
}

static void append_extra(InviteText *link, const char *key, const Address *address)
{
    if (address_is_set(address)) {
        const size_t used = strlen(link->text);
        snprintf(link->text + used, sizeof link->text - used, "%c%s=%s",
                 strchr(link->text, '?') == NULL ? '?' : '&', key, address_text(address).text);
    }
}

InviteText invite_text(const Invite *invite)
{
    const AddressText server = address_text(&invite->server);
    InviteText link;
    if (!invite->has_fingerprint) {
        snprintf(link.text, sizeof link.text, "%s", server.text);
        return link;
    }

    snprintf(link.text, sizeof link.text, SCHEME "%s/%s", server.text,
             fingerprint_text(&invite->fingerprint).text);
    append_extra(&link, "lan", &invite->lan);
    append_extra(&link, "via", &invite->directory);
    return link;
}

bool directory_parse(const char *text, Address *directory)
{
    return address_parse_or(text, DIRECTORY_PORT, directory);
}

static bool parse_directory_flag(const char *text, void *target)
{
    return directory_parse(text, target);
}

Flag flag_directory(Address *target, const char *help)
{
    return flag_spelled_by(
        address_spell,
        flag_custom("directory", "HOST[:PORT]", parse_directory_flag, target, ADDRESS_RULE, help));
}
