/* Chat, and the commands that people type into it. */
#include <stdarg.h>
#include <stdio.h>

#include "common/sys/words.h"
#include "server/host/hall.h"

static const Rate TURNS = {.burst = 5, .per_s = 0.5};

/* Of being told to wait, so that a flood of chat brings no flood of answers. */
static const Rate REBUKES = {.burst = 1, .per_s = 0.5};

__attribute__((format(printf, 1, 0))) static Message server_line(const char *format,
                                                                 va_list arguments)
{
    char text[2 * CHAT_BYTES_MAX];
    vsnprintf(text, sizeof text, format, arguments);
    return (Message){.kind = MESSAGE_CHAT, .chat = {CHAT_SERVER, .words = chat_text_of(text)}};
}

static void send_line(const Host *host, PeerId peer, Message *line)
{
    if (is_admitted(player_of(host, peer)) && line->chat.words.text[0] != '\0') {
        message_send(host->transport, peer, line);
    }
}

void host_tell(const Host *host, PeerId peer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Message line = server_line(format, arguments);
    va_end(arguments);
    send_line(host, peer, &line);
}

void host_announce(const Host *host, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    Message line = server_line(format, arguments);
    va_end(arguments);
    for (PeerId peer = 0; peer < PEERS_MAX; peer++) {
        send_line(host, peer, &line);
    }
}

bool talk_spend_turn(Host *host, PeerId peer)
{
    Player *player = host->players[peer];
    if (meter_spend(&player->turns, TURNS, host->age_s)) {
        return true;
    }
    if (meter_spend(&player->rebukes, REBUKES, host->age_s)) {
        host_tell(host, peer, "Too fast: that was not sent. Wait a moment.");
    }
    return false;
}

bool talk_is_admin(const Host *host, const Player *player)
{
    return player->is_owner || admins_include(&host->settings.house.admins, &player->key);
}

static Team team_of(const Host *host, const Player *player)
{
    return is_seated(player) ? host->match.seats[player->seat].standing.team : TEAM_NONE;
}

static void pass_on(Host *host, PeerId peer, const Saying *saying)
{
    const Player *speaker = host->players[peer];
    const Team team = team_of(host, speaker);

    /* In a mode with no sides, everybody is as near a teammate as there is. */
    const bool is_for_team = saying->is_for_team && (team != TEAM_NONE || !is_seated(speaker));
    Message line = {.kind = MESSAGE_CHAT};
    line.chat = (ChatLine){
        .kind = is_for_team ? CHAT_TEAM : CHAT_ALL,
        .speaker = speaker->name,
        .tag = key_tag(&speaker->key),
        .team = team,
        .is_from_spectator = !is_seated(speaker),
        .words = saying->words,
    };

    for (PeerId other = 0; other < PEERS_MAX; other++) {
        const Player *listener = host->players[other];
        if (listener != NULL && (!is_for_team || (listener->role == speaker->role &&
                                                  team_of(host, listener) == team))) {
            send_line(host, other, &line);
        }
    }
    hall_notify_of(host, is_for_team ? NOTICE_SAID_TO_TEAM : NOTICE_SAID, peer, saying->words.text);
}

static void hear_command(Host *host, PeerId peer, const char *command)
{
    const char *rest = command;
    const Word verb = word_take(&rest);
    const bool is_admin = talk_is_admin(host, host->players[peer]);

    if (word_is(&verb, "vote")) {
        vote_call(host, peer, rest);
    } else if (is_admin && !word_is(&verb, "help")) {
        hall_notify_of(host, NOTICE_COMMANDED, peer, command);
    } else {
        host_tell(host, peer,
                  "Commands: /vote map NAME, /vote mode NAME, /vote skill NAME, /vote kick NAME, "
                  "/yes, /no, /mute NAME and /unmute NAME.");
        if (is_admin) {
            hall_notify_of(host, NOTICE_COMMANDED, peer, command);
        }
    }
}

void talk_hear(Host *host, PeerId peer, const Saying *saying)
{
    const char *text = saying->words.text;
    const char *rest = text;
    const Word first = word_take(&rest);
    host->players[peer]->idleness.ticks = 0;

    /* A ballot costs no turn, as only the first counts. */
    if (word_is(&first, "/yes") || word_is(&first, "/no")) {
        vote_cast(host, peer, word_is(&first, "/yes"));
    } else if (talk_spend_turn(host, peer)) {
        if (text[0] == '/') {
            hear_command(host, peer, text + 1);
        } else {
            pass_on(host, peer, saying);
        }
    }
}
