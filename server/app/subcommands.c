#include "server/app/subcommands.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/sys/hatch.h"
#include "common/sys/log.h"
#include "common/sys/watch.h"
#include "proto/link/status.h"
#include "server/app/counter.h"
#include "server/app/options.h"
#include "server/store/folder.h"

#define STATUS_PATIENCE_S 2.0
#define REPLY_PATIENCE_S 120.0 /* a backup may take a while */

static int fail(const Error *error)
{
    log_error("%s", error->text);
    return EXIT_FAILURE;
}

int status_command(int argc, char *const *argv)
{
    Address address;
    bool json = true;
    Command command = {.name = "furball-server status",
                       .summary = "Prints, as JSON, what a running server is playing."};
    const Flag flags[] = {
        address_operand(&address, "the server; the port defaults to 27460"),
        flag_switch("json", &json, "changes nothing, as the status is always JSON"),
    };
    command_add(&command, flags, FLAG_COUNT(flags));
    int exit_status = 0;
    if (!command_parse(&command, argc, argv, &exit_status)) {
        return exit_status;
    }

    ServerStatus status;
    Error error;
    if (!status_query(&address, STATUS_PATIENCE_S, &status, &error)) {
        return fail(&error);
    }
    printf("%s\n", status_json(&status).text);
    return EXIT_SUCCESS;
}

static int await_reply(int socket, const char *line)
{
    bool has_come = false;
    if (hatch_send(socket, line)) {
        watch_for_input(&socket, &has_come, 1, REPLY_PATIENCE_S);
    }

    char reply[1 + REPLY_BYTES_MAX + 1];
    if (!has_come || !hatch_receive(socket, reply, sizeof reply)) {
        log_error("the server did not reply");
        return EXIT_FAILURE;
    }
    fputs(reply + 1, reply[0] == REPLY_DONE ? stdout : stderr);
    return reply[0] == REPLY_DONE ? EXIT_SUCCESS : EXIT_FAILURE;
}

/* A word with a blank keeps the quotes that the shell has taken. Too long a line stays too long. */
static TypedLine line_of(Operands words)
{
    TypedLine line = {0};
    for (int i = 0; i < words.count; i++) {
        const char *word = words.words[i];
        const char *quote =
            i == 1 && strchr(word, ' ') != NULL && strchr(word, '"') == NULL ? "\"" : "";
        const size_t used = strlen(line.text);
        snprintf(line.text + used, sizeof line.text - used, "%s%s%s%s", i == 0 ? "" : " ", quote,
                 word, quote);
    }
    return line;
}

int admin_command(int argc, char *const *argv)
{
    Operands words = {0};
    Command command = {
        .name = "furball-server admin",
        .summary = "Gives a command to a server on this machine, and prints its reply.",
        .footer =
            "It finds the server by its data folder, as the server itself does, and must run as\n"
            "the server's user. 'furball-server admin help' lists the commands.",
    };
    const Flag flags[] = {flag_operands("COMMAND...", &words, "such as players, or kick 3")};
    command_add(&command, flags, FLAG_COUNT(flags));
    Path data;
    int exit_status = 0;
    if (!server_options_find_data(&command, argc, argv, &data, &exit_status)) {
        return exit_status;
    }

    Error cause;
    const int socket = hatch_dial(data.text, ADMIN_SOCKET, &cause);
    if (socket < 0) {
        log_error("no server answers at %s; is one running with this --data, as this user?",
                  cause.text);
        return EXIT_FAILURE;
    }
    exit_status = await_reply(socket, line_of(words).text);
    hatch_close(socket);
    return exit_status;
}

int restore_command(int argc, char *const *argv)
{
    const char *backup = NULL;
    Command command = {
        .name = "furball-server restore",
        .summary = "Fills an empty data folder with the key, leaderboard and bans of a backup.",
    };
    const Flag flags[] = {flag_operand("FILE", &backup, "the backup, or - for standard input")};
    command_add(&command, flags, FLAG_COUNT(flags));
    Path data;
    int exit_status = 0;
    if (!server_options_find_data(&command, argc, argv, &data, &exit_status)) {
        return exit_status;
    }

    PublicKey key;
    Error error;
    if (!data_folder_restore(data.text, backup, &key, &error)) {
        return fail(&error);
    }
    printf("Restored into %s, with key %s\n", data.text, key_text(&key).text);
    return EXIT_SUCCESS;
}
