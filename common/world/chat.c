#include "common/world/chat.h"

#include <stdio.h>
#include <string.h>

const Saying QUICK_MESSAGES[QUICK_MESSAGE_COUNT] = {
    {.is_for_team = true, {"One on my tail!"}},
    {.is_for_team = true, {"On my way."}},
    {.is_for_team = true, {"Attacking."}},
    {.is_for_team = true, {"Defending."}},
    {.words = {"Nice shot!"}},
    {.words = {"Thanks!"}},
    {.words = {"Sorry!"}},
    {.words = {"Good game."}},
};

const char *const MOTION_NAMES[MOTION_COUNT] = {
    [MOTION_NONE] = "",       [MOTION_MAP] = "map",   [MOTION_MODE] = "mode",
    [MOTION_SKILL] = "skill", [MOTION_KICK] = "kick",
};

bool chat_text_set(ChatText *words, const char *text)
{
    if (!text_is_plain(text, CHAT_BYTES_MAX)) {
        return false;
    }
    snprintf(words->text, sizeof words->text, "%s", text);
    return true;
}

ChatText chat_text_of(const char *text)
{
    ChatText words = {0};
    memcpy(words.text, text, text_fit(text, CHAT_BYTES_MAX));
    text_make_plain(words.text);
    return text_is_plain(words.text, CHAT_BYTES_MAX) ? words : (ChatText){0};
}
