#include "client/settings/preferences.h"

#include <string.h>

enum {
    BOTS_DEFAULT = 11,
};

const char *const QUALITY_NAMES[QUALITY_COUNT] = {
    [QUALITY_AUTO] = "auto",
    [QUALITY_LOW] = "low",
    [QUALITY_MEDIUM] = "medium",
    [QUALITY_HIGH] = "high",
};

Preferences preferences_default(void)
{
    const MatchSettings match = MATCH_SETTINGS_DEFAULT;
    return (Preferences){
        .aircraft = {"f16"},
        .high_dpi = true,
        .vertical_sync = true,
        .field_of_view_deg = FIELD_OF_VIEW_DEFAULT_DEG,
        .hud_scale = 1,
        .volumes = {.master = 0.8F, .engines = 1, .effects = 1, .warnings = 1},
        .bindings = bindings_default(),
        .plan = {match.modes.ids[0], {"islands"}, BOTS_DEFAULT, match.skill},
    };
}

void preferences_remember_server(Preferences *preferences, ServerText server)
{
    ServerText *recent = preferences->recent;
    int place = 0;
    while (place < preferences->recent_count && strcmp(recent[place].text, server.text) != 0) {
        place++;
    }

    if (place == RECENT_SERVERS_MAX) {
        place--;
    } else if (place == preferences->recent_count) {
        preferences->recent_count++;
    }
    memmove(recent + 1, recent, (size_t)place * sizeof *recent);
    recent[0] = server;
}
