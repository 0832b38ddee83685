/* Preferences as versioned JSON. */
#ifndef CLIENT_SETTINGS_PREFERENCES_JSON_H
#define CLIENT_SETTINGS_PREFERENCES_JSON_H

#include "client/settings/preferences.h"
#include "common/sys/json.h"

/* Whatever the text leaves out has its default. On failure, `preferences` is left alone. */
bool preferences_parse(JsonSource source, Preferences *preferences, Error *error);

/* The caller frees the text, which is NULL if memory ran out. */
char *preferences_print(const Preferences *preferences);

#endif
