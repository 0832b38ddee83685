#include "client/settings/identity.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "proto/secure/key_file.h"

static bool find_own(const char *name, Path *path, Error *error)
{
    Path folder;
    return folder_of_user(&folder, error) && path_join(path, folder.text, name, error) &&
           (file_exists(path->text) || folder_prepare(folder.text, error));
}

bool identity_open(Identity *identity, Error *error)
{
    Path path;
    identity->is_kept =
        find_own("pilot.key", &path, error) && key_file_open(path.text, &identity->keys, error);
    if (!identity->is_kept) {
        identity->keys = key_pair_create();
    }
    return identity->is_kept;
}

bool identity_borrow(Identity *identity, const char *path, Error *error)
{
    identity->is_kept = key_file_read(path, &identity->keys, error);
    return identity->is_kept;
}

/* No shell stands between the menu and the file. */
static bool resolve(const char *typed, Path *path, Error *error)
{
    const char *home = getenv("HOME");
    if (home != NULL && strncmp(typed, "~/", 2) == 0) {
        return path_join(path, home, typed + 2, error);
    }
    snprintf(path->text, sizeof path->text, "%s", typed);
    return typed[0] != '\0' || error_set(error, "Type the name of a file first.");
}

bool identity_export(const Identity *identity, const char *path, Error *outcome)
{
    Path file;
    if (!resolve(path, &file, outcome)) {
        return false;
    }
    if (file_exists(file.text)) {
        return error_set(outcome, "%s is there already. Choose another name.", file.text);
    }
    if (!key_file_write(file.text, &identity->keys, outcome)) {
        return false;
    }
    error_set(outcome, "Saved as %s. Keep it secret: whoever has it can fly as you.", file.text);
    return true;
}

/* Under a name of its own, so that no earlier one is lost. */
static bool put_aside(const Path *own, Path *aside, Error *error)
{
    for (int number = 1; number == 1 || file_exists(aside->text); number++) {
        char name[sizeof "pilot.old-2147483647.key"];
        snprintf(name, sizeof name, "pilot.old-%d.key", number);
        if (!find_own(name, aside, error)) {
            return false;
        }
    }
    return rename(own->text, aside->text) == 0 ||
           error_set(error, "cannot move %s: %s", own->text, strerror(errno));
}

static bool install(const KeyPair *keys, const Path *own, Error *outcome)
{
    KeyPair present;
    if (key_file_read(own->text, &present, outcome) && keys_match(&present.public, &keys->public)) {
        error_set(outcome, "That is your key already.");
        return true;
    }

    Path aside;
    const bool had_one = file_exists(own->text);
    if (had_one && !put_aside(own, &aside, outcome)) {
        return false;
    }
    if (!key_file_write(own->text, keys, outcome)) {
        if (had_one && rename(aside.text, own->text) != 0) {
            error_append(outcome, ". Your key is now %s", aside.text);
        }
        return false;
    }

    error_set(outcome, "You now fly with that key.");
    if (had_one) {
        error_append(outcome, " The old one is kept as %s", aside.text);
    }
    return true;
}

bool identity_import(Identity *identity, const char *path, Error *outcome)
{
    Path file;
    Path own;
    KeyPair keys;
    if (!resolve(path, &file, outcome) || !key_file_read(file.text, &keys, outcome) ||
        !find_own("pilot.key", &own, outcome) || !install(&keys, &own, outcome)) {
        return false;
    }
    *identity = (Identity){keys, .is_kept = true};
    return true;
}
