#include "client/app/solo.h"

#include <stdio.h>

#include "common/assets/match_flags.h"
#include "common/sys/files.h"

#define LOOPBACK "127.0.0.1"
#define START_PATIENCE_S 20.0

enum {
    OWN_WORDS = 9,
};

bool solo_start(Solo *solo, MatchSettings settings, Error *error)
{
    Path folder;
    Path program;
    if (!folder_of_programs(&folder, error) ||
        !path_join(&program, folder.text, "furball-server", error)) {
        return false;
    }

    const char *arguments[OWN_WORDS + MATCH_FLAGS_MAX + 1] = {
        program.text, "--bind",      LOOPBACK,         "--port=0",      "--print-port",
        "--quiet",    "--name=Solo", "--spectators=1", "--thoughts=on",
    };
    const MatchWords match = match_flags_spell(settings);
    for (int i = 0; i < match.count; i++) {
        arguments[OWN_WORDS + i] = match.words[i];
    }
    if (!child_start(&solo->server, arguments, error)) {
        return false;
    }

    char port[sizeof "65535"];
    if (!child_read_line(&solo->server, port, sizeof port, START_PATIENCE_S)) {
        return error_set(error, "the server for solo play did not start");
    }
    snprintf(solo->address.text, sizeof solo->address.text, LOOPBACK ":%s", port);
    return true;
}

void solo_stop(Solo *solo)
{
    child_stop(&solo->server);
}
