#include "client/app/solo.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/ui/phrase.h"
#include "common/assets/match_flags.h"
#include "common/sys/files.h"
#include "common/sys/power.h"
#include "proto/link/link.h"
#include "proto/record/recording.h"

#define LOOPBACK "127.0.0.1"
#define SOLO_WORDS                                                                                 \
    "--bind", LOOPBACK, "--port=0", "--name=Solo", "--spectators=1", "--thoughts=on",              \
        "--idle-limit=0"
#define START_PATIENCE_S 20.0

enum {
    ANY_PORT = 0,
    WORDS_MAX = 28 + MATCH_FLAGS_MAX,
};

/* A command line, ended by NULL. */
typedef struct ServerWords {
    int count;
    const char *words[WORDS_MAX + 1];
} ServerWords;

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
        if (!starts_with(own[i], "FURBALL_") || starts_with(own[i], "FURBALL_ASSETS=") ||
            starts_with(own[i], POWER_SUPPLIES_VARIABLE "=")) {
            environment[kept++] = own[i];
        }
    }

    const bool has_started = child_start_in(child, arguments, environment, error);
    free((void *)environment);
    return has_started;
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

static void add_words(ServerWords *command, const char *const *words)
{
    for (; *words != NULL; words++) {
        assert(command->count < WORDS_MAX);
        command->words[command->count++] = *words;
    }
}

/* `own_words` ends with NULL. Without settings, they must say what is played. */
static bool launch(Solo *solo, const MatchSettings *settings, const char *const *own_words,
                   const Password *password, Taping taping, Error *error)
{
    Path folder;
    Path program;
    if (!folder_of_programs(&folder, error) ||
        !path_join(&program, folder.text, "furball-server", error)) {
        return false;
    }

    ServerWords command = {0};
    add_words(&command, (const char *[]){program.text, "--owned", "--quiet", NULL});
    add_words(&command, own_words);

    const Phrase size = phrase_of("--recordings-mb=%d", taping.megabytes_max);
    if (taping.folder != NULL) {
        add_words(&command,
                  (const char *[]){"--record=on", "--recordings", taping.folder, size.text, NULL});
    }
    if (taping.learned != NULL) {
        const char *learn = taping.learns ? "--learn=on" : "--learn=off";
        add_words(&command, (const char *[]){learn, "--learned", taping.learned, NULL});
    }

    const MatchWords match = settings != NULL ? match_flags_spell(*settings) : (MatchWords){0};
    for (int i = 0; i < match.count; i++) {
        add_words(&command, (const char *[]){match.words[i], NULL});
    }
    return start_apart(&solo->server, command.words, password, error) &&
           (read_port_and_secret(solo) || error_set(error, "the server did not start"));
}

/* The data folder has the player's rating, by which adaptive bots begin where they left off. */
static bool start_with_data(Solo *solo, MatchSettings settings, Taping taping, Error *error)
{
    Path user;
    Path data;
    if (!folder_of_user(&user, error) || !path_join(&data, user.text, "solo", error)) {
        return false;
    }
    const char *const words[] = {SOLO_WORDS, "--data", data.text, NULL};
    return launch(solo, &settings, words, &(Password){0}, taping, error);
}

bool solo_start(Solo *solo, MatchSettings settings, Taping taping, Error *error)
{
    if (start_with_data(solo, settings, taping, error)) {
        return true;
    }

    /* Another game may hold that folder, which is no reason not to fly. */
    solo_stop(solo);
    const char *const words[] = {SOLO_WORDS, NULL};
    return launch(solo, &settings, words, &(Password){0}, taping, error);
}

bool solo_resume(Solo *solo, const ReplaySpot *spot, Taping taping, Error *error)
{
    RecordingLabel label;
    if (!recording_peek(spot->file.text, &label, error)) {
        return false;
    }

    /* A match that is rewound from its results goes on in a new file, but keeps its debrief. */
    if (ticks_between(label.first_tick, spot->tick) < 0) {
        return error_set(error, "That moment is in the recording before this one, under Replays.");
    }

    char file[sizeof "--resume=" + sizeof(Path)];
    snprintf(file, sizeof file, "--resume=%s", spot->file.text);
    const double at_s = (double)ticks_between(label.first_tick, spot->tick) / TICKS_PER_S;
    const Phrase at = phrase_of("--at=%.4f", at_s);
    const Phrase seat = phrase_of("--seat=%d", spot->seat);

    const char *const words[] = {SOLO_WORDS, file, at.text, seat.text, NULL};
    return launch(solo, NULL, words, &(Password){0}, taping, error);
}

bool solo_teach(Solo *solo, MatchSettings settings, const Path *lesson, Error *error)
{
    char lesson_word[sizeof "--lesson=" + sizeof lesson->text];
    snprintf(lesson_word, sizeof lesson_word, "--lesson=%s", lesson->text);
    const char *const words[] = {
        "--bind", LOOPBACK, "--port=0", "--name=Training", "--idle-limit=0", lesson_word, NULL,
    };
    return launch(solo, &settings, words, &(Password){0}, (Taping){0}, error) ||
           error_set(error, "the lesson did not start; `furball-lab lesson %s` says why",
                     lesson->text);
}

static bool host_at(Solo *solo, MatchSettings settings, const Hosting *hosting, uint16_t port,
                    Taping taping, Error *error)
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
    return launch(solo, &settings, words, &hosting->password, taping, error);
}

bool solo_host(Solo *solo, MatchSettings settings, const Hosting *hosting, Taping taping,
               Error *error)
{
    if (host_at(solo, settings, hosting, DEFAULT_PORT, taping, error)) {
        return true;
    }
    solo_stop(solo);
    return host_at(solo, settings, hosting, ANY_PORT, taping, error);
}

void solo_stop(Solo *solo)
{
    child_stop(&solo->server);
}
