#include "proto/wire/goodbye.h"

#include <stdio.h>

#include "proto/wire/society.h"

static const char *const PHRASES[GOODBYE_COUNT] = {
    [GOODBYE_OTHER] = "the server ended the connection",
    [GOODBYE_FULL] = "the server is full",
    [GOODBYE_SILENT] = "the server stopped hearing from us",
    [GOODBYE_STOPPING] = "the server has stopped",
    [GOODBYE_NO_SPECTATORS] = "the server allows no spectators",
    [GOODBYE_SPECTATORS_FULL] = "the server has all the spectators that it allows",
    [GOODBYE_OWNER_LEFT] = "the host has left, which ends the match",
    [GOODBYE_LEFT] = "you have left",
    [GOODBYE_REPLACED] = "another game with your key has taken your place",
    [GOODBYE_IDLE] = "you were idle, and the server has no room for a spectator",
    [GOODBYE_KICKED] = "you were kicked",
    [GOODBYE_BANNED] = "you are banned from this server",
    [GOODBYE_NEEDS_PASSWORD] = "the server needs a password",
    [GOODBYE_WRONG_PASSWORD] = "the password is wrong",
    [GOODBYE_GUESSING] = "too many wrong passwords came from your address; try again in a minute",
    [GOODBYE_CROWDED] = "the server has all the connections that it allows from your address",
    [GOODBYE_DRAINING] = "the server is about to stop",
};

GoodbyeText goodbye_text(const Goodbye *goodbye)
{
    const bool has_remark = goodbye->remark.text[0] != '\0';
    GoodbyeText phrase;
    snprintf(phrase.text, sizeof phrase.text, "%s%s%s", PHRASES[goodbye->reason],
             has_remark ? ": " : "", goodbye->remark.text);
    return phrase;
}

void wire_goodbye(Wire *wire, Goodbye *goodbye)
{
    uint8_t reason = (uint8_t)goodbye->reason;
    wire_u8(wire, &reason, 0, UINT8_MAX);
    goodbye->reason = reason < GOODBYE_COUNT ? reason : GOODBYE_OTHER;

    bool has_remark = goodbye->remark.text[0] != '\0';
    wire_bool(wire, &has_remark);
    if (has_remark) {
        wire_chat_text(wire, &goodbye->remark);
    }
}
