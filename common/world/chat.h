/* What people and the server say, and what they vote on. */
#ifndef COMMON_WORLD_CHAT_H
#define COMMON_WORLD_CHAT_H

#include "common/world/standing.h"

/* For messages about a refused text. */
#define CHAT_RULE "1 to 255 bytes of UTF-8, not all blank, with no control characters"

enum {
    CHAT_BYTES_MAX = 255,
    QUICK_MESSAGE_COUNT = 8,
};

typedef struct ChatText {
    char text[CHAT_BYTES_MAX + 1];
} ChatText;

/* What a client sends. A text that begins with '/' is a command. */
typedef struct Saying {
    bool is_for_team; /* a spectator's team is the other spectators */
    ChatText words;
} Saying;

typedef enum ChatKind {
    CHAT_ALL,
    CHAT_TEAM,
    CHAT_SERVER, /* has no speaker */
    CHAT_KIND_COUNT,
} ChatKind;

typedef struct ChatLine {
    ChatKind kind;
    Name speaker;
    PilotTag tag;
    Team team;
    bool is_from_spectator;
    ChatText words;
} ChatLine;

typedef enum MotionKind {
    MOTION_NONE,
    MOTION_MAP,
    MOTION_MODE,
    MOTION_SKILL,
    MOTION_KICK,
    MOTION_COUNT,
} MotionKind;

/* A vote in progress, as one pilot is told of it. */
typedef struct Poll {
    MotionKind kind; /* with MOTION_NONE the rest is zero */
    Name caller;
    Name subject; /* the map, mode, skill or pilot */
    uint16_t yes;
    uint16_t no;
    uint16_t needed;
    Tick end;
    bool awaits_ballot; /* of this pilot */
} Poll;

extern const Saying QUICK_MESSAGES[QUICK_MESSAGE_COUNT];

/* As "/vote" spells them. */
extern const char *const MOTION_NAMES[MOTION_COUNT];

/* Returns false, and leaves `words` alone, unless the text keeps CHAT_RULE. */
bool chat_text_set(ChatText *words, const char *text);

/* Of any text: cut to fit, with '?' for what it may not hold. Empty if that leaves it blank. */
ChatText chat_text_of(const char *text);

#endif
