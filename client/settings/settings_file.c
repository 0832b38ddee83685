#include "client/settings/settings_file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/settings/preferences_json.h"

#define FILE_NAME "settings.json"

static bool read_file(const char *path, Preferences *preferences, Error *error)
{
    FileText text;
    if (!file_read(path, JSON_BYTES_MAX, &text, error)) {
        return false;
    }
    const JsonSource source = {FILE_NAME, text.bytes, text.size};
    const bool parsed = preferences_parse(source, preferences, error);
    file_text_free(&text);
    return parsed;
}

/* Under a name of its own, so that no earlier one is lost. */
static bool put_aside(const char *path, const char *folder, Path *aside, Error *error)
{
    int number = 0;
    do {
        char name[FILE_NAME_BYTES_MAX + 1];
        snprintf(name, sizeof name, "settings.damaged-%d.json", ++number);
        if (!path_join(aside, folder, name, error)) {
            return false;
        }
    } while (file_exists(aside->text));
    return rename(path, aside->text) == 0 || error_set(error, "%s", strerror(errno));
}

bool settings_open(SettingsFile *file, const char *folder, Preferences *preferences, Error *error)
{
    *preferences = preferences_default();
    if (!path_join(&file->path, folder, FILE_NAME, error)) {
        return false;
    }

    const char *path = file->path.text;
    Error fault;
    const bool is_sound = !file_exists(path) || read_file(path, preferences, &fault);

    Path aside;
    Error obstacle;
    if (!is_sound && !put_aside(path, folder, &aside, &obstacle)) {
        return error_set(error, "%s is damaged, and cannot be moved (%s), so nothing is saved. %s",
                         path, obstacle.text, fault.text);
    }
    file->saved = preferences_print(preferences);
    return is_sound || error_set(error,
                                 "Your settings were damaged, so the game starts with its "
                                 "defaults. The file is kept as %s (%s)",
                                 aside.text, fault.text);
}

void settings_close(SettingsFile *file)
{
    free(file->saved);
    file->saved = NULL;
}

bool settings_save(SettingsFile *file, const Preferences *preferences, Error *error)
{
    if (file->saved == NULL) {
        return true;
    }
    char *text = preferences_print(preferences);
    if (text == NULL) {
        return error_set(error, "out of memory");
    }

    const bool is_same = strcmp(text, file->saved) == 0;
    free(file->saved);
    file->saved = text;
    return is_same || file_replace(file->path.text, text, error);
}
