#include "client/app/solo.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/assets/match_flags.h"
#include "common/sys/files.h"
#include "proto/link/link.h"

#define LOOPBACK "127.0.0.1"
#define START_PATIENCE_S 20.0

enum {
    ANY_PORT = 0,
    COMMON_WORDS = 3,
    OWN_WORDS_MAX = 7,
};

static bool starts_with(const char *text, const char *opening)
{
    return strncmp(text, opening, strlen(opening)) == 0;
}

/* Variables that the player has set for a server of their own are not meant for this one. The
 * password goes among them, as anybody can read a command line. */
static bool start_apart(Child *child, const char *const *arguments, const Password *password,
                        Error *error)
{
    const char *const *own = child_inheritance();
    size_t count = 0;
    while (own[count] != NULL) {
        count++;
    }
    const char **environment = (const char **)calloc(count + 2, sizeof *environment);
    if (environment == NULL) {
        return error_set(error, "out of memory");
    }

    char variable[sizeof "FURBALL_PASSWORD=" + sizeof password->text];
    snprintf(variable, sizeof variable, "FURBALL_PASSWORD=%s", password->text);
    size_t kept = 0;
    environment[kept++] = variable;
    for (size_t i = 0; i < count; i++) {
        if (!starts_with(own[i], "FURBALL_") || starts_with(own[i], "FURBALL_ASSETS=")) {
            environment[kept++] = own[i];
        }
    }

    const bool has_started = child_start_in(child, arguments, environment, error);
    free((void *)environment);
    return has_started;
}

/* `own_words` ends with NULL. */
static bool launch(Solo *solo, MatchSettings settings, const char *const *own_words,
                   const Password *password, Error *error)
{
    Path folder;
    Path program;
    if (!folder_of_programs(&folder, error) ||
        !path_join(&program, folder.text, "furball-server", error)) {
        return false;
    }

    const char *arguments[COMMON_WORDS + OWN_WORDS_MAX + MATCH_FLAGS_MAX + 1] = {
        program.text, "--owned", "--quiet"};
    int count = COMMON_WORDS;
    for (int i = 0; i < OWN_WORDS_MAX && own_words[i] != NULL; i++) {
        arguments[count++] = own_words[i];
    }
    const MatchWords match = match_flags_spell(settings);
    for (int i = 0; i < match.count; i++) {
        arguments[count++] = match.words[i];
    }
    return start_apart(&solo->server, arguments, password, error);
}

static bool read_port_and_secret(Solo *solo)
{
    char port[sizeof "65535"];
    SecretText secret;
    if (!child_read_line(&solo->server, port, sizeof port, START_PATIENCE_S) ||
        !child_read_line(&solo->server, secret.text, sizeof secret.text, START_PATIENCE_S)) {
        return false;
    }
    snprintf(solo->address.text, sizeof solo->address.text, LOOPBACK ":%s", port);
    return secret_parse(secret.text, &solo->secret);
}

bool solo_start(Solo *solo, MatchSettings settings, Error *error)
{
    const char *const words[] = {
        "--bind",         LOOPBACK,        "--port=0",       "--name=Solo",
        "--spectators=1", "--thoughts=on", "--idle-limit=0", NULL,
    };
    return launch(solo, settings, words, &(Password){0}, error) &&
           (read_port_and_secret(solo) ||
            error_set(error, "the server for solo play did not start"));
}

bool solo_teach(Solo *solo, MatchSettings settings, const Path *lesson, Error *error)
{
    char lesson_word[sizeof "--lesson=" + sizeof lesson->text];
    snprintf(lesson_word, sizeof lesson_word, "--lesson=%s", lesson->text);
    const char *const words[] = {
        "--bind", LOOPBACK, "--port=0", "--name=Training", "--idle-limit=0", lesson_word, NULL,
    };
    return launch(solo, settings, words, &(Password){0}, error) &&
           (read_port_and_secret(solo) ||
            error_set(error, "the lesson did not start; `furball-lab lesson %s` says why",
                      lesson->text));
}

static bool host_at(Solo *solo, MatchSettings settings, const Hosting *hosting, uint16_t port,
                    Error *error)
{
    char port_word[sizeof "--port=65535"];
    char name_word[sizeof "--name=" + sizeof(Name)];
    char directory_word[sizeof "--directory=" + sizeof(AddressText)];
    snprintf(port_word, sizeof port_word, "--port=%d", port);
    snprintf(name_word, sizeof name_word, "--name=%s", hosting->name.text);
    snprintf(directory_word, sizeof directory_word, "--directory=%s",
             address_text(&hosting->directory).text);

    const char *const words[] = {
        "--bind=0.0.0.0",
        port_word,
        name_word,
        hosting->has_lobby ? "--lobby=true" : "--lobby=false",
        hosting->is_listed ? "--listed=on" : "--listed=off",
        address_is_set(&hosting->directory) ? directory_word : NULL,
        NULL,
    };
    return launch(solo, settings, words, &hosting->password, error) &&
           (read_port_and_secret(solo) || error_set(error, "the server did not start"));
}

bool solo_host(Solo *solo, MatchSettings settings, const Hosting *hosting, Error *error)
{
    if (host_at(solo, settings, hosting, DEFAULT_PORT, error)) {
        return true;
    }
    solo_stop(solo);
    return host_at(solo, settings, hosting, ANY_PORT, error);
}

void solo_stop(Solo *solo)
{
    child_stop(&solo->server);
}
