#include "client/scene/society.h"

#include <string.h>

static bool is_from(const ChatLine *line, PilotTag tag)
{
    return line->kind != CHAT_SERVER && line->tag == tag;
}

bool society_is_muted(const Society *society, PilotTag tag)
{
    for (int i = 0; i < society->muted_count; i++) {
        if (society->muted[i] == tag) {
            return true;
        }
    }
    return false;
}

void society_hear(Society *society, const ChatLine *line, double now_s)
{
    if (line->kind != CHAT_SERVER && society_is_muted(society, line->tag)) {
        return;
    }
    society->line_count += society->line_count < CHAT_LINES_MAX;
    memmove(society->lines + 1, society->lines,
            (size_t)(society->line_count - 1) * sizeof society->lines[0]);
    society->lines[0] = (HeardLine){*line, now_s};
}

static void unmute(Society *society, PilotTag tag)
{
    int kept = 0;
    for (int i = 0; i < society->muted_count; i++) {
        if (society->muted[i] != tag) {
            society->muted[kept++] = society->muted[i];
        }
    }
    society->muted_count = kept;
}

void society_set_muted(Society *society, PilotTag tag, bool is_muted)
{
    unmute(society, tag);
    if (!is_muted) {
        return;
    }
    if (society->muted_count == MUTED_MAX) {
        unmute(society, society->muted[0]);
    }
    society->muted[society->muted_count++] = tag;

    int kept = 0;
    for (int i = 0; i < society->line_count; i++) {
        if (!is_from(&society->lines[i].line, tag)) {
            society->lines[kept++] = society->lines[i];
        }
    }
    society->line_count = kept;
}
