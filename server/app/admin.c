/* The table of commands, their replies, and those that concern the server as a whole. */
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

#include "common/sys/clock.h"
#include "server/app/request.h"

enum {
    CHAT_REPLY_LINES_MAX = 24,
    LINE_BYTES_MAX = 2047,
};

typedef struct Verb {
    const char *name;
    const char *operands; /* a command whose first is not in brackets needs it */
    const char *help;
    bool (*carry_out)(Request *request);
} Verb;

__attribute__((format(printf, 2, 0))) static void add_line(Request *request, const char *format,
                                                           va_list arguments)
{
    char line[LINE_BYTES_MAX + 1];
    vsnprintf(line, sizeof line, format, arguments);
    text_make_plain(line);

    const size_t room = sizeof request->reply - request->reply_size;
    if (strlen(line) + 1 < room) {
        request->reply_size +=
            (size_t)snprintf(request->reply + request->reply_size, room, "%s\n", line);
    }
}

bool request_answer(Request *request, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_line(request, format, arguments);
    va_end(arguments);
    return true;
}

bool request_refuse(Request *request, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    add_line(request, format, arguments);
    va_end(arguments);
    return false;
}

static bool say(Request *request)
{
    ChatText words;
    if (!chat_text_set(&words, word_of_rest(request->rest).text)) {
        return request_refuse(request, "A message must be " CHAT_RULE ".");
    }
    host_announce(request->server->host, "%s", words.text);
    return request_answer(request, "Said.");
}

static bool name_backup(const Request *request, Path *backup, Error *error)
{
    const char *data = request->server->options.premises.data.text;
    Word name = word_of_rest(request->rest);
    if (name.text[0] == '/' && request->ticket < CHAT_TICKETS) {
        snprintf(backup->text, sizeof backup->text, "%s", name.text);
        return true;
    }
    if (strchr(name.text, '/') != NULL) {
        return error_set(error,
                         "give a plain name or, from this machine, a path that begins with /");
    }
    if (data[0] == '\0') {
        return error_set(error, "this server has no data folder");
    }

    if (name.text[0] == '\0') {
        /* With no colons, which docker cp and Windows take amiss. */
        const DateText date = date_text(clock_date_s());
        snprintf(name.text, sizeof name.text, "furball-%.13s%.2s%.3s.backup", date.text,
                 date.text + 14, date.text + 17);
    }
    Path folder;
    return path_join(&folder, data, "backups", error) && folder_prepare(folder.text, error) &&
           path_join(backup, folder.text, name.text, error);
}

static bool back_up(Request *request)
{
    Path backup;
    Error error;
    if (!name_backup(request, &backup, &error)) {
        return request_refuse(request, "No backup was made: %s.", error.text);
    }
    request->is_answered_later = bookkeeping_back_up(request->server, &backup, request->ticket);
    return request->is_answered_later || request_refuse(request, "The disk is too busy just now.");
}

static bool drain(Request *request)
{
    host_drain(request->server->host);
    host_announce(request->server->host, "The server stops after this match.");
    return request_answer(request, "The server stops once this match is over or nobody is on.");
}

static bool reload(Request *request)
{
    Error outcome;
    const bool is_done = reload_settings(request->server, &outcome);
    request_answer(request, "%s", outcome.text);
    return is_done;
}

static bool help(Request *request);

static const Verb VERBS[] = {
    {"players", "", "list who is on, with number, address and key", admin_players},
    {"say", "TEXT", "tell everybody", say},
    {"kick", "WHO [REASON]", "send away; WHO is a number, name, key or address", admin_kick},
    {"ban", "WHO [REASON]", "the same for good; a number or name bans its key", admin_ban},
    {"unban", "KEY|ADDRESS", "lift a ban", admin_unban},
    {"bans", "", "list the bans", admin_bans},
    {"forget", "WHO", "erase what the bots have noticed of a number, name or key", admin_forget},
    {"map", "NAME,...", "start a new match, and play these maps from now on", admin_map},
    {"mode", "NAME,...", "the same for modes", admin_mode},
    {"bots", "N|SKILL", "start a new match with bots in up to N seats, or set their skill",
     admin_bots},
    {"experience", "[back N|reset]", "list the trials of what bots learned, or take it back",
     admin_experience},
    {"backup", "[FILE]", "write the key, leaderboard and bans to one new file", back_up},
    {"drain", "", "admit nobody new, and stop after this match", drain},
    {"reload", "", "read the config file again", reload},
    {"help", "", "list the commands", help},
};

enum {
    VERB_COUNT = sizeof VERBS / sizeof VERBS[0],
};

static bool help(Request *request)
{
    for (const Verb *verb = VERBS; verb < VERBS + VERB_COUNT; verb++) {
        request_answer(request, "%-10s %-14s %s", verb->name, verb->operands, verb->help);
    }
    return true;
}

static bool carry_out(Request *request, const char *line)
{
    if (strlen(line) > TYPED_BYTES_MAX) {
        return request_refuse(request, "A command has at most %d bytes.", TYPED_BYTES_MAX);
    }

    request->rest = line + (line[0] == '/');
    const Word name = word_take(&request->rest);
    const bool has_operand = word_of_rest(request->rest).text[0] != '\0';
    for (const Verb *verb = VERBS; verb < VERBS + VERB_COUNT; verb++) {
        if (!word_is(&name, verb->name)) {
            continue;
        }
        const bool takes_one = verb->operands[0] != '\0';
        if (has_operand != takes_one && verb->operands[0] != '[') {
            return request_refuse(request, "Type: %s %s", verb->name, verb->operands);
        }
        return verb->carry_out(request);
    }

    request_refuse(request, "There is no command '%.40s'. These are:", name.text);
    help(request);
    return false;
}

static void reply_in_chat(const Server *server, PeerId peer, const char *text)
{
    for (int lines = 0; *text != '\0' && lines < CHAT_REPLY_LINES_MAX; lines++) {
        const size_t length = strcspn(text, "\n");
        host_tell(server->host, peer, "%.*s", (int)length, text);
        text += length + (text[length] == '\n');
    }
    if (*text != '\0') {
        host_tell(server->host, peer, "There is more than chat can show.");
    }
}

void admin_reply(Server *server, uint64_t ticket, bool is_done, const char *text)
{
    if (ticket < CHAT_TICKETS) {
        counter_reply(&server->counter, ticket, is_done, text);
        return;
    }

    for (PeerId peer = 0; peer < PEERS_MAX; peer++) {
        Person person;
        if (host_person(server->host, peer, &person) && person.number == ticket - CHAT_TICKETS) {
            reply_in_chat(server, peer, text);
        }
    }
}

void admin_serve(void *context, uint64_t ticket, const char *line)
{
    Request request = {.server = context, .ticket = ticket};
    if (ticket < CHAT_TICKETS) {
        journal_write(&request.server->journal, (Event){.event = "command"},
                      "command from the %s: %s", ticket == TERMINAL_TICKET ? "terminal" : "socket",
                      line);
    }

    const bool is_done = carry_out(&request, line);
    if (!request.is_answered_later) {
        admin_reply(request.server, ticket, is_done, request.reply);
    }
}
