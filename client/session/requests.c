/* What a session asks of the server, besides flying. */
#include <stdio.h>
#include <strings.h>

#include "client/session/session_parts.h"
#include "common/sys/words.h"

void session_choose(Session *session, Choice choice)
{
    session->stage.scene.choice = choice;
    session_send(session, &(Message){.kind = MESSAGE_CHOICE, .choice = choice});
}

void session_set_ready(Session *session, bool is_ready)
{
    session_send(session, &(Message){.kind = MESSAGE_READY, .is_ready = is_ready});
}

void session_want_hints(Session *session, bool wants_hints)
{
    if (session->is_welcomed && wants_hints != session->wants_hints) {
        session_send(session, &(Message){MESSAGE_HINT_WISH, .wants_hints = wants_hints});
    }
    session->wants_hints = wants_hints;
}

void session_ask_for_debrief(Session *session)
{
    session_send(session, &(Message){.kind = MESSAGE_DEBRIEF_WISH});
}

void session_erase_habits(Session *session)
{
    session_send(session, &(Message){.kind = MESSAGE_ERASE_HABITS});
}

static void send_command(const Session *session, OwnerCommand command)
{
    if (session->stage.scene.owns_server) {
        command.secret = session->secret;
        session_send(session, &(Message){.kind = MESSAGE_COMMAND, .command = command});
    }
}

void session_claim(Session *session, const Secret *secret)
{
    session->secret = *secret;
    session->stage.scene.owns_server = true;
    send_command(session, (OwnerCommand){.kind = OWNER_CLAIM});
}

void session_pause(Session *session)
{
    /* Before the first snapshot there would be no scene to stand still. */
    if (session->state == SESSION_PLAYING) {
        send_command(session, (OwnerCommand){.kind = OWNER_PAUSE});
    }
}

void session_resume(Session *session)
{
    session->is_waking = true;
    send_command(session, (OwnerCommand){.kind = OWNER_RESUME});
}

void session_restart(Session *session)
{
    session->is_waking = true;
    send_command(session, (OwnerCommand){.kind = OWNER_RESTART});
}

void session_rewind(Session *session)
{
    session->is_waking = true;
    send_command(session, (OwnerCommand){.kind = OWNER_REWIND});
}

void session_start_match(Session *session)
{
    send_command(session, (OwnerCommand){.kind = OWNER_START});
}

void session_return_to_lobby(Session *session)
{
    send_command(session, (OwnerCommand){.kind = OWNER_RETURN_TO_LOBBY});
}

void session_set_rules(Session *session, Rules rules)
{
    send_command(session, (OwnerCommand){.kind = OWNER_SET_RULES, .rules = rules});
}

void session_set_openness(Session *session, Openness openness)
{
    send_command(session, (OwnerCommand){.kind = OWNER_SET_OPENNESS, .openness = openness});
}

void session_take_seat(Session *session)
{
    session_send(session, &(Message){MESSAGE_TAKE_SEAT, .choice = session->stage.scene.choice});
}

void session_mute(Session *session, PilotTag tag, bool is_muted)
{
    society_set_muted(&session->stage.scene.society, tag, is_muted);
}

/* A spectator is on no scoreboard, and is known only by what it has said. */
static bool find_speaker(const Scene *scene, const char *name, Name *found, PilotTag *tag)
{
    for (SeatId seat = 0; seat < scene->match.slots; seat++) {
        const Standing *standing = &scene->standings[seat];
        if (standing_is_a_persons(standing) && strcasecmp(standing->name.text, name) == 0) {
            *found = standing->name;
            *tag = standing->tag;
            return true;
        }
    }
    for (int i = 0; i < scene->society.line_count; i++) {
        const ChatLine *line = &scene->society.lines[i].line;
        if (line->kind != CHAT_SERVER && strcasecmp(line->speaker.text, name) == 0) {
            *found = line->speaker;
            *tag = line->tag;
            return true;
        }
    }
    return false;
}

static void mute_by_name(Scene *scene, const char *name, bool is_muted)
{
    Society *society = &scene->society;
    ChatLine answer = {CHAT_SERVER, .words = {"Nobody here has that name."}};
    Name found;
    PilotTag tag = 0;
    if (!is_muted && name[0] == '\0') {
        society->muted_count = 0;
        answer.words = (ChatText){"Nobody is muted now."};
    } else if (find_speaker(scene, name, &found, &tag)) {
        society_set_muted(society, tag, is_muted);
        snprintf(answer.words.text, sizeof answer.words.text, "%s is %s.", found.text,
                 is_muted ? "muted" : "no longer muted");
    }
    society_hear(society, &answer, scene->time_s);
}

void session_say(Session *session, bool is_for_team, const char *text)
{
    const Saying saying = {is_for_team, chat_text_of(text)};
    const char *rest = saying.words.text;
    const Word first = word_take(&rest);
    if (word_is(&first, "/mute") || word_is(&first, "/unmute")) {
        mute_by_name(&session->stage.scene, word_of_rest(rest).text, word_is(&first, "/mute"));
    } else if (saying.words.text[0] != '\0') {
        session_send(session, &(Message){MESSAGE_SAYING, .saying = saying});
    }
}
