/* The settings file in the user's folder. */
#ifndef CLIENT_SETTINGS_SETTINGS_FILE_H
#define CLIENT_SETTINGS_SETTINGS_FILE_H

#include "client/settings/preferences.h"
#include "common/sys/files.h"

/* All zero is closed. */
typedef struct SettingsFile {
    Path path;
    char *saved; /* the preferences as last read or written, or NULL while nothing may be written */
} SettingsFile;

/* Always yields preferences: the defaults, where there is no file or a damaged one. False means
 * that the player should be told something, such as where a damaged file has been put. */
bool settings_open(SettingsFile *file, const char *folder, Preferences *preferences, Error *error);
void settings_close(SettingsFile *file);

/* Writes only if something has changed since the last call. */
bool settings_save(SettingsFile *file, const Preferences *preferences, Error *error);

#endif
