/* The part of a scene that is about people: chat, the vote, the leaderboard and the invite. */
#ifndef CLIENT_SCENE_SOCIETY_H
#define CLIENT_SCENE_SOCIETY_H

#include "common/world/career.h"
#include "common/world/chat.h"
#include "common/world/publicity.h"
#include "common/world/reel.h"

enum {
    CHAT_LINES_MAX = 64,
    MUTED_MAX = 64,
};

typedef struct HeardLine {
    ChatLine line;
    double heard_s; /* in the scene's time */
} HeardLine;

/* Starts zeroed. */
typedef struct Society {
    Name own_name; /* as the server has it */
    int line_count;
    HeardLine lines[CHAT_LINES_MAX]; /* newest first */
    int muted_count;
    PilotTag muted[MUTED_MAX]; /* oldest first, which gives way in a full list */
    Poll poll;
    float poll_left_s;
    Leaderboard leaderboard;
    ReelNews reels;
    Publicity publicity; /* for the owner only; its invite is empty until the server has told */
} Society;

/* Drops a line of somebody who is muted. */
void society_hear(Society *society, const ChatLine *line, double now_s);

bool society_is_muted(const Society *society, PilotTag tag);

/* Muting also hides what they have said so far. */
void society_set_muted(Society *society, PilotTag tag, bool is_muted);

#endif
